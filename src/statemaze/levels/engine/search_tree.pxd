cimport cython
from libc.stdint cimport int32_t, int64_t, uint8_t, uint64_t

from statemaze.kernels cimport bits
from statemaze.kernels.radix_heap cimport RadixHeap
from statemaze.kernels.state_table cimport StateTable
from statemaze.levels.engine.stepper cimport Stepper

ctypedef Py_ssize_t Index
ctypedef uint64_t[::1] Words

cdef uint64_t SMALL_KEYS

@cython.final
cdef class Explorer:
    cdef Stepper stepper
    cdef readonly StateTable states
    cdef object budget
    cdef Index most_states
    cdef int32_t[::1] parents, edges
    cdef int64_t[::1] costs
    cdef uint8_t[::1] won

    @cython.locals(stepper=Stepper, states=StateTable, heap=RadixHeap, settled=Index, state=Index,
                   cost=int64_t, count=int, move=int, known=Index, following=Index, dearer=int64_t)
    cpdef Index cheapest(self) except -2
    @cython.locals(stepper=Stepper, states=StateTable, seen=Words, state=Index, count=int, move=int,
                   key=uint64_t)
    cpdef Index nearest(self) except -2
    @cython.locals(stepper=Stepper, states=StateTable, first_win=Index, state=Index, count=int,
                   move=int, following=Index)
    cpdef Index map_all(self) except -2
    cdef inline int check_budget(self, Index expanded, Index state_bytes, Index other_bytes) except -1
    @cython.locals(stepper=Stepper, key=uint64_t, best=int, move=int)
    cpdef list steps_to(self, Index state)
    @cython.locals(reached=bytearray, cell=Index, state=Index)
    cpdef bytearray cells_reached(self)

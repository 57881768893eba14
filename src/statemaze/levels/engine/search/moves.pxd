cimport cython
from libc.stdint cimport int32_t, int64_t, uint64_t

from statemaze.kernels cimport bits
from statemaze.kernels.radix_heap cimport RadixHeap
from statemaze.kernels.state_table cimport StateTable
from statemaze.kernels.throttle cimport Throttle
from statemaze.levels.engine.compile.stepper cimport Stepper

ctypedef Py_ssize_t Index
ctypedef uint64_t[::1] Words
ctypedef int64_t[::1] Costs

@cython.final
cdef class SearchTree:
    cdef readonly Stepper stepper
    cdef readonly StateTable states
    cdef object budget
    cdef int64_t work_due, size_due
    cdef int32_t[::1] parents

    cdef int checkpoint(self, Index state_bytes, Index other_bytes) except -1
    cdef int check_budget(self, Index state_bytes, Index other_bytes) except -1
    @cython.locals(stepper=Stepper, throttle=Throttle, steps=list, key=uint64_t, best=int,
                   work=int64_t, move=int)
    cpdef list steps_to(self, Index state)
    @cython.locals(reached=bytearray, state=Index)
    cpdef bytearray cells_reached(self)

@cython.locals(stepper=Stepper, states=StateTable, seen=Words, state=Index, count=int, move=int,
               key=uint64_t, small_keys=uint64_t)
cpdef Index nearest(SearchTree tree, bytes is_watched, object is_wanted) except -2

@cython.locals(stepper=Stepper, states=StateTable, costs=Costs, heap=RadixHeap, state=Index,
               cost=int64_t, count=int, move=int, known=Index, following=Index, total=int64_t)
cpdef Index cheapest_win(SearchTree tree) except -2

cimport cython
from libc.stdint cimport int32_t, int64_t, uint8_t, uint64_t

from statemaze.kernels cimport bits
from statemaze.kernels.state_table cimport StateTable
from statemaze.levels.engine.search_tree cimport Explorer
from statemaze.levels.engine.stepper cimport Stepper

ctypedef Py_ssize_t Index
ctypedef uint64_t[::1] Words
ctypedef uint8_t[::1] Bytes

cdef int WINNABLE

@cython.final
cdef class Analysis:
    cdef Explorer explorer
    cdef Index count, work
    cdef int32_t[::1] edges, queue, sources
    cdef int64_t[::1] first
    cdef uint8_t[::1] won, exits

    cdef inline int beat(self) except -1
    @cython.locals(state=Index, action=int, following=Index)
    cdef int reverse(self) except -1
    @cython.locals(state=Index)
    cpdef Index first_soft_lock(self) except -2
    @cython.locals(size=Index, state=Index, done=Index, edge=Index, source=Index)
    cdef int spread(self, bint winning) except -1
    @cython.locals(stepper=Stepper, states=StateTable, mask=Words, avoided=Words, waiting=Bytes,
                   index=int, head=Index, tail=Index, found=uint64_t, state=Index, cell=Index,
                   action=int, following=Index, entered=uint64_t, news=uint64_t)
    cpdef avoidable(self, list cells)

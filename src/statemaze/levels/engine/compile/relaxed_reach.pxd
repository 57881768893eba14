cimport cython
from libc.stdint cimport int32_t, uint8_t

from statemaze.kernels.throttle cimport Throttle

ctypedef Py_ssize_t Index

@cython.final
cdef class RelaxedReach:
    cdef object grid, waiting, wanted_by, facts
    cdef Index size
    cdef int32_t[::1] kinds, landings, offsets, queue, lacks
    cdef uint8_t[::1] is_tried, is_stood_on, ways_in, ways_out, has_acted

    cdef int describe(self, Index kind, tile) except -1
    @cython.locals(throttle=Throttle, done=Index, cell=Index)
    cdef int flood(self, Index start) except -1
    @cython.locals(way=int, onward=Index, kind=Index, ways=int)
    cdef int stand_on(self, Index cell) except -1
    cdef inline void enter(self, Index cell) noexcept
    @cython.locals(kind=Index)
    cdef int learn(self, list facts) except -1
    cpdef bint may_be_caught_on(self, Index cell) except -1

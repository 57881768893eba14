cimport cython
from libc.stdint cimport int32_t

from statemaze.kernels.throttle cimport Throttle

ctypedef Py_ssize_t Index

@cython.final
cdef class RegionFlood:
    cdef int32_t[::1] region_of, offsets, moves, queue
    cdef Index size
    cdef Throttle throttle

    @cython.locals(found=list, place=Index, cell=Index, least=int32_t, way=int)
    cpdef list rim(self, Index seed)
    @cython.locals(ways=list, way=int)
    cpdef list ways(self, Index cell, Index end)
    @cython.locals(place=Index, done=Index, cell=Index, way=int, onward=Index)
    cdef int flood(self, Index seed, Index last) except -1

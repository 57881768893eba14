cimport cython
from libc.stdint cimport int32_t

from statemaze.kernels.throttle cimport Throttle

ctypedef Py_ssize_t Index

cdef int STOP

@cython.final
cdef class Regions:
    cdef int32_t[::1] kinds, offsets, is_stop, has_stops_around, queue, last_beside
    cdef readonly int32_t[::1] region_of
    cdef readonly object stops, crate_cells
    cdef readonly list areas, inner_moves, borders
    cdef Throttle throttle

    @cython.locals(cell=Index, way=int)
    cdef int split(self) except -1
    cdef int add_stop(self, Index cell) except -1
    @cython.locals(done=Index, size=Index, moves=Index, border=Index, way=int, onward=Index)
    cdef int fill(self, Index seed, int32_t region) except -1

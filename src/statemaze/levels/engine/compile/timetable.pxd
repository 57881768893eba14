cimport cython
from libc.stdint cimport int32_t, uint8_t, uint32_t

from statemaze.kernels.adjacency cimport Adjacency

ctypedef Py_ssize_t Index

@cython.final
cdef class Timetable:
    cdef readonly bint has_patrols
    cdef bint swap_is_safe
    cdef uint32_t period
    cdef Adjacency places
    cdef uint8_t[::1] is_taken
    cdef int32_t[::1] onward, track_start, track_length

    @cython.locals(entry=Index, place=uint32_t, start=uint32_t, length=uint32_t, began=uint32_t,
                   swaps=bint)
    cdef bint meets(self, Index origin, Index cell, uint32_t tick) noexcept

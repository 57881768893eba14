cimport cython
from libc.stdint cimport int64_t

@cython.final
cdef class Throttle:
    cdef readonly int64_t steps
    cdef int64_t due

    cdef bint is_due(self, int64_t steps) noexcept

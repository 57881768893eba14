cimport cython
from libc.stdint cimport int64_t, uint64_t

from statemaze.kernels cimport bits
from statemaze.kernels.state_table cimport StateTable

@cython.final
cdef class BitsetPool:
    cdef int depth
    cdef StateTable nodes

    @cython.locals(level=int, shift=int)
    cpdef int64_t word(self, int64_t bitset, Py_ssize_t index) noexcept
    cpdef int64_t flip(self, int64_t bitset, Py_ssize_t index, int64_t mask) except -1
    @cython.locals(shift=int, children=uint64_t, child=uint64_t, change=uint64_t)
    cdef int64_t flip_below(self, int height, int64_t node, Py_ssize_t index, int64_t mask) except -1

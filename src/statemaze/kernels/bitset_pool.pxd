cimport cython
from libc.stdint cimport int32_t, int64_t, uint32_t, uint64_t

from statemaze.kernels cimport bits
from statemaze.kernels.state_table cimport StateTable

ctypedef Py_ssize_t Index
ctypedef int64_t Bitset

cdef int CACHE_BITS

@cython.final
cdef class BitsetPool:
    cdef int depth
    cdef StateTable nodes
    cdef uint64_t[::1] pairs
    cdef uint32_t[::1] results
    cdef int32_t[::1] found

    cdef inline Bitset child(self, Bitset node, int side) noexcept
    @cython.locals(level=int)
    cpdef int64_t word(self, Bitset bitset, Index index) noexcept
    cpdef bint has(self, Bitset bitset, Index bit) noexcept
    cpdef Bitset toggle(self, Bitset bitset, Index bit) except -1
    cpdef Bitset flip(self, Bitset bitset, Index index, int64_t mask) except -1
    @cython.locals(side=int, child=uint64_t, change=uint64_t)
    cdef Bitset flip_below(self, int height, Bitset node, Index index, int64_t mask) except -1
    cdef inline Index members(self, Bitset bitset) noexcept
    cdef Index members_below(self, int height, Bitset node, Index index, Index count) noexcept
    cpdef Bitset intersection(self, Bitset first, Bitset second) except -1
    @cython.locals(pair=uint64_t, slot=Index, low=uint64_t, high=uint64_t, children=uint64_t,
                   common=Bitset)
    cdef Bitset intersection_below(self, int height, Bitset first, Bitset second) except -1
    cdef Index footprint(self) except -1

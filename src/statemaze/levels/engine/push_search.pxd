cimport cython
from libc.stdint cimport int32_t, int64_t, uint64_t

from statemaze.kernels cimport bits
from statemaze.kernels.bitset_pool cimport Bitset, BitsetPool
from statemaze.kernels.radix_heap cimport RadixHeap
from statemaze.kernels.state_table cimport StateTable
from statemaze.kernels.throttle cimport Throttle

ctypedef Py_ssize_t Index

cdef int DEAD

@cython.final
cdef class PushSearch:
    cdef object budget
    cdef Throttle throttle
    cdef Index most_states
    cdef int32_t[::1] offsets, cell_of, bit_of, to_plate, is_free, is_loose, pushes_from
    cdef int32_t[::1] queue, moves, costs, parents
    cdef BitsetPool bitsets
    cdef StateTable states
    cdef RadixHeap heap

    @cython.locals(state=Index, key=uint64_t, count=Index, bound=int64_t, floor=int64_t)
    cpdef list fewest_moves(self)
    @cython.locals(bound=int64_t, member=Index, cell=Index)
    cdef inline int64_t lay_crates(self, Index count, int is_free) noexcept
    @cython.locals(key=uint64_t, member=Index, crate=Index, way=int, offset=Index, is_open=int,
                   size=Index, place=Index, ways=int, beyond=Index)
    cdef int expand(self, Index state, Index count, int64_t bound) except -1
    @cython.locals(done=Index, size=Index, cell=Index, moves=int32_t, way=int, onward=Index,
                   place=Index)
    cdef Index flood(self, Index player) noexcept
    @cython.locals(crates=Bitset, known=Index, cost=int64_t, state=Index)
    cdef inline int push(self, Index parent, Index crate, Index beyond, int64_t moves,
                         int64_t bound) except -1
    @cython.locals(ahead=Index, beside=Index, corner=Index, others=int32_t)
    cdef inline bint freezes(self, Index cell, int way, int side) noexcept
    @cython.locals(ways=list, key=uint64_t, before=uint64_t, cell=Index, way=int, count=Index)
    cdef list ways_to(self, Index state)
    @cython.locals(bit=int)
    cdef bint has_crate(self, uint64_t key, Index cell) noexcept
    @cython.locals(ways=list, place=Index, moves=int32_t, way=int)
    cdef list walk_back(self, Index cell, Index size)
    cdef int check_budget(self) except -1

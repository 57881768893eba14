cimport cython
from libc.stdint cimport int32_t, int64_t, uint32_t, uint64_t

from statemaze.kernels cimport bits
from statemaze.kernels.bitset_pool cimport BitsetPool
from statemaze.kernels.state_table cimport StateTable

ctypedef Py_ssize_t Index
ctypedef int64_t Memory

cdef int NO_HEADING, ALONG_HEADING, WAIT, WON, BARRED

@cython.final
cdef class Stepper:
    cdef int64_t step_cost, turn_cost, wait_cost
    cdef bint swap_is_safe, has_patrols
    cdef uint32_t period
    cdef int goal_needs, heading_bits, cell_bits, tick_bits
    cdef int32_t[::1] kinds, landings, once_bits, goal, cost, once, no_turn, one_way, slide
    cdef int32_t[::1] needs, safe, reversed_by, pickup, unlock, toll, effects
    cdef int32_t[::1] acts, steers, keeps_heading, first_pass, passes, occupied
    cdef int32_t[::1] offsets, entered, actions
    cdef int64_t[::1] lists, costs
    cdef uint64_t[::1] keys
    cdef readonly uint64_t start
    cdef BitsetPool bitsets
    cdef StateTable worlds

    cdef inline int64_t world_of(self, Memory memory, uint32_t tick) except -1
    @cython.locals(key=uint64_t)
    cdef inline uint64_t pack(self, uint64_t world, Index cell, int heading) noexcept
    cdef Index cell_of(self, uint64_t key) noexcept
    @cython.locals(heading=int, cell=Index, world=int64_t, memory=Memory, kind=int, ways=int,
                   tick=uint32_t, count=int, way=int, entered=Index, landed=Index, after=Memory,
                   quarters=int)
    cdef int expand(self, uint64_t key, bint with_idle_wait) except -2
    @cython.locals(kind=int, ways=int, way=int, onward=Index)
    cdef int ways_out(self, Index cell, int heading, Memory memory) except -1
    @cython.locals(kind=int, bit=int, is_first=bint, entry=Index, old=int64_t, new=int64_t)
    cdef Memory enter(self, Index cell, int way, Memory memory) except -2
    @cython.locals(word=Index, shift=int, held=int64_t)
    cdef Memory count(self, Index entry, Memory memory, int change) except -2
    @cython.locals(word=int64_t)
    cdef inline bint holds(self, Index entry, Memory memory) noexcept
    @cython.locals(way=int, entry=Index, mask=int64_t)
    cdef int pointing(self, int kind, Memory memory) noexcept
    @cython.locals(entry=Index, track=Index, length=uint32_t, start=uint32_t, swaps=bint, safe=int)
    cdef bint is_caught(self, Index origin, Index cell, Memory memory, uint32_t tick) noexcept
    cdef Index footprint(self) noexcept

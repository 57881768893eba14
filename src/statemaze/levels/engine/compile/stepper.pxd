cimport cython
from libc.stdint cimport int32_t, int64_t, uint8_t, uint32_t, uint64_t

from statemaze.kernels cimport bits
from statemaze.kernels.bitset_pool cimport Bitset, BitsetPool
from statemaze.kernels.state_table cimport StateTable
from statemaze.levels.engine.compile.timetable cimport Timetable

ctypedef Py_ssize_t Index

cdef int NO_HEADING, END, NO_COUNTER, NO_BIT, ALONG_HEADING, NEVER_SAFE
cdef int ACTIONS, WAIT, ANY_MOVE, ANY_ACTION, WON, BARRED

@cython.final
cdef class Stepper:
    cdef int64_t step_cost, turn_cost, wait_cost, work
    cdef bint has_patrols, has_crates
    cdef Index home, layout_bytes
    cdef int goal_needs, goal_holds, heading_bits, cell_bits, tick_bits
    cdef int32_t[::1] kinds, landings, offsets, once_bits, unlock_bits, pickup_bits, hole_bits
    cdef int32_t[::1] crate_bits, goal, cost, once, no_turn, one_way, slide, bump, hole, stops_crates
    cdef int32_t[::1] needs, safe, reversed_by, pickup, unlock, toll, effects, holds, plate
    cdef int32_t[::1] acts, steers, keeps_heading, actions
    cdef int64_t[::1] entry_word, on, off, toggled, demanded, least
    cdef int64_t[::1] count_word, count_shift, count_mask, plate_bit, costs
    cdef uint8_t[::1] entered
    cdef uint64_t[::1] keys
    cdef readonly uint64_t start
    cdef Timetable timetable
    cdef BitsetPool bitsets
    cdef StateTable valuations

    @cython.locals(steps=list, action=int, move=int)
    cpdef list play(self, list actions)
    cdef inline int64_t valuation_of(self, Bitset bitset, uint32_t tick) except -1
    @cython.locals(key=uint64_t, kept=int)
    cdef inline uint64_t pack(self, uint64_t valuation, Index cell, int heading) noexcept
    cdef Index cell_of(self, uint64_t key) noexcept
    cdef inline int heading_of(self, uint64_t key) noexcept
    cdef inline int64_t valuation_in(self, uint64_t key) noexcept
    cdef inline Bitset bitset_in(self, int64_t valuation) noexcept
    @cython.locals(count=Index, member=Index)
    cpdef tuple unpack(self, uint64_t key)
    @cython.locals(heading=int, cell=Index, valuation=int64_t, bitset=Bitset, kind=int, allowed=int,
                   tick=uint32_t, count=int, way=int, entered=Index, landed=Index, after=Bitset)
    cdef int expand(self, uint64_t key, bint with_idle_wait) except -2
    @cython.locals(allowed=int)
    cdef inline int allowed_at(self, Index cell, int heading, Bitset bitset) except -2
    cdef inline Index landing(self, Index origin, Index entered) noexcept
    @cython.locals(quarters=int)
    cdef inline int64_t move_cost(self, int heading, int way, int kind) noexcept
    @cython.locals(kind=int, ways=int, way=int, onward=Index)
    cdef int ways_out(self, Index cell, int heading, Bitset bitset) except -1
    @cython.locals(kind=int, once=int, unlock=int, pickup=int, entry=Index, old=int64_t, new=int64_t)
    cdef Bitset enter(self, Index cell, int way, Bitset bitset) except -2
    cdef inline int unused(self, int bit, Bitset bitset) noexcept
    cdef inline bint has_crate(self, Index cell, Bitset bitset) noexcept
    @cython.locals(beyond=Index, kind=int, bit=int)
    cdef Bitset push(self, Index cell, int way, Bitset bitset) except -2
    @cython.locals(plate=Index, after=Bitset)
    cdef Bitset move_crate(self, Index cell, Bitset bitset, int change) except -2
    @cython.locals(word=int64_t)
    cdef inline int64_t value(self, Index counter, Bitset bitset) noexcept
    @cython.locals(value=int64_t, mask=int64_t)
    cdef Bitset count(self, Index counter, Bitset bitset, int change) except -2
    cdef inline bint has(self, Index entry, Bitset bitset) noexcept
    cdef inline bint goal_counts(self, Bitset bitset) noexcept
    cdef inline int64_t read(self, Index entry, Bitset bitset) noexcept
    @cython.locals(word=int64_t)
    cdef inline bint are_met(self, Index entry, Bitset bitset) noexcept
    @cython.locals(way=int, entry=Index, reversing=int64_t)
    cdef int pointing(self, int kind, Bitset bitset) noexcept
    @cython.locals(safe=int)
    cdef bint is_caught(self, Index origin, Index cell, Bitset bitset, uint32_t tick) noexcept
    cdef Index footprint(self) except -1

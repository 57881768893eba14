cimport cython
from libc.stdint cimport int32_t, int64_t, uint8_t

from statemaze.kernels cimport bits
from statemaze.kernels.bitset_pool cimport Bitset, BitsetPool
from statemaze.kernels.state_table cimport StateTable
from statemaze.kernels.throttle cimport Throttle

ctypedef Py_ssize_t Index

cdef int CELL_BITS, LAST_CELL, FREE, WALL, CRATE, START, STEPPED, PUSHED

@cython.final
cdef class PushSearch:
    cdef object budget
    cdef Throttle throttle
    cdef Index live, size, queued, waits, states, most_states, won
    cdef int32_t[::1] to_plate, beside, pushable
    cdef uint8_t[::1] boards
    cdef int64_t[::1] queue, waiting
    cdef BitsetPool bitsets
    cdef StateTable crate_sets

    @cython.locals(way=int, crate=Index)
    cdef void note_pushes(self, Index player) noexcept
    @cython.locals(done=Index)
    cpdef list fewest_moves(self)
    @cython.locals(crate_set=Index, player=Index, board=Index, ways=int, way=int, crate=Index,
                   beyond=Index)
    cdef inline int push_from(self, int64_t state) except -1
    cdef inline bint is_blocked(self, Index place) noexcept
    @cython.locals(ahead=Index, side=int, flank=Index, corner=Index, loose=int32_t)
    cdef inline bint freezes(self, Index board, Index cell, int way) noexcept
    @cython.locals(state=int64_t, delay=int)
    cdef int push(self, Index crate_set, Index crate, int way) except -1
    @cython.locals(crates=Bitset)
    cdef inline Index moved(self, Index crate_set, Index cell, int way) except -1
    @cython.locals(known=Index, crate_set=Index, board=Index, bound=int64_t, member=Index)
    cdef Index crate_set_of(self, Bitset crates) except -1
    @cython.locals(place=Index)
    cdef inline int arrive(self, int64_t state, int mark) except -1
    @cython.locals(count=Index, size=Index, done=Index, crate_set=Index, player=Index, board=Index,
                   way=int, onward=Index, is_new=int)
    cdef int step_on(self) except -1
    @cython.locals(count=Index, done=Index, push=int64_t)
    cdef int admit_waiting(self) except -1
    cdef inline int make_room(self, Index count) except -1
    @cython.locals(ways=list, crate_set=Index, player=Index, mark=int)
    cdef list ways_to(self, int64_t state)
    cdef int check_budget(self) except -1

cimport cython
from libc.stdint cimport int32_t, int64_t, uint8_t, uint64_t

from statemaze.kernels cimport bits
from statemaze.kernels.radix_heap cimport RadixHeap
from statemaze.kernels.state_table cimport StateTable

ctypedef int64_t Index

cdef int ZOMBIE, SWITCH, UNPROVEN_SWITCH, NORTH, EAST, SOUTH, WEST
cdef int STEPS_TO_QUEUE, STEPS_PER_CHECK

@cython.final
cdef class CommandAStar:
    cdef uint8_t[::1] cells
    cdef object budget, effort
    cdef Index size, words, most_states, count, steps, goal_row, goal_column
    cdef StateTable sites
    cdef RadixHeap heap
    cdef int32_t[::1] bit_of, latest, site, parents, earlier
    cdef uint64_t[::1] lights

    @cython.locals(bit=int, row=Index, column=Index)
    cdef int remember(self, list cells) except -1
    @cython.locals(state=Index, site=Index, cell=Index, row=Index, column=Index, heading=int,
                   done=Index)
    cpdef run(self, Index goal_row, Index goal_column)
    @cython.locals(state=Index, word=Index)
    cdef int act(self, Index parent, Index row, Index column, int heading, Index done) except -1
    @cython.locals(state=Index, lap=Index, site=Index)
    cdef int queue(self, Index parent, Index row, Index column, int heading, Index done) except -1
    @cython.locals(near_row=Index, near_column=Index, bit=int)
    cdef void press(self, Index state, Index row, Index column) noexcept
    @cython.locals(near_row=Index, near_column=Index, bit=int)
    cdef bint is_lit(self, Index state, Index row, Index column) noexcept
    @cython.locals(lap=Index, steps=Index, going_down=Index, going_up=Index)
    cdef bint meets_zombie(self, Index row, Index column, Index done) noexcept
    cdef inline bint starts_zombie(self, Index place, Index column) noexcept
    @cython.locals(other=Index, extra=uint64_t, word=Index, mine=uint64_t)
    cdef bint is_dominated(self, Index state) noexcept
    @cython.locals(down=Index, right=Index, along=Index, steps=Index)
    cdef inline Index at_least(self, Index row, Index column, int heading) noexcept
    @cython.locals(after=uint64_t)
    cdef str commands_to(self, Index state)
    cdef int grow(self) except -1
    cdef Index footprint(self) except -1

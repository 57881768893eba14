cimport cython
from libc.stdint cimport int32_t, int64_t, uint8_t, uint64_t

from statemaze.kernels cimport bits
from statemaze.kernels.bitset_pool cimport Bitset, BitsetPool
from statemaze.kernels.throttle cimport Throttle
from statemaze.levels.engine.compile.stepper cimport Stepper

ctypedef Py_ssize_t Index

cdef int64_t FAR, HOPELESS

@cython.final
cdef class LowerBound:
    cdef Stepper stepper
    cdef object budget
    cdef Throttle throttle
    cdef list portals
    cdef Index size, goal, valuations
    cdef int32_t[::1] kinds, offsets, queue, subgoal_bits, distance, between, pushes_by_bit
    cdef int32_t[::1] after_first, pushes, link
    cdef uint8_t[::1] is_portal
    cdef uint64_t[::1] left

    @cython.locals(first=Index, cell=Index, done=Index, size=Index, way=int, onward=Index)
    cdef int measure(self, Index subgoal, object cells) except -1
    cdef inline Index reach(self, Index first, Index cell, int32_t moves, Index size) except -1
    @cython.locals(least=int64_t, cell=Index, moves=int64_t)
    cdef int64_t moves_on(self, object cells, Index subgoal) except -1
    @cython.locals(moves=int64_t, left=uint64_t, nearest=int64_t, subgoal=Index, there=int64_t)
    cdef int64_t cost_left(self, Index valuation, Index cell) except -2
    cdef int64_t to_goal(self, Index cell) noexcept
    @cython.locals(valuation=Index, bitsets=BitsetPool, bitset=Bitset, left=uint64_t, pushes=int64_t,
                   subgoal=Index, member=Index)
    cdef int add_valuation(self) except -1
    @cython.locals(subgoal=Index, newest=Index, moves=int64_t, exit_moves=int64_t, rest=uint64_t,
                   nearest=Index, either_way=int64_t)
    cdef int64_t tree_and_exit(self, uint64_t outside) noexcept
    cdef inline int64_t apart(self, Index subgoal, Index other) noexcept
    cdef Index footprint(self) except -1

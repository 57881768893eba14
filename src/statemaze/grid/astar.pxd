cimport cython
from libc.stdint cimport int32_t, uint8_t

from statemaze.kernels cimport bits
from statemaze.kernels.radix_heap cimport RadixHeap
from statemaze.kernels.throttle cimport Throttle

ctypedef Py_ssize_t Index

cdef int FIRST
cdef double INFINITY, ROOT_TWO

@cython.final
cdef class GridAStar:
    cdef const double[::1] costs
    cdef double[::1] totals, turn_costs, margins
    cdef uint8_t[::1] came, is_goal
    cdef int32_t[::1] downs, rights, slots, counts, options
    cdef RadixHeap heap
    cdef list goals
    cdef double shortcut, cheapest, key_offset
    cdef Index stride, lowest, highest, top, bottom, left, right, first_goal, last_goal
    cdef int slot_bits

    @cython.locals(first=Index, last=Index, state=Index, cell=Index, row=Index, column=Index)
    cpdef int prepare(self, moves, list goals, double cheapest) except -1
    @cython.locals(heap=RadixHeap, slot_bits=int, state=Index, throttle=Throttle, total=double,
                   cell=Index)
    cpdef Index search(self, Index start) except -2
    @cython.locals(row=Index, column=Index, option=Index, move=int, down=Index, right=Index,
                   entered=Index, cost=double, sides=double, offer=double, state=Index,
                   estimate=double)
    cdef inline int expand(self, Index cell, Index slot, double total) except -1
    @cython.locals(slot=Index, change=Index)
    cdef inline bint is_dominated(self, Index state, double total) noexcept
    @cython.locals(rows=Index, columns=Index)
    cdef inline double bound(self, Index row, Index column) noexcept
    @cython.locals(cell=Index, cells=list, move=int)
    cpdef list cells_to(self, Index start, Index state)

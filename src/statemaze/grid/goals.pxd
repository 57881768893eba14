cimport cython
from libc.stdint cimport int32_t, int64_t

from statemaze.grid.terrain cimport CellSet, Terrain

ctypedef Py_ssize_t Index

cdef int FIRST, BOXES
cdef double INFINITY

@cython.final
cdef class Goals:
    cdef Terrain terrain
    cdef CellSet by_rows, by_columns
    cdef int32_t[::1] boxes, places
    cdef const int64_t[::1] cells
    cdef double[::1] turns_left
    cdef double shortcut, turn_cost
    cdef Index count
    cdef bint are_points, counts_turns

    @cython.locals(stride=Index, group=Index, index=Index, row=Index, column=Index, ninth=Index,
                   is_any=bint)
    cpdef bint aim(self, const int64_t[::1] cells, double turn_cost, bint is_guided) except -1
    @cython.locals(index=Index, cell=Index)
    cdef void mark(self, bint is_goal) noexcept
    @cython.locals(box=Index)
    cdef void enclose(self, Index row, Index column, Index group) noexcept
    @cython.locals(least=double, box=Index, down=Index, right=Index, rows=Index, columns=Index,
                   cost=double, bearing=Index)
    cdef double bound(self, Index row, Index column, int slot) noexcept

cdef int side(Index number) noexcept

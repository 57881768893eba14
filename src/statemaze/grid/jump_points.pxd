cimport cython
from libc.stdint cimport uint8_t, uint64_t

from statemaze.grid.best_first cimport BestFirst, Cells
from statemaze.grid.goals cimport Goals
from statemaze.grid.terrain cimport CellSet, Terrain
from statemaze.kernels cimport bits

ctypedef Py_ssize_t Index
ctypedef uint64_t Bits

cdef int FIRST, LONGEST_JUMP, LONGEST_SWEEP
cdef double ROOT_TWO
cdef Bits INNER

cdef class JumpPointSearch(BestFirst):
    cdef bint diagonal, cut_corners
    cdef CellSet by_columns
    cdef uint8_t[::1] lengths

    @cython.locals(total=double)
    cdef int visit(self, Index cell) except -1
    @cython.locals(row=Index, column=Index, onward=int, move=int)
    @cython.final
    cdef inline int expand(self, Index cell, double total) except -1
    @cython.final
    cdef inline bint is_leading(self, int move) noexcept
    @cython.locals(slight=int, square=int)
    @cython.final
    cdef inline int turns_at(self, Index cell, int move, int side) noexcept
    @cython.final
    cdef inline bint is_wall(self, Index cell, int move) noexcept
    @cython.locals(down=Index, right=Index, aside=int, cost=double, cell=Index, steps=int)
    @cython.final
    cdef inline int sweep(self, Index row, Index column, int move, double total) except -1
    @cython.locals(down=Index, right=Index, height=Index, place=Index, length=Index, cell=Index)
    @cython.final
    cdef inline int jump(self, Index row, Index column, int move, double total) except -1
    @cython.locals(passed=Index, first=Index, line=Bits, stops=Bits, bit=int)
    @cython.final
    cdef inline Index scan(self, CellSet opens, CellSet goals, Index place, Index pitch,
                           Index way) noexcept
    @cython.final
    cdef inline Bits corners(self, Bits beside, Index way) noexcept
    @cython.final
    cdef inline bint improves(self, Index cell, double total, int move, Index length) noexcept
    cdef Index run_length(self, Index cell) noexcept
    @cython.locals(cells=Cells, total=double, at=Index, is_diagonal=bint)
    cpdef tuple trace(self)

@cython.locals(word=Index)
cdef Bits window(CellSet cells, Index first) noexcept

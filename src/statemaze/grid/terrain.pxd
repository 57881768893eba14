cimport cython
from libc.stdint cimport int64_t, uint64_t

from statemaze.kernels cimport bits

ctypedef Py_ssize_t Index

cdef double INFINITY, ROUNDER

@cython.final
cdef class CellSet:
    cdef readonly uint64_t[::1] words

    cpdef bint has(self, Index cell) noexcept
    @cython.locals(word=Index, bit=uint64_t)
    cdef void put(self, Index cell, bint is_in) noexcept

@cython.final
cdef class Terrain:
    cdef double[::1] costs, surcharges
    cdef CellSet by_rows, by_columns
    cdef readonly Index stride, height, version
    cdef readonly double cheapest, costliest
    cdef readonly bint is_whole, is_valid

    @cython.locals(first=Index, last=Index)
    cpdef void survey(self) noexcept
    @cython.locals(cheapest=double, costliest=double, is_whole=int, is_valid=int, infinity=double,
                   rounder=double, word=uint64_t, cell=Index, cost=double, is_open=int,
                   surcharge=double)
    cdef inline uint64_t read(self, Index first, Index last) noexcept
    @cython.locals(index=Index, cell=Index, is_open=bint)
    cpdef void update(self, const int64_t[::1] cells, const double[::1] costs) noexcept
    @cython.locals(index=Index, walls=Index)
    cpdef bint has_wall(self, const int64_t[::1] cells) noexcept
    cdef Index transposed(self, Index cell) noexcept
    cdef CellSet open_by_columns(self)
    @cython.locals(place=Index, word=uint64_t, column=Index, row=Index, cell=Index)
    cdef void transpose(self, CellSet columns) noexcept

cimport cython
from libc.stdint cimport int32_t, int64_t, uint64_t

from statemaze.grid.terrain cimport CellSet, Terrain
from statemaze.kernels cimport bits

ctypedef Py_ssize_t Index
ctypedef uint64_t Bits

@cython.final
cdef class Flood:
    cdef Terrain terrain
    cdef readonly CellSet region
    cdef Bits[::1] opens, seeds
    cdef int32_t[::1] ring
    cdef Index head, tail, version
    cdef int cut_corners
    cdef bint is_joined

    @cython.locals(is_current=bint, is_complete=bint)
    cpdef bint separates(self, const int64_t[::1] starts, const int64_t[::1] goals,
                         Index steps, bint is_new) noexcept
    @cython.locals(word=Index, index=Index)
    cpdef void begin(self, const int64_t[::1] cells) noexcept
    @cython.locals(stride=Index, word=Index, cells=Bits, aside=Index)
    cpdef bint advance(self, Index steps) noexcept
    cdef inline void spread(self, Index word, Bits cells, Index step) noexcept
    cdef inline void seed(self, Index word, Bits cells) noexcept
    @cython.locals(index=Index)
    cdef bint meets(self, const int64_t[::1] cells) noexcept
    @cython.locals(index=Index)
    cdef bint covers(self, const int64_t[::1] cells) noexcept

@cython.locals(cells=Bits, doubling=int)
cdef Bits along_runs(Bits seeds, Bits opens) noexcept

cimport cython
from libc.stdint cimport int32_t, uint32_t

ctypedef Py_ssize_t Index

@cython.final
cdef class Adjacency:
    cdef readonly uint32_t[::1] first, arcs

    @cython.locals(arc=Index)
    cdef void count(self, int32_t[::1] tails, Index start, Index stop) noexcept
    @cython.locals(total=Index, place=Index)
    cdef Index accumulate(self) noexcept
    @cython.locals(arc=Index, cursor=Index)
    cdef void place(self, int32_t[::1] tails, Index start, Index stop) noexcept

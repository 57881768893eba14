cimport cython
from libc.stdint cimport int32_t, uint64_t

from statemaze.kernels cimport bits

cdef int LEVELS

@cython.final
cdef class RadixHeap:
    cdef readonly Py_ssize_t size
    cdef readonly uint64_t floor
    cdef object budget
    cdef uint64_t levels
    cdef Py_ssize_t used, spare
    cdef uint64_t[::1] keys, least, digits
    cdef int32_t[::1] items, links, heads

    @cython.locals(entry=Py_ssize_t)
    cpdef int push(self, uint64_t key, int32_t item) except -1
    @cython.locals(digit=int, entry=int32_t, following=int32_t)
    cpdef int32_t pop(self) noexcept
    @cython.locals(level=int, digit=int)
    cpdef void clear(self) noexcept
    @cython.locals(level=cython.uint, digit=cython.uint, bucket=size_t, head=int32_t, least=uint64_t)
    cdef inline void file(self, int32_t entry, uint64_t key) noexcept
    @cython.locals(level=int, digit=int, bucket=int, entry=int32_t, following=int32_t)
    cdef void cascade(self) noexcept
    cdef int grow(self) except -1
    cdef Py_ssize_t footprint(self) except -1

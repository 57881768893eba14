cimport cython
from libc.stdint cimport int32_t, uint64_t

from statemaze.kernels cimport bits
from statemaze.kernels.throttle cimport Throttle

@cython.final
cdef class StateTable:
    cdef readonly Py_ssize_t size
    cdef object budget
    cdef uint64_t direct
    cdef int slot_bits
    cdef uint64_t[::1] keys
    cdef int32_t[::1] slots

    @cython.locals(slot=Py_ssize_t, number=int32_t)
    cpdef int32_t number(self, uint64_t key) except -1
    cpdef int32_t append(self, uint64_t key) except -1
    cdef Py_ssize_t find(self, uint64_t key) except -1
    @cython.locals(slot=Py_ssize_t)
    cdef inline Py_ssize_t probe(self, uint64_t key) noexcept
    @cython.locals(dense=uint64_t)
    cdef int widen(self, uint64_t key) except -1
    @cython.locals(count=Py_ssize_t, throttle=Throttle, number=Py_ssize_t)
    cdef int rehash(self) except -1
    cdef Py_ssize_t footprint(self) except -1

cimport cython
from libc.stdint cimport int32_t, int64_t, uint64_t

from statemaze.kernels.state_table cimport StateTable
from statemaze.kernels.throttle cimport Throttle
from statemaze.levels.engine.stepper cimport Stepper

ctypedef Py_ssize_t Index

@cython.final
cdef class SearchTree:
    cdef readonly Stepper stepper
    cdef readonly StateTable states
    cdef object budget
    cdef int64_t work_due, size_due
    cdef int32_t[::1] parents

    cdef int checkpoint(self, Index state_bytes, Index other_bytes) except -1
    cdef int check_budget(self, Index state_bytes, Index other_bytes) except -1
    @cython.locals(stepper=Stepper, throttle=Throttle, steps=list, key=uint64_t, best=int,
                   work=int64_t, move=int)
    cpdef list steps_to(self, Index state)
    @cython.locals(reached=bytearray, state=Index)
    cpdef bytearray cells_reached(self)

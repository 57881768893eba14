cimport cython
from libc.stdint cimport int32_t, uint8_t, uint16_t, uint32_t

from statemaze.kernels.throttle cimport Throttle

ctypedef Py_ssize_t Index

cdef int SYMBOLS, GOAL, SOURCE, COVERED, ARC, ODD, IDLE

@cython.final
cdef class TableBfs:
    cdef object budget
    cdef Index moves, layers, bits
    cdef uint8_t[::1] squares
    cdef uint16_t[::1] marks
    cdef uint32_t[::1] queue
    cdef int32_t[::1] steps, table, covered
    cdef readonly int32_t[::1] times

    @cython.locals(throttle=Throttle, head=Index, tail=Index, level_end=Index, time=int32_t,
                   square=Index, layer=Index, move=Index, target=Index, arc=Index, following=Index)
    cpdef list search(self, sources, int32_t[::1] deadlines)
    @cython.locals(place=Index, state=Index)
    cdef inline void mark_covered(self, Index square, Index layer, int oddness) noexcept
    @cython.locals(mark=Index, move=Index)
    cdef list moves_to(self, Index square, Index layer)

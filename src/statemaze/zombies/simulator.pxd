cimport cython
from libc.stdint cimport int32_t, uint8_t

ctypedef Py_ssize_t Index
ctypedef uint8_t[::1] Bytes
ctypedef int32_t[::1] Numbers

cdef int LIT, GOING_DOWN, GOING_UP, SWITCH, PENDING, ZOMBIE_BYTE, SWITCH_BYTE
cdef int FORWARD, LEFT, RIGHT

@cython.final
cdef class Simulator:
    cdef object rows
    cdef Index size, stride, columns
    cdef readonly Index row, column, heading, done
    cdef readonly bint fainted
    cdef Bytes marks
    cdef Numbers turns, downs, rights

    cdef inline Index index(self, Index row, Index column) noexcept
    @cython.locals(size=Index, first=Index, row=Index, column=Index, cells=bytes)
    cdef int lay_out(self) except -1
    cdef inline void mark_lap(self, Index column, Index place, int mark) noexcept
    @cython.locals(marks=Bytes, turns=Numbers, downs=Numbers, rights=Numbers, row=Index, top=Index,
                   heading=Index, last_row=Index, last_top=Index, lap=Index, time=Index,
                   count=Index, command=uint8_t, at=Index, zombies=int)
    cpdef int follow(self, bytes commands) except -1
    @cython.locals(at=Index, near_row=Index, near_column=Index)
    cdef int arrive(self, Index row, Index column) except -1
    cpdef bint is_lit(self, Index row, Index column) noexcept

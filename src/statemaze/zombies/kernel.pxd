cimport cython
from libc.stdint cimport int32_t, uint8_t

ctypedef Py_ssize_t Index

cdef int LIT, SWITCH, ZOMBIE_BYTE, SWITCH_BYTE

@cython.final
cdef class Walker:
    cdef object rows
    cdef Index size, columns
    cdef readonly Index row, column, heading, done
    cdef readonly bint fainted
    cdef uint8_t[::1] floor, laps
    cdef int32_t[::1] turns, downs, rights

    @cython.locals(size=Index, first=Index, row=Index, column=Index, before=Index, cells=bytes,
                   symbol=uint8_t)
    cdef int lay_out(self) except -1
    @cython.locals(size=Index, lap=Index, row=Index, column=Index, heading=Index, rewind=Index,
                   count=Index, command=uint8_t)
    cpdef int follow(self, bytes commands) except -1
    @cython.locals(lap=Index, going_down=Index, going_up=Index)
    cdef inline int meets_zombie(self, Index row, Index column, Index rewind) noexcept
    @cython.locals(near_row=Index, near_column=Index)
    cdef void light(self, Index row, Index column) noexcept
    cpdef bint is_lit(self, Index row, Index column) noexcept

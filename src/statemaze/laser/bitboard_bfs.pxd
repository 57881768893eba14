cimport cython
from libc.stdint cimport int32_t, uint64_t

from statemaze.kernels cimport bits

ctypedef Py_ssize_t Index
ctypedef uint64_t Bits

cdef Bits TOP_ROW, BOTTOM_ROW, LEFT_COLUMN, RIGHT_COLUMN

cdef Bits slide(Bits seeds, Bits through, unsigned int step) noexcept

@cython.final
cdef class BitboardBfs:
    cdef Index height, width, down
    cdef int32_t front_size, touched_size
    cdef Bits[::1] free, fresh, low, high, front_cells, beam_cells, goal_cells
    cdef int32_t[::1] front_tiles, beam_tiles, goal_tiles, touched

    @cython.locals(tile=Index, shift=int, whole=Index, column=Index)
    cdef int load(self, Index row, bytes cells, int open_bit) except -1
    cdef inline Index tile_of(self, Index row, Index column) noexcept
    cdef inline Bits bit_of(self, Index row, Index column) noexcept
    @cython.locals(tile=Index, bit=Bits)
    cdef inline int mark_of(self, Index row, Index column) noexcept
    @cython.locals(index=Index, rounds=Index, work=Index)
    cpdef search(self, source, targets)
    @cython.locals(index=Index, tile=Index)
    cdef int aim(self, targets) except -1
    @cython.locals(beams=Index, count=Index, index=Index, tile=Index, seeds=Bits)
    cdef inline void sweep(self, unsigned int step, Index onward, Bits entry) noexcept
    @cython.locals(free=Bits, lit=Bits, leaving=Bits)
    cdef inline Index cross(self, Index tile, Bits seeds, unsigned int step, Index onward,
                            Bits entry, Index beams) noexcept
    @cython.locals(before=Bits)
    cdef inline void touch(self, Index tile, Bits cells) noexcept
    @cython.locals(index=Index, tile=Index, cells=Bits)
    cdef void settle(self, Bits mark) noexcept
    @cython.locals(earlier=Index, row=Index, column=Index, mark=int, path=list)
    cdef list trace(self, target, Index rounds)
    @cython.locals(found=int)
    cdef look(self, Index row, Index column, Index down, Index right, int mark)
    @cython.locals(copy=bytearray, column=Index)
    cpdef bytearray painted(self, Index row, bytes cells, unsigned char symbol)

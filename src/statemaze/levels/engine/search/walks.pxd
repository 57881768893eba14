cimport cython
from libc.stdint cimport int32_t, int64_t, uint8_t, uint64_t

from statemaze.kernels cimport bits
from statemaze.kernels.radix_heap cimport RadixHeap
from statemaze.kernels.state_table cimport StateTable
from statemaze.kernels.throttle cimport Throttle
from statemaze.levels.engine.compile.stepper cimport Stepper

ctypedef Py_ssize_t Index

cdef int SOURCE

@cython.final
cdef class Walks:
    cdef Stepper stepper
    cdef object budget
    cdef Index size, count, seen
    cdef bint has_one_cost
    cdef int32_t[::1] kinds, offsets, region_of, minds_way, first, entered, before, queue
    cdef uint8_t[::1] is_walked, way, last_way
    cdef int64_t[::1] cost
    cdef uint64_t[::1] best
    cdef StateTable sources
    cdef RadixHeap heap
    cdef Throttle throttle

    @cython.locals(cell=Index)
    cdef void bar_walls(self) noexcept
    @cython.locals(known=Index, source=Index, place=Index)
    cdef Index source(self, Index cell, uint64_t heading, uint64_t ways) except -1
    @cython.locals(actions=list, node=Index)
    cdef list actions(self, Index cell, int heading, int ways, Index walk)
    @cython.locals(place=Index)
    cdef int begin_flood(self, Index cell, int heading, int ways) except -1
    @cython.locals(done=Index, seen=Index, step=uint64_t, best=uint64_t, way=int, onward=Index,
                   is_new=int)
    cdef int flood_evenly(self, Index cell, int heading, int ways) except -1
    @cython.locals(done=Index, node=Index, best=uint64_t)
    cdef int flood(self, Index cell, int heading, int ways, Index last) except -1
    @cython.locals(ways=int, way=int)
    cdef inline int ways_on(self, Index cell) noexcept
    cdef inline int spread(self, Index before, Index cell, int heading, int ways,
                           uint64_t best) except -1
    @cython.locals(node=Index)
    cdef inline int relax(self, Index before, Index cell, int heading, int way,
                          uint64_t best) except -1
    cdef inline Index node(self, Index cell, int way) noexcept
    cdef inline Index cell_of(self, Index node) noexcept
    cdef inline bint ends_walks(self, Index cell) noexcept
    cdef int add(self, Index node) except -1
    cdef Index footprint(self) except -1

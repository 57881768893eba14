cimport cython
from libc.stdint cimport int32_t, int64_t, uint32_t

from statemaze.kernels.adjacency cimport Adjacency

ctypedef Py_ssize_t Index
ctypedef int32_t[::1] Column
ctypedef uint32_t[::1] Order

cdef int64_t TOO_LONG, NEVER

@cython.final
cdef class Arcs:
    cdef Index count
    cdef Column tails, heads, roads
    cdef int64_t[::1] times

    @cython.locals(arc=Index)
    cdef void add(self, Index tail, Index head, int64_t time, Index road) noexcept

@cython.final
cdef class Graph:
    cdef readonly Index rooms, nodes
    cdef uint32_t[::1] first
    cdef int32_t[::1] trap, heads, roads
    cdef int64_t[::1] times

    @cython.locals(index=Index, room=Index)
    cdef int mark(self, traps) except -1
    cpdef Index node(self, Index room, bint odd) noexcept
    @cython.locals(arcs=Arcs, road=Index, source=Index, target=Index, time=int64_t, source_odd=int,
                   target_odd=int, tail=Index, head=Index)
    cpdef Arcs arcs_of(self, const int64_t[::1] roads)
    @cython.locals(tails=Column, heads=Column, grouped=Adjacency, count=Index, order=Order,
                   arc=Index)
    cpdef int lay(self, Arcs arcs, bint backward) except -1
    cdef Index footprint(self) except -1

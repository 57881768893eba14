cimport cython
from libc.stdint cimport int32_t, int64_t

from statemaze.kernels.radix_heap cimport RadixHeap

ctypedef Py_ssize_t Index

cdef int64_t FAR

@cython.final
cdef class Graph:
    cdef readonly Index rooms, nodes
    cdef int32_t[::1] trap, first, heads, roads
    cdef int64_t[::1] times

    @cython.locals(index=Index, room=Index)
    cdef int mark(self, traps) except -1
    cdef int allocate(self, Index arcs) except -1
    cpdef Index node(self, Index room, bint odd) noexcept
    @cython.locals(node=Index)
    cpdef int lay(self, const int64_t[::1] roads, bint backward) except -1
    @cython.locals(road=Index, source=Index, target=Index, time=int64_t, source_odd=int,
                   target_odd=int, tail=Index, head=Index)
    cdef int visit_roads(self, const int64_t[::1] roads, bint backward, bint store) except -1
    cdef inline void store(self, Index arc, Index head, int64_t time, Index road) noexcept
    cdef Index footprint(self) noexcept

@cython.final
cdef class Tree:
    cdef Graph graph
    cdef RadixHeap heap
    cdef readonly int64_t[::1] times
    cdef readonly int32_t[::1] parents
    cdef int32_t[::1] arcs

    @cython.locals(graph=Graph, heap=RadixHeap, node=Index, settled=Index, arc=Index, head=Index,
                   time=int64_t, later=int64_t)
    cpdef int grow(self, Index root, Index goal, bint through_traps) except -1
    cpdef time_to(self, Index node)
    cpdef list roads_between(self, Index root, Index goal)

@cython.locals(hops=Graph, arc=Index, tail=Index, head=Index, node=Index)
cpdef Graph contract(Tree tree, list kept, Index rooms, traps)

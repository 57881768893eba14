cimport cython
from libc.stdint cimport int32_t, int64_t

from statemaze.kernels.radix_heap cimport RadixHeap
from statemaze.traps cimport graph as graphs
from statemaze.traps.graph cimport Arcs, Graph

ctypedef Py_ssize_t Index

@cython.final
cdef class Dijkstra:
    cdef Graph graph
    cdef RadixHeap heap
    cdef int64_t work, work_due
    cdef readonly int64_t[::1] times
    cdef readonly int32_t[::1] parents
    cdef int32_t[::1] arcs

    @cython.locals(graph=Graph, heap=RadixHeap, too_long=int64_t, never=int64_t,
                   node=Index, arc=Index, head=Index, time=int64_t, later=int64_t)
    cpdef int run(self, Index root, Index goal, bint through_traps) except -1
    cpdef bint reaches(self, Index node) noexcept
    cpdef list roads_between(self, Index root, Index goal)
    @cython.locals(hops=Graph, arcs=Arcs, tail=Index, head=Index, node=Index)
    cpdef Graph contract(self, list kept, Index rooms, traps)

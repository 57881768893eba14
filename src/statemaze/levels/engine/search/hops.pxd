cimport cython
from libc.stdint cimport int64_t, uint8_t, uint64_t

from statemaze.kernels.bitset_pool cimport Bitset
from statemaze.kernels.radix_heap cimport RadixHeap
from statemaze.kernels.state_table cimport StateTable
from statemaze.levels.engine.search.lower_bound cimport LowerBound
from statemaze.levels.engine.search.moves cimport SearchTree
from statemaze.levels.engine.compile.stepper cimport Stepper
from statemaze.levels.engine.search.walks cimport Walks

ctypedef Py_ssize_t Index

cdef int ANY_WAY
cdef int64_t NO_KEY

@cython.final
cdef class HopSearch:
    cdef SearchTree tree
    cdef object is_reached
    cdef Stepper stepper
    cdef StateTable states
    cdef Walks walks
    cdef LowerBound bound
    cdef RadixHeap heap
    cdef int64_t[::1] costs
    cdef uint8_t[::1] is_open

    @cython.locals(stepper=Stepper, walks=Walks, state=Index, key=uint64_t, allowed=int,
                   source=Index, walk=Index, following=int64_t)
    cpdef list cheapest(self, int64_t ceiling)
    cdef bint is_wanted(self, uint64_t key) except -1
    @cython.locals(stepper=Stepper, bitset=Bitset)
    cdef int allowed_at(self, uint64_t key) except -2
    @cython.locals(stepper=Stepper, entered=Index, way=int, valuation=int64_t, bitset=Bitset,
                   after=Bitset)
    cdef inline int64_t hop(self, uint64_t key, Index walk) except -1
    @cython.locals(stepper=Stepper, tree=SearchTree, known=Index, state=Index, left=int64_t)
    cdef inline int relax(self, Index parent, uint64_t key, int64_t cost, int64_t ceiling) except -1
    @cython.locals(tree=SearchTree)
    cdef int checkpoint(self) except -1
    @cython.locals(stepper=Stepper, walks=Walks, legs=list, following=int64_t, key=uint64_t,
                   cell=Index, heading=int, ways=int, source=Index, best=Index, walk=Index)
    cdef list actions_to(self, Index state)

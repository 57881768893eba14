cimport cython
from libc.stdint cimport int32_t, uint8_t

from statemaze.kernels.adjacency cimport Adjacency
from statemaze.kernels.state_table cimport StateTable
from statemaze.levels.engine.search.moves cimport SearchTree
from statemaze.levels.engine.compile.stepper cimport Stepper

ctypedef Py_ssize_t Index

cdef int ACTIONS

@cython.final
cdef class StateGraph:
    cdef readonly SearchTree tree
    cdef readonly Index count, first_win
    cdef uint8_t[::1] is_won
    cdef int32_t[::1] successors

    @cython.locals(tree=SearchTree, stepper=Stepper, states=StateTable, state=Index, count=int,
                   action=int, move=int, following=Index)
    cpdef int explore(self, Index spare_bytes) except -1
    cdef int grow(self, Index count) except -1
    cdef Index state_bytes(self) except -1
    cpdef Adjacency predecessors(self)

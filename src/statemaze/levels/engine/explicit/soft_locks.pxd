cimport cython
from libc.stdint cimport int32_t, uint8_t

from statemaze.kernels.adjacency cimport Adjacency
from statemaze.kernels.throttle cimport Throttle
from statemaze.levels.engine.explicit.state_graph cimport StateGraph

ctypedef Py_ssize_t Index
ctypedef uint8_t[::1] Marks
ctypedef int32_t[::1] States

cdef unsigned int ACTIONS

@cython.locals(marks=Marks, queue=States, size=Index, state=Index)
cpdef winnable_states(StateGraph graph, Adjacency predecessors)
@cython.locals(ways_on=Marks, queue=States, size=Index, state=Index, action=Index)
cpdef Index nearest_soft_lock(StateGraph graph, Adjacency predecessors, Marks is_winnable) except -2
@cython.locals(throttle=Throttle, done=Index, state=Index, arc=Index, earlier=Index)
cdef int walk_back(Adjacency predecessors, Marks awaited, States queue, Index size) except -1

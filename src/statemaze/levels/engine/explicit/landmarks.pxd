cimport cython
from libc.stdint cimport int32_t, uint8_t, uint32_t

from statemaze.kernels.bitset_pool cimport Bitset, BitsetPool
from statemaze.kernels.throttle cimport Throttle
from statemaze.levels.engine.explicit.state_graph cimport StateGraph
from statemaze.levels.engine.compile.stepper cimport Stepper

ctypedef Py_ssize_t Index

cdef int ACTIONS, WAIT, UNSEEN, SETTLED, CHANGED

@cython.final
cdef class Landmarks:
    cdef StateGraph graph
    cdef BitsetPool bitsets
    cdef Throttle throttle
    cdef list things
    cdef Index state, step, ahead, behind
    cdef uint8_t[::1] is_winnable, status
    cdef int32_t[::1] bit_of
    cdef uint32_t[::1] entered

    @cython.locals(graph=StateGraph, bit=int, cell=Index, state=Index, common=Bitset)
    cpdef list find(self)
    @cython.locals(state=Index, stepper=Stepper, cell=Index, action=int, following=Index,
                   offer=Bitset, bit=int, common=Bitset)
    cdef int propagate(self) except -1
    cdef inline void change(self, Index state, Bitset entered) noexcept
    cdef inline int check_budget(self) except -1

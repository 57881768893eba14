cimport cython
from libc.stdint cimport int64_t

from statemaze.kernels.radix_heap cimport RadixHeap
from statemaze.kernels.state_table cimport StateTable
from statemaze.levels.engine.search_tree cimport SearchTree
from statemaze.levels.engine.stepper cimport Stepper

ctypedef Py_ssize_t Index
ctypedef int64_t[::1] Costs

@cython.locals(stepper=Stepper, states=StateTable, costs=Costs, heap=RadixHeap, state=Index,
               cost=int64_t, count=int, move=int, known=Index, following=Index, total=int64_t)
cpdef Index cheapest_win(SearchTree tree) except -2

cimport cython
from libc.stdint cimport uint64_t

from statemaze.kernels cimport bits
from statemaze.kernels.state_table cimport StateTable
from statemaze.levels.engine.search_tree cimport SearchTree
from statemaze.levels.engine.stepper cimport Stepper

ctypedef Py_ssize_t Index
ctypedef uint64_t[::1] Words

@cython.locals(stepper=Stepper, states=StateTable, seen=Words, state=Index, count=int, move=int,
               key=uint64_t, small_keys=uint64_t)
cpdef Index nearest(SearchTree tree, bytes is_watched, object is_wanted) except -2

"""States a judged problem in one file. The parser, the test cases and the replay are derived."""

from statemaze.core.compass import HEADINGS, STEPS, Cell, Heading, ahead, turned
from statemaze.problems.cells import Cells, Distances, Way
from statemaze.problems.fields import Number, Word
from statemaze.problems.grids import Grid, Icon, Look, NumberGrid
from statemaze.problems.lists import Lines, Row
from statemaze.problems.loading import load
from statemaze.problems.mistakes import Mistake, Slow, SpecialCase
from statemaze.problems.problem import Move, Problem, Solution, require
from statemaze.problems.searches import Search
from statemaze.problems.simulations import Simulation

__all__ = [
    "HEADINGS",
    "STEPS",
    "Cell",
    "Cells",
    "Distances",
    "Grid",
    "Heading",
    "Icon",
    "Lines",
    "Look",
    "Mistake",
    "Move",
    "Number",
    "NumberGrid",
    "Problem",
    "Row",
    "Search",
    "Simulation",
    "Slow",
    "Solution",
    "SpecialCase",
    "Way",
    "Word",
    "ahead",
    "load",
    "require",
    "turned",
]

"""Problems that ask how a process ends."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator

from statemaze.core.errors import BudgetError, InputError, quote, whole_number
from statemaze.core.progress import report
from statemaze.core.records import public_in
from statemaze.core.work import spend
from statemaze.problems.problem import Answer, Move, Problem, Solution, State

MAX_STEPS = 3_000_000
STEPS_PER_REPORT = 4096


@public_in("statemaze.problems")
class Simulation(Problem[State]):
    """A problem that has one move from each state, until it ends."""

    @abstractmethod
    def next_move(self, state: State) -> Move[State] | None:
        """Return what happens next, or None if the simulation has ended."""

    @abstractmethod
    def answer_for(self, state: State) -> Answer:
        """Return the answer, given the last state."""

    def solve(self, max_states: int | None = None) -> Solution:
        most = whole_number(
            MAX_STEPS if max_states is None else max_states, "max_states", 1, 2**100
        )
        state, names = self.first_state(), []
        while move := self.next_move(state):
            state = move.state
            names.append(move.name)
            spend(1)
            if len(names) >= most:
                raise BudgetError(most)
            if len(names) % STEPS_PER_REPORT == 0:
                report("steps", len(names))
        return Solution(self.answer_for(state), tuple(names))

    def replay(self, moves: Iterable[str]) -> Iterator[Move[State]]:
        state = self.first_state()
        for number, name in enumerate(moves, 1):
            if not (move := self.next_move(state)) or move.name != name:
                raise InputError(f"move {number:,}, {quote(name)}, is not what happens")
            yield move
            state = move.state

"""A problem as the commands `solve` and `show` know a puzzle."""

from typing import TYPE_CHECKING

from statemaze.core.errors import InputError
from statemaze.core.puzzle import Puzzle
from statemaze.problems.faults import blamed
from statemaze.problems.problem import AnyProblem, Solution
from statemaze.problems.searches import Search, plain_way, printed

if TYPE_CHECKING:
    from statemaze.core.scene import Scene


def puzzle_of(problem: type[AnyProblem]) -> Puzzle[AnyProblem, Solution]:
    return Puzzle(
        instance_type=problem,
        result_types=(Solution,),
        parse=blamed(problem, "check_limits", problem.parse),
        solve=blamed(problem, "rules", lambda case, max_states: case.solve(max_states)),
        verify=verify,
        scene=blamed(problem, "draw", _scene),
        witness_keys=("moves",),
    )


def verify(case: AnyProblem, solution: Solution) -> bool:
    """Say whether the moves are allowed by the plain rules, and lead to the answer."""
    if not isinstance(case, Search):
        return solution == case.solve()
    if not solution.has_route:
        return solution == Solution(printed(case, None), (), False) and not plain_way(case, None)
    try:
        moves = list(case.replay(solution.moves))
    except InputError:
        return False
    is_won = case.is_goal(moves[-1].state if moves else case.first_state())
    return is_won and solution.answer == printed(case, sum(move.cost for move in moves))


def _scene(case: AnyProblem, solution: Solution, _: int | None) -> "Scene":
    from statemaze.problems.scene import scene

    return scene(case, solution)

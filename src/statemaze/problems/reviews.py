"""Finds the faults in a problem's file that show only once its cases have been derived."""

from collections.abc import Collection
from random import Random

from statemaze.core.errors import InputError, quote, suggestion
from statemaze.core.words import in_a_list
from statemaze.problems.faults import ProblemFault, blamed, fault
from statemaze.problems.mistakes import Mistake, SpecialCase
from statemaze.problems.problem import AnyProblem, layout_of, members
from statemaze.problems.puzzle import verify
from statemaze.problems.searches import Search, plain_way, printed
from statemaze.problems.versions import free_mistakes, label


def check_generator(problem: type[AnyProblem]) -> None:
    try:
        for seed in range(30):
            blamed(problem, "generate", problem.generate)(Random(seed))
    except ProblemFault:
        raise
    except InputError as error:
        cause = f"{error.cause}. Write a class method `generate` that keeps them"
        raise fault(problem, "check_limits", cause) from None


def check_mistakes(problem: type[AnyProblem], unseen: Collection[str]) -> None:
    """Refuse a listed mistake that no case has shown."""
    for name in members(problem, Mistake):
        if label(name) in unseen:
            cause = (
                f"the mistake {name} changed no answer. If the rules do read self.{name}, add a "
                "small case that shows it to samples or extra_cases. If it only costs time or "
                "memory, make it Slow(...)"
            )
            raise fault(problem, name, cause)
    for name in members(problem, SpecialCase):
        if label(name) in unseen:
            cause = f"no case of the kind {name} was found; add a small one to extra_cases"
            raise fault(problem, name, cause)
    free = [*(mistake.name for mistake in free_mistakes(problem)), "every-route"]
    for name in problem.left_out:
        if name not in free:
            cause = f"there is no mistake {quote(name)} to leave out; {suggestion(name, free)}"
            raise fault(problem, "left_out", cause)


def unreached_limits(problem: type[AnyProblem], cases: Collection[AnyProblem]) -> str | None:
    """Say which sizes stay below half of their limit in every case, if any do."""
    layout, short = layout_of(problem), []
    for name in layout.sizes:
        largest, most = max(getattr(case, name) for case in cases), layout.fields[name].bounds[1]
        if isinstance(most, int) and 2 * largest < most:
            short.append(f"{name} is at most {largest:,} of {most:,}")
    if not short:
        return None
    return (
        f"in the fixed cases, {in_a_list(short)}, since larger random ones broke a limit. "
        "A program that fails only on large cases will pass, unless you add some in extra_cases"
    )


def check_quick_search(case: AnyProblem) -> None:
    """Refuse a `find_way` that disagrees with the plain rules on this case."""
    problem = type(case)
    if not isinstance(case, Search) or problem.find_way is Search.find_way:  # type: ignore[attr-defined]
        return
    way, solution = blamed(problem, "rules", plain_way)(case, None), case.solve()
    if solution.answer != (answer := printed(case, way and way.cost)):
        cause = f"find_way gives {solution.answer}, but the rules give {answer}"
    elif not verify(case, solution):
        cause = "the moves that find_way gives do not lead to its answer"
    else:
        return
    raise fault(problem, "find_way", f"{cause}, for the input {' / '.join(case.text.splitlines())}")


def too_large(problem: type[AnyProblem], case: str, states: int) -> InputError:
    cause = f"the rules take more than {states:,} states on a case ({case}). They may never end"
    if issubclass(problem, Search):
        cause += (
            ", or count time in a field that `counters` does not list. If not, lower the limits, "
            "or write a quicker find_way"
        )
    return fault(problem, "rules", cause)

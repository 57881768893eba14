"""How traps programs go wrong, and the mazes that tell the ways apart."""

from collections.abc import Iterator
from random import Random

from statemaze.core.judge_spec import Mistake, Probe
from statemaze.traps import cases
from statemaze.traps.cases import ROOMS, TIME, TRAPS, counter, renamed
from statemaze.traps.rules import Maze
from statemaze.traps.solver import solve


def mistakes() -> Iterator[Mistake[Maze]]:
    yield from _in_the_search()
    yield from _in_the_roads()
    yield from (each._replace(needs=lambda maze: maze.traps) for each in _in_the_traps())
    yield from _at_the_limits()


def _mazes(*drawings: str) -> list[Maze]:
    """Return each drawn maze with its roads in two orders, and its rooms numbered in two ways.

    "SA2 EA1" is a road from S to A that takes 2, and one from E to A that takes 1. S is the start,
    E is the end, and T, U and V are traps.
    """
    mazes = []
    for drawing in drawings:
        letters = sorted(set(filter(str.isalpha, drawing)))
        for rooms in letters, letters[::-1]:
            room = {letter: number for number, letter in enumerate(rooms, 1)}
            roads = [[room[word[0]], room[word[1]], int(word[2:])] for word in drawing.split()]
            traps = [room[letter] for letter in "TUV" if letter in room]
            mazes += [Maze(len(room), room["S"], room["E"], roads[::way], traps) for way in (1, -1)]
    return list(dict.fromkeys(mazes))


CORRIDORS = "SE3", "SA5 AE2", "SA2 AB3 BE4", "SA2 AB3 BC1 CA1 BE4"
# In each of these, two ways meet in M. The slower way loses its time on its first road or, in the
# third, on the road that enters M.
FEWER_ROADS_SLOWER = "SA9 AM1 SB1 BC1 CD1 DM1 ME1"
MORE_ROADS_SLOWER = "SA1 AM1 SB9 BC1 CM1 ME1"
SLOWER_QUEUED_FIRST = "SM9 SA1 AM1 ME1"
# An outdated entry for M leaves the queue before the end has entered it.
STALE_ENTRY = "SM5 SA1 AM1 MB9 BE1"
IN_ORDER = (*CORRIDORS, FEWER_ROADS_SLOWER, MORE_ROADS_SLOWER)
TRAP_TWICE = "ST1 AT2 AB3 TB4 TE5"
ROOM_TWICE = "SA1 AT2 AB1 TB1 TE4"
START_TWICE = "ST1 SB1 TB1 TE1"
# Both U and T have fired when the road from U to T is taken.
BOTH_FIRED = "ST1 AT1 AV1 BV1 BU1 UT9 TE1"
# Two branches from the start enter traps, and the best route passes no room twice. A program finds
# a false way through only if both branches change one shared table. The first road of each drawing
# begins the branch that is of no use.
BRANCHING = (
    "ST5 SU6 UT5 TE5 AU9 AE5",
    "ST6 SU5 UT6 TE5 AU9 AE7",
    "SU3 ST2 UT9 ET9 UE1",
    "SA1 ST2 AT1 TE1 BT5 BE5",
)


def _in_the_search() -> Iterator[Mistake[Maze]]:
    corridors, in_order = _mazes(*CORRIDORS), _mazes(*IN_ORDER)
    lowered, ending = _mazes(SLOWER_QUEUED_FIRST), _mazes("SE9 SA1 AE1")
    fans = [_fan(Random(seed)) for seed in range(12)]
    yield Mistake(
        "fewest-roads",
        "it finds the fewest roads, not the least time",
        [
            Probe(_mazes(FEWER_ROADS_SLOWER), corridors + _mazes(MORE_ROADS_SLOWER), True),
            Probe(corridors, _mazes("SE1", "SA1 AE1", "SA1 AB1 BE1"), fails_all=True),
        ],
    )
    yield Mistake(
        "search-order",
        "it does not take the quickest state first: its queue is ordered wrongly, or it goes "
        "depth first and keeps the first route",
        [
            Probe(_mazes(MORE_ROADS_SLOWER), corridors),
            Probe(
                fans, in_order + lowered + ending + [_fan(Random(seed), TIME) for seed in range(12)]
            ),
        ],
    )
    yield Mistake(
        "closed-when-queued",
        "a state is marked as visited when it is queued, before its least time is known",
        [Probe(lowered, in_order, fails_all=True)],
    )
    yield Mistake(
        "stops-when-end-is-queued",
        "it stops when the end is queued, before its least time is known",
        [Probe(ending, in_order + lowered, fails_all=True)],
    )
    stale = _mazes(STALE_ENTRY)
    yield Mistake(
        "stops-at-stale-entry",
        "it goes wrong when an old entry comes out of the queue: skip that entry, and go on",
        [Probe(stale, in_order + lowered + _mazes(STALE_ENTRY.replace("5", "99")), True)],
    )
    unlowered = [*in_order, *lowered, *ending, *stale, *fans]
    yield Mistake(
        "outdated-priority",
        "the queue loses its order when a queued state's time is lowered: it compares by a table "
        "of distances that changes under it, or keeps an old priority. Queue a new entry that "
        "holds its own time",
        [
            # The control has a slow direct road. It lowers the same times, but their order does not
            # matter.
            Probe([cases.lowering(Random(seed))], [cases.lowering(Random(seed), TIME), *unlowered])
            for seed in range(40)
        ],
    )


def _fan(rng: Random, direct: int = 49) -> Maze:
    """Return a maze that queues many rooms at once, of which one leads on. No time is lowered."""
    n = rng.randint(6, 16)
    start, end, onward, *rooms = rng.sample(range(1, n + 1), n)
    roads = [[start, end, direct], [start, onward, 47], [onward, end, 1]]
    roads += ([start, room, rng.randint(1, 99)] for room in rooms)
    rng.shuffle(roads)
    return Maze(n, start, end, roads)


def _in_the_roads() -> Iterator[Mistake[Maze]]:
    corridors = _mazes(*CORRIDORS)
    one_way = _mazes("SA2 AB3 BE4 BS1", "SA2 AE3 ES1")
    yield Mistake(
        "two-way-roads", "it takes a one-way road backward", [Probe(one_way, corridors, True)]
    )
    # In each list, the even mazes have the quicker parallel road first, and the odd ones have it
    # last.
    plain, turned = _mazes("SA1 AB1 AB5 BE1"), _mazes("ST1 AT1 AT5 AE1")
    in_turn = _mazes(SLOWER_QUEUED_FIRST, MORE_ROADS_SLOWER)
    yield Mistake(
        "last-parallel-road",
        "of parallel roads it keeps the last, not the quickest",
        [Probe(each[::2], each[1::2] + in_turn, fails_all=True) for each in (plain, turned)],
        needs=_has_parallel_roads,
    )
    yield Mistake(
        "first-parallel-road",
        "of parallel roads it keeps the first, not the quickest",
        [Probe(each[1::2], each[::2] + in_turn, fails_all=True) for each in (plain, turned)],
        needs=_has_parallel_roads,
    )
    yield Mistake(
        "opposite-roads",
        "it mixes up two roads that join the same rooms in opposite ways",
        [
            Probe(
                _mazes("SA1 AB5 BA1 BE1"),
                corridors + one_way + in_turn + _mazes("SA1 AB5 BC1 CA1 BE1"),
            ),
            Probe(
                _mazes("ST1 AT5 TA1 AE1"), _mazes("ST1 AT5 AE1", "ST1 AT5 TB1 BA1 AE1") + in_turn
            ),
        ],
        needs=_has_parallel_roads,
    )


def _has_parallel_roads(maze: Maze) -> bool:
    """Say whether two roads join the same two rooms, whichever way they point."""
    return len({frozenset(road[:2]) for road in maze.roads}) < len(maze.roads)


def _in_the_traps() -> Iterator[Mistake[Maze]]:
    corridors = _mazes(*CORRIDORS)
    once = _mazes("ST1 ET2", "SA1 AT2 BT3 BE4")
    by_a_room = BOTH_FIRED.replace("UT9", "CU4 TC5")
    closing, twice = _mazes("ST1 TE1 AT1 AE2"), _mazes(TRAP_TWICE)
    yield Mistake(
        "only-some-roads-turn",
        "entering a trap does not turn all its roads round: those into it and those out of it",
        [
            Probe(_mazes("ST1 ET1", "ST1 AT1 AB1 TB1 TE1"), corridors, fails_all=True),
            Probe(closing, corridors + once, fails_all=True),
        ],
    )
    yield Mistake(
        "end-in-one-setting",
        "it takes the end's time only with no trap fired: any setting of the traps will do",
        [Probe(once, corridors + twice, fails_all=True)],
    )
    # Entering T turns the road from T to E round. Walking to S and back into T would restore it,
    # but the road from S to T has turned round too, so there is no way back from S.
    bouncing = _mazes("ST1 TE1 AT1 AE9")
    yield Mistake(
        "far-end-of-a-road",
        "it takes a road into a fired trap as if it had not turned: "
        "the rooms at both its ends decide which way it points",
        [Probe(bouncing, corridors + once + closing, fails_all=True)],
    )
    closing += bouncing
    yield Mistake(
        "visited-per-room",
        "it never comes back to a trap to turn its roads back: it marks rooms as visited, not "
        "pairs of a room and the trap settings, or it lets a trap fire only once",
        [
            Probe(
                twice,
                corridors + once + closing + _mazes(TRAP_TWICE.replace("TE", "BE")),
                fails_all=True,
            )
        ],
    )
    yield Mistake(
        "road-between-two-traps",
        "it gets a road between two traps wrong: it is reversed while just one has fired",
        [
            Probe(_mazes("ST1 UT2 EU4"), once + closing + _mazes("ST1 AT1 AU1 EU1"), True),
            Probe(_mazes(BOTH_FIRED), twice + _mazes(by_a_room, *IN_ORDER, *BRANCHING), True),
        ],
    )
    room_twice, counters = _mazes(ROOM_TWICE), [counter(traps, 2, 1) for traps in (2, 3, 5)]
    yield Mistake(
        "state-forgets-traps",
        "its state holds too little of the trap settings, so it does not come back to a room "
        "often enough: keep a best time for each room and each setting of all the traps",
        [
            Probe(room_twice, once + twice + _mazes(*BRANCHING), fails_all=True),
            Probe(counters, once + twice + _mazes(BOTH_FIRED, START_TWICE, *BRANCHING)),
        ],
    )
    yield Mistake(
        "never-back-to-the-start",
        "it never comes back to the start, though a route may have to",
        [Probe(_mazes(START_TWICE), twice + room_twice, fails_all=True)],
    )
    yield Mistake(
        "shared-road-table",
        "the branches of the search share one table of reversed roads: a trap that one branch "
        "enters turns the roads for the others",
        [
            Probe(
                _mazes(drawing),
                [
                    *_mazes(drawing[4:], "ST1 UT2 EU4", MORE_ROADS_SLOWER, STALE_ENTRY),
                    *once,
                    *closing,
                ],
            )
            for drawing in BRANCHING
        ],
    )


def _at_the_limits() -> Iterator[Mistake[Maze]]:
    small, corridors = counter(4, 1, 1), _mazes(*CORRIDORS)
    apart = [renamed(small, [ROOMS - step * at for at in range(small.n)]) for step in (1, 32, 64)]
    few_in_a_row = [cases.traps_in_a_row(count) for count in (2, 3, 4)]
    yield Mistake(
        "most-traps",
        f"it fails only with many traps: it needs room for {TRAPS}, and for all their settings",
        [
            Probe(
                [cases.traps_in_a_row(TRAPS)],
                [*few_in_a_row, cases.chain(TRAPS + 2, 1), *corridors],
            )
        ],
        needs=lambda maze: len(maze.traps) > 4,
    )
    yield Mistake(
        "high-room-numbers",
        "it fails only when rooms have high numbers: an array is too small, or a trap's bit is "
        "chosen by its room and not by its place in the list of traps",
        [Probe(apart, [small, renamed(small, range(small.n, 0, -1), small.n), *corridors])],
        needs=lambda maze: maze.n > small.n,
    )
    yield Mistake(
        "small-infinity",
        "it fails when the answer is large: its infinity or its number type is too small",
        [
            Probe([cases.chain(ROOMS, TIME)], [cases.chain(ROOMS, 1), *corridors]),
            Probe([counter(8, 270, TIME)], [counter(8, 270, 2), *corridors]),
        ],
        needs=lambda maze: (walk := solve(maze)) and walk.answer > ROOMS,
    )

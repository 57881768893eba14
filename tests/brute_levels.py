"""Levels, straight from the specification. It reads a Level's fields and none of its methods."""

import functools
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple

from statemaze import InputError, levels

WAYS = {"north": (-1, 0), "east": (0, 1), "south": (1, 0), "west": (0, -1)}
BACK = {"north": "south", "south": "north", "east": "west", "west": "east"}


def plus(cell, way):
    return cell[0] + WAYS[way][0], cell[1] + WAYS[way][1]


def true(conditions, flags):
    return all((c.lstrip("!") in flags) != c.startswith("!") for c in conditions)


class State(NamedTuple):
    cell: tuple
    heading: str | None
    flags: frozenset  # without those of plates
    items: tuple
    seen: frozenset
    crates: frozenset
    patrols: tuple


class Play:
    """`objects` are the things of an editor's map: each has its own cell, its cells and a tile."""

    def __init__(self, level, objects=()):
        self.rules, self.scripts = level.rules, level.patrols
        self.names = {(r, c): n for r, row in enumerate(level.rows) for c, n in enumerate(row)}
        self.everything = {cell: level.tiles[name] for cell, name in self.names.items()}
        self.tiles = {c: tile for c, tile in self.everything.items() if tile.bump or not tile.wall}
        self.lanes = {cell for cell, tile in self.tiles.items() if not tile.bump}
        self.owners = {
            (cell, key): number
            for number, (_, cells, tile) in enumerate(objects)
            for cell in cells
            for key in ("pickup", "unlock")
            if getattr(tile, key)
        }
        self.ends = {
            cell: next(c for c, name in self.names.items() if name == tile.teleport and c != cell)
            for cell, tile in self.everything.items()
            if tile.teleport
        }
        self.has_goal = any(tile.goal for tile in self.everything.values())
        start = next((c for c, t in self.tiles.items() if t.start), self.rules.start)
        walkers = tuple((c, t.patrol, t.edge) for c, t in self.tiles.items() if t.patrol)
        items = tuple(sorted(i for i, n in self.rules.items.items() for _ in range(n)))
        patrols = walkers, (0,) * len(self.scripts)
        crates = frozenset(cell for cell, tile in self.everything.items() if tile.crate)
        flags = frozenset(self.rules.flags)
        self.start = State(start, self.rules.facing, flags, items, frozenset(), crates, patrols)

    def owner(self, cell, key):
        return key, self.owners.get((cell, key), cell)

    def flags(self, state):
        plates = [(tile.plate, cell) for cell, tile in self.everything.items() if tile.plate]
        bare = {flag for flag, cell in plates if cell not in state.crates}
        return state.flags | ({flag for flag, _ in plates} - bare)

    def has(self, counts, state):
        for item, least in counts.items():
            if least == "all":
                places = (cell for cell, tile in self.everything.items() if tile.pickup == item)
                least = self.start.items.count(item) + len(
                    {self.owner(c, "pickup") for c in places}
                )
            if state.items.count(item) < least:
                return False
        return True

    def advance(self, patrols):
        walkers = []
        for cell, way, edge in patrols[0]:
            if plus(cell, way) in self.lanes:
                cell = plus(cell, way)
            elif edge == "bounce":
                way = BACK[way]
            else:
                while plus(cell, BACK[way]) in self.lanes:
                    cell = plus(cell, BACK[way])
            walkers.append((cell, way, edge))
        return tuple(walkers), tuple(
            (t + 1) % len(s) for t, s in zip(patrols[1], self.scripts, strict=True)
        )

    def positions(self, patrols):
        scripted = [s[t] for t, s in zip(patrols[1], self.scripts, strict=True)]
        return [walker[0] for walker in patrols[0]] + scripted

    def push(self, state, cell, way):
        target = plus(cell, way)
        if target not in self.tiles or target in state.crates or target in self.ends.values():
            return None
        tile = self.tiles[target]
        bars = "needs holds unlock toll one_way no_turn slide once teleport bump no_crate"
        if any(getattr(tile, key) for key in bars.split()):
            return None
        if tile.hole and ("hole", target) not in state.seen:
            return state._replace(
                crates=state.crates - {cell}, seen=state.seen | {("hole", target)}
            )
        return state._replace(crates=state.crates - {cell} | {target})

    def move(self, state, way):
        """The state after steps 1 and 2 of a tick, or None."""
        cell, heading, flags, seen = state.cell, state.heading, self.flags(state), state.seen
        target, items = plus(cell, way), list(state.items)
        if target not in self.tiles:
            return None
        tile = self.tiles[target]
        for each in self.tiles[cell], tile:
            odd = len([flag for flag in each.reversed_by if flag in flags]) % 2
            if each.one_way and way != (BACK[each.one_way] if odd else each.one_way):
                return None
        if self.tiles[cell].no_turn and heading and heading != way:
            return None
        if not true(tile.needs, flags) or not self.has(tile.holds, state):
            return None
        if (tile.once and ("once", target) in seen) or (tile.hole and ("hole", target) not in seen):
            return None
        for item in filter(
            None, [self.owner(target, "unlock") not in seen and tile.unlock, tile.toll]
        ):
            if item not in items:
                return None
            items.remove(item)
        if tile.pickup and self.owner(target, "pickup") not in seen:
            items.append(tile.pickup)
        if target in state.crates and not (state := self.push(state, target, way)):
            return None
        used = {
            self.owner(target, key) for key in ("pickup", "unlock", "once") if getattr(tile, key)
        }
        flags = (state.flags | set(tile.sets)) - set(tile.clears)
        for flag in tile.toggles:
            flags ^= {flag}
        end = cell if tile.bump else self.ends.get(target, target)
        items = tuple(sorted(items))
        return State(end, way, flags, items, state.seen | used, state.crates, state.patrols)

    def slide(self, state):
        slide = self.tiles[state.cell].slide
        way = state.heading if slide is True else slide
        return (
            way if way and plus(state.cell, way) in self.lanes and self.move(state, way) else None
        )

    def won(self, state):
        if self.rules.open_ended:
            return state.cell == self.start.cell
        goal = self.tiles[state.cell].goal or not self.has_goal
        counts = true(self.rules.goal_needs, self.flags(state))
        return goal and counts and self.has(self.rules.goal_holds, state) and not self.slide(state)

    def ticks(self, state):
        """(action, next state, cost, cell entered) for each action that is play."""
        if self.won(state) and not self.rules.open_ended:
            return
        for action in [self.slide(state)] if self.slide(state) else [*WAYS, "wait"]:
            after, cost, entered = state, self.rules.wait, None
            if action != "wait":
                after, entered = self.move(state, action), plus(state.cell, action)
                if not after:
                    continue
                facing = state.heading
                turns = 0 if facing in (None, action) else 2 if facing == BACK[action] else 1
                cost = self.rules.step + self.tiles[entered].cost + turns * self.rules.turn
            patrols = self.advance(state.patrols)
            moves = list(zip(self.positions(state.patrols), self.positions(patrols), strict=True))
            meets = any(new == after.cell for _, new in moves)
            swaps = (after.cell, state.cell) in moves and not self.rules.swap_is_safe
            safe = self.tiles[after.cell].safe
            if not (meets or swaps) or (safe is not None and true(safe, self.flags(after))):
                yield action, after._replace(patrols=patrols), cost, entered


def audit(level, objects=()):
    """As `audit --json`, with the soft-lock's depth and a test of a way into it."""
    play = Play(level, objects)
    graph, depth, queue = {}, {play.start: 0}, [play.start]
    for state in queue:
        graph[state] = list(play.ticks(state))
        for _, after, _, _ in graph[state]:
            if after not in depth:
                depth[after] = depth[state] + 1
                queue.append(after)

    def cheapest(avoiding=()):
        order, done = count(), set()
        heap = [(0, next(order), play.start)]
        while heap:
            total, _, state = heappop(heap)
            if play.won(state):
                return total
            if state not in done:
                done.add(state)
                for _, after, cost, entered in graph[state]:
                    if entered not in avoiding:
                        heappush(heap, (total + cost, next(order), after))
        return None

    def settle(states, keep):
        while (kept := {state for state in states if keep(state, states)}) != states:
            states = kept
        return states

    hopeless = {state for state in graph if not play.won(state)}
    hopeless = settle(hopeless, lambda s, among: all(tick[1] in among for tick in graph[s]))
    locked = settle(hopeless, lambda s, among: any(tick[1] in among for tick in graph[s]))

    def follow(state, action):
        return next(tick[1] for tick in graph[state] if tick[0] == action)

    touched = {s[0] for s in graph} | {tick[3] for ticks in graph.values() for tick in ticks}
    things = objects or [(cell, [cell], tile) for cell, tile in play.everything.items()]
    special = [
        (cell, cells)
        for cell, cells, t in things
        if (t.pickup or t.unlock or t.sets or t.clears or t.toggles) and not level.rules.open_ended
    ]
    return {
        "answer": cheapest(),
        "depth": min((depth[state] for state in locked), default=None),
        "locks": lambda actions: functools.reduce(follow, actions, play.start) in locked,
        "unreached": sorted(set(play.tiles) - touched),
        "skippable": sorted({cell for cell, cells in special if cheapest(cells) is not None}),
    }


def random_level(rng):
    def some(choices):
        return rng.choices(choices, k=rng.randint(1, 2))

    flags, conditions, items, ways = ["x", "y"], ["x", "y", "!x", "!y"], ["i", "j"], list(WAYS)
    makers = {
        "goal": lambda: True,
        "cost": lambda: rng.randint(0, 5),
        "needs": lambda: some(conditions),
        **dict.fromkeys(["sets", "clears", "toggles", "reversed_by"], lambda: some(flags)),
        **dict.fromkeys(["pickup", "unlock", "toll"], lambda: rng.choice(items)),
        **dict.fromkeys(["one_way", "patrol"], lambda: rng.choice(ways)),
        **dict.fromkeys(["no_turn", "once"], lambda: True),
        "slide": lambda: rng.choice([True, True, *ways]),
        "safe": lambda: some(conditions)[1:],
        "edge": lambda: "wrap",
    }
    while True:
        height, width = rng.randint(1, 4), rng.randint(2, 4)
        tiles = {
            name: {key: makers[key]() for key in rng.sample(list(makers), rng.randint(1, 5))}
            for name in "abcdTUS"
        }
        tiles["S"] = {**rng.choice([{}, tiles["S"]]), "start": True}
        tiles["T"]["teleport"] = rng.choice("TTU")
        cells = rng.choices(".#abcd", [7, 1.5, 1, 1, 1, 1], k=height * width)
        fixed = "SG" + rng.choice(["", "", "T" + tiles["T"]["teleport"]])
        for name, at in zip(fixed, rng.sample(range(len(cells)), len(cells)), strict=False):
            cells[at] = name
        rows = ["".join(cells[at : at + width]) for at in range(0, len(cells), width)]
        rules = {
            "step": rng.choice([0, 1, 1, 1, 3]),
            "turn": rng.choice([0, 0, 2]),
            "wait": rng.choice([0, 1, 1, 4]),
            "facing": rng.choice([None, None, *ways]),
            "flags": some(flags)[1:],
            "items": {"i": rng.randint(0, 2)},
            "goal_needs": some(conditions)[1:],
            "swap_is_safe": rng.random() < 0.3,
        }
        script = [divmod(rng.randrange(len(cells)), width) for _ in range(rng.randint(1, 3))]
        try:
            return levels.Level(
                [row.rstrip("#") for row in rows], tiles, rules, [script][: rng.random() < 0.2]
            )
        except InputError:
            continue


def random_keys(rng):
    """Of both formats. The flags p and q are for plates."""
    conditions, items, ways = ["x", "!x", "p", "!p", "q"], ["i", "j"], list(WAYS)
    makers = {
        **dict.fromkeys(["bump", "hole", "no_crate", "once", "no_turn", "wall"], lambda: True),
        **dict.fromkeys(["needs", "safe"], lambda: [rng.choice(conditions)]),
        **dict.fromkeys(["sets", "toggles"], lambda: ["x"]),
        **dict.fromkeys(["pickup", "unlock", "toll"], lambda: rng.choice(items)),
        **dict.fromkeys(["one_way", "patrol"], lambda: rng.choice(ways)),
        "crate": lambda: True,
        "cost": lambda: rng.randint(1, 3),
        "holds": lambda: {rng.choice(items): rng.choice([0, 1, 2, "all"])},
        "plate": lambda: rng.choice("pq"),
        "reversed_by": lambda: [rng.choice("xp")],
        "slide": lambda: rng.choice([True, True, *ways]),
    }
    keys = rng.sample([*makers, "pickup", "pickup", "bump", "slide"], rng.randint(1, 3))
    return {key: makers[key]() for key in keys}


def random_rules(rng):
    counts = {rng.choice("ij"): rng.choice([1, 2, "all"])}
    endings = [{}, {"goal_needs": [rng.choice(["p", "p", "!p", "x"])]}, {"goal_holds": counts}]
    rules = {"turn": rng.choice([0, 0, 1]), "items": {"i": rng.randint(0, 2)}}
    return rules | rng.choice([*endings, {"open_ended": True}])


def random_crate_level(rng):
    while True:
        height, width = rng.choice([(1, 6), (2, 4), (2, 5), (3, 3), (3, 4), (3, 4)])
        tiles = {name: random_keys(rng) for name in "abcTU$po"}
        for name, keys in {"$": {"crate": True}, "p": {"plate": "p"}, "o": {"hole": True}}.items():
            tiles[name] = rng.choice([{}, {}, tiles[name]]) | keys
        tiles["T"]["teleport"] = rng.choice("TU")
        rules = random_rules(rng)
        cells = rng.choices(".#abc$po", [8, 0.5, 1, 1, 1, 0.7, 0.5, 0.7], k=height * width)
        goal = "G" if len(rules) == 2 or ("open_ended" not in rules and rng.random() < 0.5) else ""
        fixed = f"S$p{goal}" + rng.choice(["", "", "", "T" + tiles["T"]["teleport"]])
        for name, at in zip(fixed, rng.sample(range(len(cells)), len(cells)), strict=False):
            cells[at] = name
        start = cells.index("S")
        if start % width + 2 < width and cells[start + 1] not in "GTU":  # a push to begin with
            cells[start + 1] = "$"
            cells[start + 2] = rng.choice("poo.") if cells[start + 2] == "." else cells[start + 2]
        rows = ["".join(cells[at : at + width]) for at in range(0, len(cells), width)]
        try:
            return levels.Level(rows, tiles, rules)
        except InputError:
            continue

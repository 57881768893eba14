"""Levels, straight from the specification. It reads a Level's fields and none of its methods."""

import functools
from heapq import heappop, heappush
from itertools import count

from statemaze import InputError, levels

WAYS = {"north": (-1, 0), "east": (0, 1), "south": (1, 0), "west": (0, -1)}
BACK = {"north": "south", "south": "north", "east": "west", "west": "east"}


def plus(cell, way):
    return cell[0] + WAYS[way][0], cell[1] + WAYS[way][1]


def true(conditions, flags):
    return all((c.lstrip("!") in flags) != c.startswith("!") for c in conditions)


class Play:
    def __init__(self, level):
        self.rules, self.scripts = level.rules, level.patrols
        self.names = {(r, c): n for r, row in enumerate(level.rows) for c, n in enumerate(row)}
        self.tiles = {c: level.tiles[n] for c, n in self.names.items() if not level.tiles[n].wall}
        start = next((c for c, t in self.tiles.items() if t.start), self.rules.start)
        walkers = tuple((c, t.patrol, t.edge) for c, t in self.tiles.items() if t.patrol)
        items = tuple(sorted(i for i, n in self.rules.items.items() for _ in range(n)))
        patrols = walkers, (0,) * len(self.scripts)
        self.start = (
            start,
            self.rules.facing,
            frozenset(self.rules.flags),
            items,
            frozenset(),
            patrols,
        )

    def advance(self, patrols):
        walkers = []
        for cell, way, edge in patrols[0]:
            if plus(cell, way) in self.tiles:
                cell = plus(cell, way)
            elif edge == "bounce":
                way = BACK[way]
            else:
                while plus(cell, BACK[way]) in self.tiles:
                    cell = plus(cell, BACK[way])
            walkers.append((cell, way, edge))
        return tuple(walkers), tuple(
            (t + 1) % len(s) for t, s in zip(patrols[1], self.scripts, strict=True)
        )

    def positions(self, patrols):
        scripted = [s[t] for t, s in zip(patrols[1], self.scripts, strict=True)]
        return [walker[0] for walker in patrols[0]] + scripted

    def move(self, state, way):
        """The state after steps 1 and 2 of a tick, or None."""
        cell, heading, flags, items, seen, patrols = state
        target, items = plus(cell, way), list(items)
        if target not in self.tiles:
            return None
        tile = self.tiles[target]
        for each in self.tiles[cell], tile:
            odd = len([flag for flag in each.reversed_by if flag in flags]) % 2
            if each.one_way and way != (BACK[each.one_way] if odd else each.one_way):
                return None
        if self.tiles[cell].no_turn and heading and heading != way:
            return None
        if not true(tile.needs, flags) or (tile.once and target in seen):
            return None
        for item in filter(None, [target not in seen and tile.unlock, tile.toll]):
            if item not in items:
                return None
            items.remove(item)
        if tile.pickup and target not in seen:
            items.append(tile.pickup)
        if tile.pickup or tile.unlock or tile.once:
            seen |= {target}
        flags = (flags | set(tile.sets)) - set(tile.clears)
        for flag in tile.toggles:
            flags ^= {flag}
        if tile.teleport:
            [target] = [c for c, n in self.names.items() if n == tile.teleport and c != target]
        return target, way, flags, tuple(sorted(items)), seen, patrols

    def slide(self, state):
        slide = self.tiles[state[0]].slide
        way = state[1] if slide is True else slide
        return way if way and self.move(state, way) else None

    def won(self, state):
        goal = self.tiles[state[0]].goal and true(self.rules.goal_needs, state[2])
        return goal and not self.slide(state)

    def ticks(self, state):
        """(action, next state, cost, cell entered) for each action that is play."""
        if self.won(state):
            return
        for action in [self.slide(state)] if self.slide(state) else [*WAYS, "wait"]:
            after, cost, entered = state, self.rules.wait, None
            if action != "wait":
                after, entered = self.move(state, action), plus(state[0], action)
                if not after:
                    continue
                turns = 0 if state[1] in (None, action) else 2 if state[1] == BACK[action] else 1
                cost = self.rules.step + self.tiles[entered].cost + turns * self.rules.turn
            patrols = self.advance(state[5])
            moves = list(zip(self.positions(state[5]), self.positions(patrols), strict=True))
            meets = any(new == after[0] for _, new in moves)
            swaps = (after[0], state[0]) in moves and not self.rules.swap_is_safe
            safe = self.tiles[after[0]].safe
            if not (meets or swaps) or (safe is not None and true(safe, after[2])):
                yield action, (*after[:5], patrols), cost, entered


def audit(level):
    """As `audit --json`, with the soft-lock's depth and a test of a way into it."""
    play = Play(level)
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
                    if entered != avoiding:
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
    special = [
        c for c, t in play.tiles.items() if t.pickup or t.unlock or t.sets or t.clears or t.toggles
    ]
    return {
        "answer": cheapest(),
        "depth": min((depth[state] for state in locked), default=None),
        "locks": lambda actions: functools.reduce(follow, actions, play.start) in locked,
        "unreached": sorted(set(play.tiles) - touched),
        "skippable": sorted(cell for cell in special if cheapest(cell) is not None),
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

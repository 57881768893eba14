"""Random dungeons: a tree of rooms, in which each door's key or switch lies somewhere before it."""

import itertools
import json
import random

from statemaze.levels import Level, Rules, Tile

ARROWS = {(-1, 0): "^", (0, 1): ">", (1, 0): "v", (0, -1): "<"}


class Dungeon:
    """`doors` says how many of each kind there are; the kinds are the methods below."""

    def __init__(self, seed, side, doors, gems=0, shortcuts=0, loops=0, room=7, **rules):
        self.rng, self.room, self.pitch = random.Random(seed), room, room + 1
        self.rows = [["#"] * (side * self.pitch + 1) for _ in range(side * self.pitch + 1)]
        self.tiles = {"$": Tile(pickup="gem"), "crate": Tile(crate=True), "_": Tile(no_crate=True)}
        rooms = list(itertools.product(range(side), repeat=2))
        for cell in itertools.chain(*map(self.cells, rooms)):
            self.put(cell, ".")
        self.order, links = self.tree(rooms)
        kinds = [kind for kind, count in doors.items() for _ in range(count)]
        kinds += ["open"] * (len(links) - len(kinds))
        self.rng.shuffle(kinds)
        for number, (kind, (old, new)) in enumerate(zip(kinds, links, strict=True)):
            self.put(self.between(old, new), getattr(self, kind)(number, old))
        walls = [
            (a, b)
            for a, b in itertools.combinations(self.order, 2)
            if (b[0] - a[0], b[1] - a[1]) in ARROWS and (a, b) not in links
        ]
        for number, (old, new) in enumerate(self.rng.sample(walls, shortcuts + loops)):
            back = ARROWS[old[0] - new[0], old[1] - new[1]]
            self.put(self.between(old, new), back if number < shortcuts else "_")
        for name, where in ("S", self.order[0]), ("G", self.order[-1]):
            self.drop(name, where)
        for where in self.rng.choices(rooms, k=gems):
            self.drop("$", where)
        if gems:
            rules["goal_holds"] = {"gem": "all"}
        self.level = Level(self.rows, self.tiles, Rules(**rules))

    def tree(self, rooms):
        """Depth first, with a jump now and then."""
        order, links = [self.rng.choice(rooms)], []
        while len(order) < len(rooms):
            old = order[-1] if self.rng.random() < 0.7 else self.rng.choice(order)
            down, right = self.rng.choice(list(ARROWS))
            if (new := (old[0] + down, old[1] + right)) in rooms and new not in order:
                order.append(new)
                links.append((old, new))
        return order, links

    def open(self, number, old):
        return "."

    def key(self, number, old, item="key"):
        self.tiles |= {item: Tile(pickup=item), f"{item} door": Tile(unlock=item)}
        self.drop(item, old)
        return f"{item} door"

    def careless_key(self, number, old):
        self.key(number, self.earlier(number))
        return "key door"

    def own_key(self, number, old):
        return self.key(number, self.earlier(number), f"key {number}")

    def gate(self, number, old):
        flag = f"flag {number}"
        self.tiles |= {flag: Tile(sets=[flag]), f"gate {number}": Tile(needs=[flag])}
        self.drop(flag, self.earlier(number))
        return f"gate {number}"

    def toggle(self, number, old):
        need = self.rng.choice(["blue", "!blue"])
        self.tiles |= {"t": Tile(toggles=["blue"]), need: Tile(needs=[need])}
        self.drop("t", old)
        return need

    def toll(self, number, old):
        self.tiles |= {"coin": Tile(pickup="coin"), "toll": Tile(toll="coin")}
        for _ in range(3):
            self.drop("coin", old)
        return "toll"

    def crates(self, number, old):
        """Two crates, which cannot leave their room, and two plates that hold the gate open."""
        flag = f"plates {number}"
        self.tiles |= {flag: Tile(plate=flag), f"gate {number}": Tile(needs=[flag])}
        for name in "crate", "crate", flag, flag:
            self.drop(name, old)
        for down, right in ARROWS:
            row, column = self.between(old, (old[0] + down, old[1] + right))
            if self.rows[row][column] == ".":
                self.put((row, column), "_")
        self.open = lambda number, old: "_"
        return f"gate {number}"

    def earlier(self, number):
        return self.rng.choice(self.order[max(0, number - 5) : number + 1])

    def cells(self, room, margin=0):
        spans = (range(1 + margin, self.pitch - margin),) * 2
        top, left = (self.pitch * each for each in room)
        return [(top + row, left + column) for row, column in itertools.product(*spans)]

    def between(self, room, other):
        return tuple((a + b + 1) * self.pitch // 2 for a, b in zip(room, other, strict=True))

    def drop(self, name, room):
        free = [(r, c) for r, c in self.cells(room, 1) if self.rows[r][c] == "."]
        self.put(self.rng.choice(free), name)

    def put(self, cell, name):
        self.rows[cell[0]][cell[1]] = name

    def as_text(self):
        """A level file of the map and tiles, in which each name is one character."""
        names = sorted(self.tiles, key=len)
        letters = {name: name if len(name) == 1 else chr(0x100 + n) for n, name in enumerate(names)}
        rows = ["".join(letters.get(name, name) for name in row) for row in self.rows]
        lines = ["format = 2", "map = '''", *rows, "'''"]
        for name, tile in self.tiles.items():
            given = tile.given.items()
            lines += [
                f"tiles.'{letters[name]}'.{key} = {json.dumps(value)}" for key, value in given
            ]
        return "\n".join(lines)

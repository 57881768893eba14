"""Tiled maps and LDtk projects of any size, and a legend for them."""

import base64
import json
import random
import zlib

LEGEND = """format = 2
rules.empty = "floor"
[tiles]
wall.wall = true
spawn.start = true
exit.goal = true
coin.pickup = "coin"
mud.cost = 1
"""


def tiled(side, body):
    tileset = '<tileset firstgid="1"><tile id="0" type="wall"/></tileset>'
    return f'<map width="{side}" height="{side}" tilewidth="1" tileheight="1">{tileset}{body}</map>'


def tile_layer(packed):
    data = base64.b64encode(packed).decode()
    return f'<layer><data encoding="base64" compression="zlib">{data}</data></layer>'


def objects(*boxes):
    """A box is a class, a row, a column, a height and a width."""
    tags = (
        f'<object id="{number}" type="{name}" y="{y}" x="{x}" height="{height}" width="{width}"/>'
        for number, (name, y, x, height, width) in enumerate(boxes, 1)
    )
    return f"<objectgroup>{''.join(tags)}</objectgroup>"


def walls(side):
    """For each cell, 1 if it is a wall. The first row and the last column are open."""
    rng = random.Random(1)
    return [
        int(r and c < side - 1 and rng.random() < 0.2) for r in range(side) for c in range(side)
    ]


def ends(side):
    return ("spawn", 0, 0, 1, 1), ("exit", side - 1, side - 1, 1, 1)


def tiled_maze(side):
    gids = b"".join(gid.to_bytes(4, "little") for gid in walls(side))
    return tiled(side, tile_layer(zlib.compress(gids)) + objects(*ends(side)))


def tiled_with_objects(count):
    """Every wall is an object."""
    side = round((5 * count) ** 0.5)
    cells = (divmod(at, side) for at, is_wall in enumerate(walls(side)) if is_wall)
    return tiled(side, objects(*ends(side), *(("wall", *cell, 1, 1) for cell in cells)))


def tiled_with_coins(count):
    """Nearly every cell holds a coin, which is an object."""
    side = round(count**0.5) + 1
    coins = (("coin", *divmod(at, side), 0, 0) for at in range(1, count + 1))
    return tiled(side, objects(*ends(side), *coins)).replace(' height="0" width="0"', "")


def ldtk(levels, layers=()):
    return json.dumps({"defaultGridSize": 1, "defs": {"layers": layers}, "levels": levels})


def ldtk_maze(side):
    grid = {"__type": "IntGrid", "__identifier": "Walls", "layerDefUid": 1, "__gridSize": 1}
    grid |= {"__cHei": side, "__cWid": side, "intGridCsv": walls(side)}
    entities = [
        {
            "__identifier": name,
            "iid": name,
            "px": [x, y],
            "__pivot": [0, 0],
            "width": 1,
            "height": 1,
        }
        for name, y, x, _, _ in ends(side)
    ]
    things = {"__type": "Entities", "__identifier": "Things", "entityInstances": entities}
    level = {"identifier": "A", "pxWid": side, "pxHei": side, "worldX": 0, "worldY": 0}
    values = [{"value": 1, "identifier": "wall"}]
    return ldtk([level | {"layerInstances": [things, grid]}], [{"uid": 1, "intGridValues": values}])

"""Small LDtk projects, with the keys that its JSON documentation gives."""

import json

VALUES = {"#": 7, "~": 2}  # in another order than their definitions
LAYERS = [
    {
        "uid": 1,
        "intGridValues": [{"value": 7, "identifier": "Wall"}, {"value": 2, "identifier": None}],
    },
    {"uid": 2, "intGridValues": []},
]
ENTITIES = {"S": "Player", "G": "Exit", "k": "Key", "D": "Door"}
LEGEND = """format = 2
[tiles]
Wall.wall = true
2.cost = 5
Player.start = true
Exit.goal = true
Key.pickup = "key"
Door.unlock = "key"
Bridge.covers = true
Stairs.teleport = "{to}"
Lever.sets = ["{opens}"]
Gate.needs = ["{self}"]
"""


def entity(name, x, y, size=(16, 16), pivot=(0, 0), iid=None, **fields):
    return {
        "__identifier": name,
        "iid": iid or f"{name}-{x}-{y}",
        "px": [x, y],
        "__pivot": pivot,
        "width": size[0],
        "height": size[1],
        "fieldInstances": [{"__identifier": k, "__value": value} for k, value in fields.items()],
    }


def int_grid(rows, size=16, x=0, y=0):
    return {
        "__identifier": "Ground",
        "__type": "IntGrid",
        "__cHei": len(rows),
        "__cWid": len(rows[0]),
        "__gridSize": size,
        "__pxTotalOffsetX": x,
        "__pxTotalOffsetY": y,
        "layerDefUid": 1,
        "intGridCsv": [VALUES.get(symbol, 0) for row in rows for symbol in row],
    }


def level(name, text, *entities, x=0, y=0, depth=0, grid=None):
    rows = text.split()
    marked = [
        entity(ENTITIES[symbol], 16 * column, 16 * row, iid=f"{name}-{row}-{column}")
        for row, symbols in enumerate(rows)
        for column, symbol in enumerate(symbols)
        if symbol in ENTITIES
    ]
    things = {"__identifier": "Things", "__type": "Entities", "layerDefUid": 2}
    return {
        "identifier": name,
        "worldX": x,
        "worldY": y,
        "worldDepth": depth,
        "pxHei": 16 * len(rows),
        "pxWid": 16 * len(rows[0]),
        "layerInstances": [
            things | {"entityInstances": [*marked, *entities]},
            grid or int_grid(rows),
        ],
    }


def project(*levels, layout="Free", worlds=()):
    root = {"jsonVersion": "1.5.3", "defaultGridSize": 16, "defs": {"layers": LAYERS}}
    return json.dumps(root | {"worldLayout": layout, "levels": levels, "worlds": worlds})


def to(iid):
    return {"entityIid": iid, "layerIid": "", "levelIid": "", "worldIid": ""}

"""One small Tiled map, in every form that Tiled saves."""

import base64
import gzip
import json
import struct
import zlib

LEGEND = """format = 1
rules.start = [0, 0]
[tiles]
exit.goal = true
wall.wall = true
belt = { slide = "north", one_way = "east" }
"""
TILESET = """<tileset firstgid="1" name="t" tilewidth="10" tileheight="10" tilecount="4" {}>
<properties><property name="type" value="ignored"/></properties><image source="absent.png"/>
<tile id="1" type="exit"/><tile id="2" class="wall"/>
<tile id="3"><properties><property name="tint" type="color" value=""/>
<property name="type" value="belt"/></properties></tile></tileset>"""
JSON_TILESET = {
    "firstgid": 1,
    "tiles": [
        {"id": 1, "type": "exit"},
        {"id": 2, "class": "wall"},
        {"id": 3, "properties": [{"name": "type", "type": "string", "value": "belt"}]},
    ],
}
IDS = [1, 1, 1, 3, 0, 1, 4, 1, 2]
NAMES = ((" ", " ", " "), ("wall", "", " "), ("belt", " ", "exit"))
PACKERS = {"": bytes, "zlib": zlib.compress, "gzip": gzip.compress}


def packed(ids, compression):
    return base64.b64encode(PACKERS[compression](struct.pack(f"<{len(ids)}I", *ids))).decode()


def layer(ids, extra=""):
    data = f'<data encoding="csv">{",".join(map(str, ids))}</data>'
    return f'<layer name="L" width="3" height="3" {extra}>{data}</layer>'


def base64_layer(data, compression):
    return f'<layer><data encoding="base64" compression="{compression}">\n {data}\n</data></layer>'


def tmx(*layers, extra='orientation="orthogonal"', alignment=""):
    size = 'width="3" height="3" tilewidth="10" tileheight="10"'
    return f"<map {size} {extra}>{TILESET.format(alignment)}{''.join(layers)}</map>"


def tmj(*layers, tileset=JSON_TILESET):
    size = {"width": 3, "height": 3, "tilewidth": 10, "tileheight": 10}
    return json.dumps({**size, "tilesets": [tileset], "layers": layers})


FORMS = [
    tmx(layer(IDS)),
    tmx("<layer><data>" + "".join(f'<tile gid="{gid}"/>' for gid in IDS) + "</data></layer>"),
    *(tmx(base64_layer(packed(IDS, how), how)) for how in PACKERS),
    tmx("<imagelayer/><group><group>", layer(IDS, 'visible="0"'), "<imagelayer/></group></group>"),
    tmj({"type": "tilelayer", "data": IDS, "encoding": "csv"}, {"type": "imagelayer"}),
    tmj({"type": "group", "layers": [{"type": "tilelayer", "data": IDS}]}),
    *(
        tmj(
            {
                "type": "tilelayer",
                "data": packed(IDS, how),
                "encoding": "base64",
                "compression": how,
            }
        )
        for how in PACKERS
    ),
]


def infinite(x, y):
    """Two chunks and an object, of which the first chunk is at this column and row."""
    chunks = (
        f'<chunk x="{x}" y="{y}" width="2" height="1">{packed([1, 1], "zlib")}</chunk>'
        f'<chunk x="{x + 3}" y="{y + 1}" width="2" height="1">{packed([1, 2], "zlib")}</chunk>'
    )
    thing = f'<objectgroup><object type="wall" x="{10 * x + 45}" y="{10 * y}"/></objectgroup>'
    return tmx(base64_layer(chunks, "zlib"), thing, extra='infinite="1"')

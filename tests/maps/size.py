#!/usr/bin/env python3
"""Shows what a map of 1,000 by 1,000 tiles costs to load in each form, beside a `grid`.

Usage: tests/maps/size.py CAROM [NAME...]
"""

import base64
import gzip
import json
import random
import struct
import sys
import tempfile
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "limits"))
import growth  # noqa: E402

SIDE = 1000
TYPES = "ticks: 0\ntypes: {wall: {shape: {box: [16, 16]}}}\nobjects:\n"
FROM_FILE = "- map: {file: map, layers: {L: wall}}"

# Every cell is full, with one of 256 tiles flipped one of eight ways.
CHANCE = random.Random(1)
CELLS = [CHANCE.randint(1, 256) | CHANCE.randrange(8) << 29 for _ in range(SIDE * SIDE)]


def tmx(data, tiles=""):
    return FROM_FILE, (
        '<map orientation="orthogonal" tilewidth="16" tileheight="16">'
        f'<tileset firstgid="1" tilewidth="16" tileheight="16" tilecount="256">{tiles}</tileset>'
        f'<layer name="L" width="{SIDE}" height="{SIDE}">{data}</layer></map>')


def csv(cells):
    return ",".join(map(str, cells))


def ldtk(kind, **more):
    layer = {"__identifier": "L", "__type": kind, "__gridSize": 16, "__cWid": SIDE, "__cHei": SIDE}
    return FROM_FILE, json.dumps({"levels": [{"layerInstances": [{**layer, **more}]}]})


def grid():
    return f"- {{type: wall, grid: {{columns: {SIDE}, rows: {SIDE}, step: [16, 16]}}}}", ""


def rows():
    start = "- map:\n    cell: 16\n    legend: {x: wall}\n    rows: |\n"
    return start + f"      {'x' * SIDE}\n" * SIDE, ""


def tmx_csv(tiles=""):
    return tmx(f'<data encoding="csv">{csv(CELLS)}</data>', tiles)


def tmx_gzip():
    data = base64.b64encode(gzip.compress(struct.pack(f"<{len(CELLS)}I", *CELLS), 1)).decode()
    return tmx(f'<data encoding="base64" compression="gzip">{data}</data>')


def tmx_chunks():
    side, across = 20, SIDE // 20
    return tmx('<data encoding="csv">' + "".join(
        f'<chunk x="{i % across * side}" y="{i // across * side}" width="{side}" height="{side}">'
        f"{csv(CELLS[i * side**2:(i + 1) * side**2])}</chunk>"
        for i in range(across * across)) + "</data>")


def tmx_elements():
    return tmx("<data>" + "".join(f'<tile gid="{cell}"/>\n' for cell in CELLS) + "</data>")


def tmx_shapes_and_props():
    return tmx_csv("".join(
        f'<tile id="{i}"><properties><property name="p" type="int" value="{i}"/></properties>'
        f'<objectgroup><object><polygon points="0,16 16,16 16,{i / 20}"/></object></objectgroup>'
        "</tile>" for i in range(256)))


def tiled_json():
    layer = {"type": "tilelayer", "name": "L", "width": SIDE, "height": SIDE, "data": CELLS}
    return FROM_FILE, json.dumps({"tilewidth": 16, "tileheight": 16, "layers": [layer],
                                  "tilesets": [{"firstgid": 1, "tilecount": 256}]})


def ldtk_int_grid():
    return ldtk("IntGrid", intGridCsv=[cell % 8 + 1 for cell in CELLS])


def ldtk_tiles():
    return ldtk("Tiles", gridTiles=[
        {"px": [i % SIDE * 16, i // SIDE * 16], "src": [32, 48], "f": cell >> 30, "t": cell & 255,
         "d": [i], "a": 1} for i, cell in enumerate(CELLS)])


FORMS = [rows, tmx_csv, tmx_gzip, tmx_chunks, tmx_elements, tmx_shapes_and_props, tiled_json,
         ldtk_int_grid, ldtk_tiles]


def command(folder, form):
    entry, text = form()
    Path(folder, "map").write_text(text)
    Path(folder, form.__name__).write_text(TYPES + entry)
    return [sys.argv[1], "run", Path(folder, form.__name__), "--threads", "1"]


def main():
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    print("| Form | CPU seconds | Times a grid | Peak MB |\n|---|---|---|---|")
    for form in FORMS:
        if sys.argv[2:] and form.__name__ not in sys.argv[2:]:
            continue
        with tempfile.TemporaryDirectory() as folder:
            commands = [command(folder, grid), command(folder, form)]
            runs = [[growth.run(each) for each in commands] for _ in range(5)]
        (base, base_peak), (seconds, peak) = (min(column) for column in zip(*runs))
        print(f"| `{form.__name__}` | {seconds:.2f} | {seconds / base:.1f} | {peak:.0f} |",
              flush=True)
    print(f"| `grid` | {base:.2f} | 1 | {base_peak:.0f} |")


if __name__ == "__main__":
    main()

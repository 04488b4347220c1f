"""What the tests of maps share: small maps as text, and the objects that they make."""

import base64
import json
import struct
import subprocess

import support

OBJECTS = support.BUILD / "tests" / "maps" / "objects"
TYPES = "types: {a: {shape: {circle: 1}}, b: {shape: {circle: 2}}, c: {shape: {circle: 3}}}\n"
HORIZONTAL, VERTICAL, DIAGONAL, HEXAGONAL = 1 << 31, 1 << 30, 1 << 29, 1 << 28


def tileset(tiles="", more="", size=(16, 16), first=1):
    number = f'firstgid="{first}"' if first else ""
    return (f'<tileset {number} name="set" tilewidth="{size[0]}" tileheight="{size[1]}" '
            f'tilecount="4" columns="2" {more}>{tiles}</tileset>')


def shaped(*objects, id_=0, more=""):
    """A tile with collision shapes."""
    return f'<tile id="{id_}" {more}><objectgroup>{"".join(objects)}</objectgroup></tile>'


def layer(cells, name="L", more=""):
    """A tile layer of one row, in CSV."""
    return (f'<layer name="{name}" width="{len(cells)}" height="1" {more}>'
            f'<data encoding="csv">{",".join(map(str, cells))}</data></layer>')


def group(*objects, name="L", more=""):
    return f'<objectgroup name="{name}" {more}>\n' + "\n".join(objects) + "\n</objectgroup>"


def tmx(*parts, more='orientation="orthogonal"'):
    return ('<?xml version="1.0" encoding="UTF-8"?>\n'
            f'<map {more} width="3" height="2" tilewidth="16" tileheight="16">\n'
            + "\n".join(parts) + "\n</map>\n")


def tmj(*layers, tilesets=None, **more):
    plain = {"firstgid": 1, "name": "set", "tilewidth": 16, "tileheight": 16, "tilecount": 4}
    return json.dumps({"type": "map", "orientation": "orthogonal", "tilewidth": 16,
                       "tileheight": 16, "tilesets": tilesets or [plain], "layers": layers, **more},
                      indent=1)


def encode(cells, compress=bytes):
    return base64.b64encode(compress(struct.pack(f"<{len(cells)}I", *cells))).decode()


def zstd(data):
    """A frame of one block that is stored as it is, since Python has no zstd."""
    block = (len(data) << 3 | 1).to_bytes(3, "little")
    return b"\x28\xb5\x2f\xfd\xa0" + struct.pack("<I", len(data)) + block + data


def ldtk_layer(name, kind, size=16, **more):
    return {"__identifier": name, "__type": kind, "__cWid": 2, "__cHei": 2, "__gridSize": size,
            "intGridCsv": [], "gridTiles": [], "autoLayerTiles": [], "entityInstances": [], **more}


def ldtk_level(name, *layers):
    return {"identifier": name, "worldX": 512, "worldY": 256, "pxWid": 32, "pxHei": 32,
            "externalRelPath": None, "layerInstances": layers}


def ldtk(*levels, **more):
    values = [{"value": 1, "identifier": "rock"}, {"value": 2, "identifier": None},
              {"value": 5, "identifier": "lava"}]
    return json.dumps({"defs": {"layers": [{"identifier": "Grid", "intGridValues": values}],
                                "entities": [{"identifier": "Hero"}, {"identifier": "Boss"}]},
                       "levels": levels, **more})


def corners(thing, part=0):
    return sorted(map(tuple, thing["parts"][part]["points"]))


def box(left, top, right, bottom):
    return [(left, top), (left, bottom), (right, top), (right, bottom)]


def places(objects):
    return [(thing["type"], *thing["at"]) for thing in objects]


class TestCase(support.TestCase):
    def load(self, text, ticks=0, name="s.yaml"):
        """A scenario's `files`, `follow` and `objects`."""
        if text is not None:
            self.write(name, text)
        done = subprocess.run([OBJECTS, name, str(ticks)], **self._options({}))
        self.assertEqual(done.returncode, 0, done.stderr)
        return json.loads(done.stdout)

    def scenario(self, content, keys, name):
        self.write(name, content)
        return f"{TYPES}objects: [{{map: {{file: {name}, {keys}}}}}]"

    def made(self, content, keys="layers: {L: a}", name="m.tmx"):
        """The objects of a map's file."""
        return self.load(self.scenario(content, keys, name))["objects"]

    def refuses(self, text, place, *words, **options):
        """The first error begins with `place`, and holds each of `words`."""
        self.write("s.yaml", text)
        message = self.carom("run", "s.yaml", status=2, **options).stderr.split("\n")[0]
        self.assertTrue(message.startswith(place), message)
        for word in words:
            self.assertIn(word, message)

    def refuses_map(self, content, place, *words, keys="layers: {L: a}", name="m.tmx", **options):
        self.refuses(self.scenario(content, keys, name), place, *words, **options)

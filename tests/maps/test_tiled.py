"""Maps from Tiled. Cells are 16 by 16 throughout."""

import gzip
import json
import math
import zlib

import maps
import support
from maps import (DIAGONAL, HEXAGONAL, HORIZONTAL, TYPES, VERTICAL, box, corners, encode, group,
                  layer, places, shaped, tileset, tmj, tmx)

# No flip or turn maps it onto itself.
WEDGE = '<object x="1" y="2"><polygon points="0,0 8,0 0,4"/></object>'


def properties(**values):
    kinds = {bool: "bool", int: "int", float: "float", str: "string"}
    return "<properties>" + "".join(
        f'<property name="{name}" type="{kinds[type(value)]}" value="{str(value).lower()}"/>'
        for name, value in values.items()) + "</properties>"


class Layers(maps.TestCase):
    def test_every_encoding_in_both_formats(self):
        cells = [1, 0, 2 | HORIZONTAL, HEXAGONAL, 4 | HEXAGONAL, 0]
        packed = {"": bytes, "zlib": zlib.compress, "gzip": gzip.compress, "zstd": maps.zstd}
        xml = ['<data encoding="csv">\n' + ",\r\n".join(map(str, cells)) + "\n",
               "<data>" + "".join(f'<tile gid="{n}"/>\n' if n else "<tile/>" for n in cells)]
        xml += [xml[-1].replace('<tile gid="1"/>', '<tile gid="1"/><!-- <data><tile/> -->'),
                xml[-1].replace("<tile/>", "<tile gid='0'></tile>")]
        xml += [f'<data encoding="base64" compression="{name}">\n  {encode(cells, compress)}\n '
                for name, compress in packed.items()]
        lists = [{"data": cells}, {"data": [1.0, 0, 2 - HORIZONTAL, 0, 4, 0]}]
        lists += [{"encoding": "base64", "compression": name, "data": encode(cells, compress)}
                  for name, compress in packed.items()]
        texts = [tmx(tileset(), f'<layer name="L" width="3" height="2">{data}</data></layer>')
                 for data in xml]
        texts += [tmj({"type": "tilelayer", "name": "L", "width": 3, "height": 2, **data})
                  for data in lists]
        for text in texts:
            with self.subTest(text):
                self.assertEqual([corners(thing) for thing in self.made(text)],
                                 [box(0, 0, 16, 16), box(32, 0, 48, 16), box(16, 16, 32, 32)])

    def test_infinite_maps(self):
        chunks = [{"x": -2, "y": -1, "width": 2, "height": 1, "data": [0, 1]},
                  {"x": 40, "y": 7, "width": 1, "height": 2, "data": [0, 1]}]
        xml = "".join('<chunk x="{x}" y="{y}" width="{width}" height="{height}">0,1</chunk>'
                      .format(**chunk) for chunk in chunks)
        start = '<layer name="L" width="3" height="2"><data encoding="csv">'
        for text in (
            tmx(tileset(), f"{start}{xml}</data></layer>{start}</data></layer>",
                more='infinite="1"'),
            tmj({"type": "tilelayer", "name": "L", "chunks": chunks}, infinite=True),
        ):
            self.assertEqual(places(self.made(text)), [("a", -8, -8), ("a", 648, 136)])

    def test_offsets_add_up_and_hidden_things_are_made(self):
        self.write("m.tmx", tmx(
            tileset(), '<group offsetx="100" visible="0"><group offsetx="0.5" offsety="-20">',
            layer([1], more='offsety="3"'),
            group('<object x="1" y="2" visible="0"><point/></object>', more='offsetx="7"'),
            "</group></group>", layer([1])))
        made = self.load(TYPES + "objects: [{at: [0, 1000], map: {file: m.tmx, layers: {L: a}}}]")
        self.assertEqual(places(made["objects"]),
                         [("a", 108.5, 991), ("a", 108.5, 982), ("a", 8, 1008)])

    def test_only_what_is_named_is_made_and_the_nearest_name_wins(self):
        text = tmx(tileset('<tile id="1" type="Spike"/><tile id="2" class="Unused"/>'),
                   '<group name="G">', layer([1, 2]), layer([0, 0, 1], "M"), "</group>",
                   group('<object class="Spike"/>', '<object x="5"/>', name="O"))
        for keys, expected in (
            ("layers: {L: a}", [("a", 8), ("a", 24)]),
            ("layers: {G: b, L: a}", [("a", 8), ("a", 24), ("b", 40)]),
            ("classes: {Spike: c, Unused: b}", [("c", 24), ("c", 0)]),
            ("layers: {L: a, O: b}, classes: {Spike: c}",
             [("a", 8), ("c", 24), ("c", 0), ("b", 5)]),
            ("layers: {G: a, M: null}, classes: {Spike: null}", [("a", 8)]),
        ):
            with self.subTest(keys):
                self.assertEqual([place[:2] for place in places(self.made(text, keys))], expected)


class Tiles(maps.TestCase):
    def test_all_eight_flips_of_a_tile_that_is_not_square(self):
        for flags in range(8):
            points, (width, height) = [(1, 2), (9, 2), (1, 6)], (24, 40)
            if flags << 29 & DIAGONAL:
                points, width, height = [(y, x) for x, y in points], height, width
            if flags << 29 & HORIZONTAL:
                points = [(width - x, y) for x, y in points]
            if flags << 29 & VERTICAL:
                points = [(x, height - y) for x, y in points]
            with self.subTest(flags):
                made, = self.made(tmx(tileset(shaped(WEDGE), size=(24, 40)),
                                      layer([0, 1 | flags << 29])))
                self.assertEqual(made["at"], [24, 8])
                self.assertEqual(corners(made),
                                 sorted((16 + x, 16 - height + y) for x, y in points))

    def test_a_tile_with_no_shapes_is_its_cells_box_whatever_its_picture(self):
        tiles = '<tileoffset x="4" y="8"/>' + shaped("<object><point/></object>")
        made = self.made(tmx(tileset(tiles, size=(32, 32)), layer([1, 2])))
        self.assertEqual([corners(thing) for thing in made],
                         [box(0, 0, 16, 16), box(16, 0, 32, 16)])

    def test_shapes_go_where_the_picture_goes(self):
        whole = '<object width="32" height="16"/>'
        image = '<image source="absent.png" width="64" height="64"/></tile>'
        for tiles, more, expected in (
            ('<tileoffset x="4" y="-8"/>' + shaped(whole), "", box(4, -8, 36, 8)),
            (shaped(whole), 'tilerendersize="grid"', box(0, 0, 16, 16)),
            (shaped(whole), 'tilerendersize="grid" fillmode="preserve-aspect-fit"',
             box(0, 4, 16, 12)),
            (shaped(whole).replace("</tile>", image), "", box(0, -48, 32, -32)),
            (shaped(whole, more='x="8" y="8" width="32" height="20"').replace("</tile>", image), "",
             box(0, -4, 32, 12)),
        ):
            with self.subTest(tiles + more):
                made, = self.made(tmx(tileset(tiles, more, (32, 16)), layer([1])))
                self.assertEqual(corners(made), expected)

    def test_several_shapes_are_one_object(self):
        made, = self.made(tmx(tileset(shaped(
            '<object x="4" width="4" height="2" rotation="90"/>',
            '<object x="8" y="8" width="6" height="6"><ellipse/></object>')),
            layer([1 | HORIZONTAL])))
        self.assertEqual(corners(made), box(12, 0, 14, 4))
        self.assertEqual(made["parts"][1], {"radius": 3, "points": [[5, 11]]})

    def test_each_alignment_of_a_tile_object(self):
        names = "topleft top topright left center right bottomleft bottom bottomright unspecified"
        anchors = [(x, y) for y in (0, 5, 10) for x in (0, 20, 40)] + [(0, 10)]
        for name, (x, y) in zip(names.split(), anchors):
            with self.subTest(name):
                made, = self.made(tmx(tileset(more=f'objectalignment="{name}"'),
                                      group('<object gid="1" width="40" height="10"/>')))
                self.assertEqual(corners(made), box(-x, -y, 40 - x, 10 - y))

    def test_a_tile_object_is_stretched_then_flipped_then_turned_about_its_anchor(self):
        made, natural = self.made(tmx(tileset(shaped(WEDGE)), group(
            f'<object gid="{1 | HORIZONTAL}" x="100" y="50" width="32" height="48" rotation="90"/>',
            '<object gid="2"/>')))
        self.assertEqual(corners(made), [(130, 80), (142, 64), (142, 80)])
        self.assertEqual((made["at"], made["angle"]), ([124, 66], 90))
        self.assertEqual(corners(natural), box(0, -16, 16, 0))


class Objects(maps.TestCase):
    def one(self, text, entry="a"):
        made, = self.made(tmx(group(text)), f"layers: {{L: {entry}}}")
        return made

    def test_boxes_and_texts_turn_about_their_corner(self):
        for angle, expected in ((0, box(10, 20, 18, 24)), (90, box(6, 20, 10, 28)),
                                (180, box(2, 16, 10, 20)), (-90, box(10, 12, 14, 20))):
            for inside in ("", "<text>Hello</text>"):
                self.assertEqual(corners(self.one(
                    f'<object x="10" y="20" width="8" height="4" rotation="{angle}">{inside}'
                    "</object>")), expected)

    def test_round_things(self):
        self.assertEqual(self.one('<object width="8" height="8"><ellipse/></object>')["parts"],
                         [{"radius": 4, "points": [[4, 4]]}])
        self.assertEqual(self.one('<object width="4" height="10"><capsule/></object>')["parts"],
                         [{"radius": 2, "points": [[2, 2], [2, 8]]}])
        oval = corners(self.one('<object width="40" height="10"><ellipse/></object>'))
        self.assertEqual((len(oval), oval[0], oval[-1]), (32, (0, 5), (40, 5)))
        for x, y in oval:
            self.assertAlmostEqual(math.hypot(x / 20 - 1, y / 5 - 1), 1)

    def test_a_polyline_is_an_open_chain_of_any_length(self):
        made = self.one('<object x="5"><polyline points="0,0 9,0 9,0 9,9"/></object>')
        self.assertEqual([part["points"] for part in made["parts"]],
                         [[[5, 0], [14, 0]], [[14, 0], [14, 9]]])
        points = " ".join(f"{x},{x % 2}" for x in range(2000))
        self.assertEqual(len(self.one(f'<object><polyline points="{points}"/></object>')["parts"]),
                         1999)

    def test_a_polygon_that_crosses_itself_is_filled_loop_by_loop(self):
        made = self.one('<object><polygon points="0,0 8,8 8,0 0,8"/></object>')
        self.assertEqual([corners(made, 0), corners(made, 1)],
                         [[(4, 4), (8, 0), (8, 8)], [(0, 0), (0, 8), (4, 4)]])

    def test_a_polygon_that_touches_itself_is_edges_with_a_warning(self):
        made = self.one('<object><polygon points="0,0 8,0 8,8 4,0 0,8"/></object>')
        self.assertEqual([len(part["points"]) for part in made["parts"]], [2] * 5)
        self.assertIn("m.tmx:4:1: warning: this polygon touches",
                      self.carom("run", "s.yaml").stderr)

    def test_points_and_clicks_take_their_types_shape(self):
        for text in ('<object x="3" y="4"><point/></object>', '<object x="3" y="4"/>'):
            self.assertEqual(self.one(text, "b")["parts"], [{"radius": 2, "points": [[3, 4]]}])

    def test_an_entry_may_keep_its_types_shape_or_give_one(self):
        for shape, radius in (("type", 2), ("{circle: 7}", 7)):
            made = self.one('<object width="8" height="4"/>', f"{{type: b, shape: {shape}}}")
            self.assertEqual(made["parts"], [{"radius": radius, "points": [[4, 2]]}])

    def test_a_types_scale_and_angle_leave_a_drawn_shape_alone(self):
        self.write("m.tmx", tmx(group('<object width="8" height="4"/>', "<object/>")))
        drawn, point = self.load("types: {a: {shape: {circle: 1}, scale: 3, angle: 90}}\n"
                                 "objects: [{map: {file: m.tmx, layers: {L: a}}}]")["objects"]
        self.assertEqual(corners(drawn), box(0, 0, 8, 4))
        self.assertEqual((point["parts"][0]["radius"], point["angle"]), (3, 90))

    def test_a_name_is_taken_where_it_is_free(self):
        names = ("door", "door", "a", "any", "early", "late", "spawned", "clé")
        self.write("m.tmx", tmx(group(*(f'<object name="{name}"/>' for name in names))))
        made = self.load(TYPES + """objects:
        - {type: b, name: early}
        - map: {file: m.tmx, layers: {L: a}}
        - {type: b, name: late, owner: door}
        \nscript: [{tick: 5, spawn: {type: b, name: spawned}}]""")["objects"]
        self.assertEqual([thing["name"] for thing in made],
                         ["early", "door", *[None] * 6, "clé", "late"])
        self.assertEqual(self.one('<object name="x"/>', "{type: a, name: y}")["name"], "y")

    def test_properties_in_both_formats(self):
        expected = {"n": -3, "f": 0.5, "yes": 1, "no": 0, "stats.inner.hp": 9, "kept": 1}
        xml = properties(n=-3, f=0.5, yes=True, no=False, s="7").replace("</properties>", f"""
            <property name="link" type="object" value="12"/><property name="untyped" value="1"/>
            <property name="list" type="list"><item type="int" value="1"/></property>
            <property name="stats" type="class"><properties><property name="inner" type="class">
            {properties(hp=9, label="x")}</property></properties></property></properties>""")
        entry = "{type: a, props: {n: 1, kept: 1}}"
        self.assertEqual(self.one(f"<object>{xml}</object>", entry)["props"], expected)

        values = {"n": -3, "f": 0.5, "yes": True, "no": False, "s": "7",
                  "stats": {"inner": {"hp": 9, "label": "x"}}}
        listed = [{"name": name, "type": kind, "value": value} for (name, value), kind
                  in zip(values.items(), "int float bool bool string class".split())]
        for form in (values, listed + [{"name": "link", "type": "object", "value": 12}]):
            text = tmj({"type": "objectgroup", "name": "L", "objects": [{"properties": form}]})
            self.assertEqual(self.made(text, f"layers: {{L: {entry}}}")[0]["props"], expected)


class Files(maps.TestCase):
    def test_an_object_wins_over_its_template_and_that_over_its_tile(self):
        self.write("art/set.tsx", tileset(
            f'<tile id="1" type="Tile">{properties(p=1, q=1, r=1, s=1)}</tile>', first=None))
        self.write("art/t/coin.tx", '<template><tileset firstgid="7" source="../set.tsx"/><object '
                   f'name="coin" gid="8" width="8" height="4">{properties(q=2, r=2)}</object>'
                   "</template>")
        self.write("art/t/ring.tj", json.dumps(
            {"type": "template", "object": {"type": "Ring", "ellipse": True, "width": 6,
                                            "height": 6}}))
        first, second, ring = self.made(tmx(tileset(), group(
            f'<object template="art/t/coin.tx" x="5" width="2">{properties(r=3, s="x")}</object>',
            '<object template="art/t/coin.tx" gid="2" name="other"/>',
            '<object template="art/t/ring.tj"/>')), "layers: {L: a}, classes: {Tile: b, Ring: c}")
        self.assertEqual((first["type"], first["name"], first["props"], corners(first)),
                         ("b", "coin", {"p": 1, "q": 2, "r": 3}, box(5, -4, 7, 0)))
        self.assertEqual((second["type"], second["name"], second["props"]),
                         ("a", "other", {"q": 2, "r": 2}))
        self.assertEqual((ring["type"], ring["parts"]), ("c", [{"radius": 3, "points": [[3, 3]]}]))
        self.assertEqual(self.load(None)["files"], ["s.yaml", "m.tmx", "art/t/coin.tx",
                                                    "art/t/../set.tsx", "art/t/ring.tj"])

    def test_tilesets_of_each_kind_together(self):
        self.write("new.tsj", json.dumps({"type": "tileset", "tilecount": 1, "tiles": [
            {"id": 9, "class": "New", "image": "a.png", "imagewidth": 16, "imageheight": 16}]}))
        self.write("old.json", json.dumps({"tilewidth": 16, "tileheight": 16, "tilecount": 2,
                                           "tiles": {"0": {"type": "Old"}},
                                           "tileproperties": {"0": {"p": 1}, "1": {"p": 2}}}))
        made = self.made(tmx('<tileset firstgid="20" source="old.json"/>', tileset(),
                             '<tileset firstgid="5" source="new.tsj"/>', layer([4, 14, 20, 21])),
                         "layers: {L: a}, classes: {New: b, Old: c}")
        self.assertEqual([(thing["type"], thing["props"]) for thing in made],
                         [("a", {}), ("b", {}), ("c", {"p": 1}), ("a", {"p": 2})])

    def test_a_file_is_found_from_the_file_that_names_it(self):
        self.write("levels/m.tmx", tmx(tileset(), layer([1])))
        self.write("levels/one.yaml", TYPES + "objects: [{map: {file: m.tmx, layers: {L: a}}}]")
        self.assertEqual(self.load("include: levels/one.yaml")["files"],
                         ["s.yaml", "levels/one.yaml", "levels/m.tmx"])

    def test_paths_from_other_systems(self):
        self.write("Art/Cafe\u0301.TSX", tileset(first=None))
        self.made(tmx('<tileset firstgid="1" source="art\\caf\u00e9.tsx"/>', layer([1])))
        self.assertEqual(self.load(None)["files"][2], "Art/Cafe\u0301.TSX")

    def test_texts_from_other_systems(self):
        xml = tmx(tileset(), layer([0, 1], "Forêt"))
        listed = tmj({"type": "tilelayer", "name": "Forêt", "width": 2, "height": 1,
                      "data": [0, 1]})
        texts = [xml.replace("UTF-8", "ISO-8859-1").encode("latin-1"),
                 xml.replace("<map", '<!DOCTYPE map SYSTEM "absent.dtd">\n<map')]
        for text in (xml, listed):
            texts += ["\ufeff" + text, text.replace("\n", " \r\n"), text.encode("utf-16")]
        for text in texts:
            with self.subTest(text):
                self.assertEqual(places(self.made(text, "layers: {Forêt: a}")), [("a", 24, 8)])

    def test_a_batch_does_not_resume_after_a_tileset_changes(self):
        self.write("set.tsx", tileset(first=None))
        self.made(tmx('<tileset firstgid="1" source="set.tsx"/>', layer([1])))
        command = ("batch", "s.yaml", "--seeds", "2", "--ticks", "1", "-o", "rows.csv")
        self.carom(*command)
        self.carom(*command)
        self.write("set.tsx", tileset(shaped(WEDGE), first=None))
        self.assertIn("different batch", self.carom(*command, status=2).stderr)


class Paths(maps.TestCase):
    PATH = '<object name="patrol" x="10" rotation="90"><polyline points="0,0 5,0 5,-3"/></object>'

    def game(self, name, *objects):
        self.write("m.tmx", tmx(group(*objects, more='offsety="1"')))
        return (f"{TYPES}rules: [{{for: a, use: route, with: {{points: {name}}}}}]\n"
                "objects: [{type: a, at: [110, 1]}, {at: [100, 0], map: {file: m.tmx}}]")

    def test_a_route_follows_a_polyline_that_is_not_made(self):
        for ticks, at in ((5, [110, 6]), (20, [113, 6])):
            made, = self.load(self.game("patrol", self.PATH), ticks)["objects"]
            self.assertEqual(made["at"], at)

    def test_a_name_must_be_that_of_one_path(self):
        self.refuses(self.game("patorl", self.PATH), "s.yaml:2:", "did you mean 'patrol'")
        self.refuses(self.game("patrol", self.PATH, self.PATH), "s.yaml:2:", "m.tmx:4:1",
                     "m.tmx:5:1")
        self.refuses(self.game("patrol", '<object name="patrol"/>'), "s.yaml:2:", "a polyline")


if __name__ == "__main__":
    support.main()

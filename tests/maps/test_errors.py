"""A faulty map is refused with its file, the place and the cause."""

import gzip
import os
import zlib

import maps
import support
from maps import encode, group, layer, tileset, tmj, tmx


def data(text, more):
    tag = f"<data {more}>" if more else "<data>"
    return tmx(tileset(), f'<layer name="L" width="3" height="2">\n{tag}{text}</data></layer>')


class Errors(maps.TestCase):
    def test_missing_files(self):
        self.refuses(maps.TYPES + "objects: [{map: {file: no.tmx}}]", "s.yaml:2:24:",
                     "cannot read the map 'no.tmx'")
        self.refuses_map(tmx('<tileset firstgid="1" source="no.tsx"/>'), "m.tmx:3:1:",
                         "cannot read the tileset 'no.tsx'")
        self.refuses_map(tmx(group('<object template="no.tx"/>')), "m.tmx:4:1:", "template 'no.tx'")
        self.refuses_map(tmx(r'<tileset firstgid="1" source="C:\Users\me\a.tsx"/>'), "m.tmx:3:1:",
                         "relative path")

    def test_files_of_the_wrong_kind(self):
        os.mkfifo(self.folder / "pipe.tsx")
        self.refuses_map(tmx('<tileset firstgid="1" source="pipe.tsx"/>'), "m.tmx:3:", "regular")
        self.refuses_map(tmx('<tileset firstgid="1" source="m.tmx"/>'), "m.tmx:3:", "not a tileset")
        for content, words in ((tileset(), "a tileset, not a map"), ("", "empty"),
                               ("{}", "neither"),
                               ("<svg/>", "neither"), ("a: 1", "neither"), (b"\x89PNG", "UTF-8")):
            self.refuses_map(content, "m.tmx:", words)

    def test_a_map_in_place_of_a_scenario(self):
        for name, text in (("m.tmx", tmx()), ("m.json", tmj())):
            self.write(name, text)
            self.assertIn("'carom import'", self.carom("run", name, status=2).stderr)

    def test_maps_that_are_not_orthogonal(self):
        for name in ("isometric", "staggered", "hexagonal"):
            self.refuses_map(tmx(more=f'orientation="{name}"'), "m.tmx:2:1:", name)
            self.refuses_map(tmj(orientation=name), "m.tmx:3:17:", name)

    def test_layers_with_too_little_or_too_much(self):
        for count, words in ((5, "'L' is truncated: it has 5 of its 3 by 2"), (7, "more data"),
                             (999, "more data")):
            cells = [1] * count
            texts = [data(",".join(map(str, cells)), 'encoding="csv"'),
                     data('<tile gid="1"/>' * count, "")]
            texts += [data(encode(cells, compress), f'encoding="base64" compression="{name}"')
                      for name, compress in (("", bytes), ("zlib", zlib.compress),
                                             ("zstd", maps.zstd))]
            for text in texts:
                self.refuses_map(text, "m.tmx:5:1:", words)
            self.refuses_map(tmj({"type": "tilelayer", "name": "L", "width": 3, "height": 2,
                                  "data": cells}), "m.tmx:21:12:", words)

    def test_damaged_layers(self):
        for name, compress in (("zlib", zlib.compress), ("gzip", gzip.compress),
                               ("zstd", maps.zstd)):
            more = f'encoding="base64" compression="{name}"'
            self.refuses_map(data(encode([1] * 6, lambda raw: compress(raw)[:-3]), more),
                             "m.tmx:5:1:", "'L' is truncated")
            self.refuses_map(data(encode([1] * 6), more), "m.tmx:5:1:", "damaged")
        for text, more, words in (("1,1,1,1,x,1", 'encoding="csv"', "'x' in row 2, column 2"),
                                  ("1,4294967296", 'encoding="csv"', "not a tile id"),
                                  ("AA*A", 'encoding="base64"', "not base64"),
                                  ("", 'encoding="hex"', "hex"),
                                  ("", 'encoding="base64" compression="lzma"', "lzma")):
            self.refuses_map(data(text, more), "m.tmx:5:1:", words)

    def test_files_that_are_cut_short_or_malformed(self):
        xml = data("1,1,1,1,1,1", 'encoding="csv"')
        listed = tmj({"type": "tilelayer", "width": 2, "height": 1, "data": [1, 2]})
        self.refuses_map(xml[:xml.index("1,1")], "m.tmx:5:", "truncated", "<data>")
        self.refuses_map(xml.replace("</layer>", "</group>"), "m.tmx:5:", "not valid XML")
        self.refuses_map(listed[:listed.rindex("2")], "m.tmx:22:", "truncated")
        self.refuses_map(listed[:-1] + "?}", "m.tmx:26:1:", "not valid JSON")
        for stray in ("/* */", "'x': 1"):
            self.refuses_map(listed[:-1] + stray + "}", "m.tmx:26:1:", "not valid JSON")
        self.refuses_map(listed.replace("tilelayer", "TileLayer"), "m.tmx:17:", "'tilelayer'")
        self.refuses_map(listed + "}", "m.tmx:26:2:", "more follows")

    def test_unknown_tiles(self):
        self.refuses_map(tmx(tileset(), layer([1, 5 | maps.VERTICAL])), "m.tmx:4:",
                         "unknown tile id 5", "'L', at x 1, y 0", "'set' has no tile 4")
        self.refuses_map(tmx(layer([1])), "m.tmx:3:", "no tileset holds it")
        self.refuses_map(tmx(tileset(), group('<object gid="9"/>')), "m.tmx:5:1:", "tile id 9")
        self.refuses_map(tmx(tileset('<tile id="1"><image source="a.png"/></tile>'), layer([2, 1])),
                         "m.tmx:4:", "has no tile 0")

    def test_a_name_that_the_file_lacks_lists_those_that_it_has(self):
        text = tmx(*(group(f'<object type="Kind {n}"/>', name=f"Layer {n}") for n in range(60)))
        self.refuses_map(text, "s.yaml:2:", "m.tmx has no layer 'layer 7'",
                         "did you mean 'Layer 7'",
                         *(f"'Layer {n}'" for n in range(60)), keys="layers: {layer 7: a}")
        self.refuses_map(text, "s.yaml:2:", "no class 'x'", "'Kind 0', 'Kind 1'",
                         keys="classes: {x: a}")
        self.refuses_map(text, "s.yaml:2:", "is for an LDtk project", keys="level: One")

    def test_a_name_that_only_looks_the_same(self):
        self.refuses_map(tmx(tileset(), layer([1], "E\u0301te\u0301")), "s.yaml:",
                         "encodes an accent another way", keys="layers: {Été: a}")

    def test_lines_are_counted_through_a_layer_of_elements(self):
        self.refuses_map(data("<tile/>\n" * 5 + '<tile gid="x"/>', ""), "m.tmx:10:1:",
                         "not a tile id")

    def test_wrong_values(self):
        for text, words in (('<object x="1,5"/>', "'x' must be"), ('<object y="1e13"/>', "'y'"),
                            ('<object><polygon points="0,0 nan,1"/></object>', "point 2"),
                            ('<object><properties><property name="p" type="int" value="z"/>'
                             "</properties></object>", "'p' must be")):
            self.refuses_map(tmx(group(text)), "m.tmx:4:", words)

    def test_entities_are_never_read(self):
        self.write("secret", "L")
        self.write("names.dtd", '<!ENTITY name "L">')
        text = tmx(tileset(), layer([1], "&name;"))
        for declared in ('<!ENTITY name SYSTEM "secret">', '<!ENTITY name "L">'):
            self.refuses_map(text.replace("<map", f"<!DOCTYPE map [{declared}]><map"), "m.tmx:2:",
                             "may not declare XML entities")
        self.refuses_map(text.replace("<map", '<!DOCTYPE map SYSTEM "names.dtd"><map'), "s.yaml:",
                         "no layer 'L'")

    def test_check_goes_on_after_a_faulty_map(self):
        self.write("m.tmx", tmx(layer([1])))
        self.write("s.yaml", maps.TYPES + "objects: [{map: {file: m.tmx, layers: {L: z}}}]")
        problems = self.carom("check", "s.yaml", status=2).stderr
        self.assertIn("unknown type 'z'", problems)
        self.assertIn("unknown tile id 1", problems)


if __name__ == "__main__":
    support.main()

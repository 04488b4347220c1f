"""The limits on maps, under a memory cap."""

import os
import resource
import unittest
import zlib

import maps
import support
from maps import encode, group, shaped, tileset, tmj, tmx

slow = unittest.skipIf(support.SANITIZED, "too slow under a sanitizer")
full_size = unittest.skipUnless("CAROM_FULL_SIZE" in os.environ, "needs CAROM_FULL_SIZE=1")


def cap_memory(gibibytes=1):
    if not support.SANITIZED:
        resource.setrlimit(resource.RLIMIT_AS, (gibibytes << 30, gibibytes << 30))


def packed(width, height, cell=0, rows=None):
    stream, row = zlib.compressobj(1), cell.to_bytes(4, "little") * width
    data = b"".join(stream.compress(row) for _ in range(rows or height)) + stream.flush()
    return (f'<layer name="L" width="{width}" height="{height}"><data encoding="base64" '
            f'compression="zlib">{encode([], lambda _: data)}</data></layer>')


class Limits(maps.TestCase):
    def past(self, content, words, place="m.tmx:"):
        self.refuses_map(content, place, words, preexec_fn=cap_memory)

    def within(self, content):
        self.write("s.yaml", self.scenario(content, "layers: {L: a}", "m.tmx"))
        self.carom("matrix", "s.yaml", preexec_fn=lambda: cap_memory(4))

    @full_size
    def test_just_under_the_large_limits(self):
        self.within(tmx(tileset(), packed(5000, 4000, 1)))
        self.within(tmx(group("<object/>" * 999998)))
        self.within(tmj({"type": "objectgroup", "name": "L", "objects": []}, spare=[0] * 9999970))
        self.within(tmx(group()).ljust(1 << 28))

    def test_cells_are_counted_before_they_are_read(self):
        for width, height in ((8193, 8192), (4294967295, 4294967295)):
            self.past(tmx(f'<layer width="{width}" height="{height}"/>'), "limit of 67108864 cells")
        self.past(tmx(packed(1, 1), '<layer width="8192" height="8192"/>'), "limit of 67108864")

    @slow
    def test_as_many_cells_as_are_allowed(self):
        self.write("s.yaml", self.scenario(tmx(packed(8192, 8192)), "layers: {L: a}", "m.tmx"))
        self.carom("run", "s.yaml", preexec_fn=cap_memory)

    def test_no_more_is_decompressed_than_the_cells_hold(self):
        self.past(tmx(packed(1000, 1, rows=10000)), "more data than its 1000 by 1 cells")

    @slow
    def test_objects(self):
        self.past(tmx(tileset(), packed(5000, 4001, 1)), "limit of 20000000 objects", "s.yaml:")

    def test_nesting(self):
        def nested(depth):
            return tmx("<group>" * (depth - 3), group("<object/>"), "</group>" * (depth - 3))

        self.assertEqual(len(self.made(nested(256))), 1)
        self.past(nested(257), "limit of 256 deep")
        self.past(tmx("<unknown>" * 100000), "limit of 256 deep")
        self.past('{"layers":' + "[" * 100000, "limit of 256 deep")

    def test_the_size_of_files(self):
        os.truncate(self.write("big.tsx", ""), 1 << 28)
        self.past(tmx('<tileset firstgid="1" source="big.tsx"/>'), "limit of 256 MiB")

    @slow
    def test_elements_and_values(self):
        self.past(tmx(group("<object/>" * 1000000)), "limit of 1000000 elements")
        self.past(tmj().replace("[]", "[" + "{}," * 1000000 + "{}]"), "limit of 1000000 elements")
        self.past(tmj().replace("[]", "[" + "0," * 10000000 + "0]"), "limit of 10000000 values")

    @slow
    def test_copies_of_a_template_count(self):
        self.write("t.tx", f'<template><object><polyline points="{"1,2 " * 10000}"/></object>'
                   "</template>")
        self.past(tmx(group('<object template="t.tx"/>' * 1000)), "limit of 10000000 values",
                  "t.tx:")

    def test_properties_shapes_and_corners(self):
        def sample(kind, count):
            listed = "".join(f'<property name="p{n}" type="int" value="1"/>' for n in range(count))
            points = " ".join(f"{n},{n * n}" for n in range(count))
            return tmx(*{
                "properties": [group(f"<object><properties>{listed}</properties></object>")],
                "shapes": [tileset(shaped('<object width="1"/>' * count)), maps.layer([1])],
                "corners": [group(f'<object><polygon points="{points}"/></object>')],
            }[kind])

        for kind, limit in (("properties", 256), ("shapes", 256), ("corners", 1024)):
            self.within(sample(kind, limit))
            self.assertEqual(len(self.load(None)["objects"]), 1)
            self.past(sample(kind, limit + 1), f"limit of {limit}")

    def test_the_full_name_of_a_member(self):
        def named(length):
            return tmx(group('<object><properties><property name="a" type="class"><properties>'
                             f'<property name="{"b" * (length - 2)}" type="int" value="1"/>'
                             "</properties></property></properties></object>"))

        self.within(named(1024))
        self.past(named(1025), "limit of 1024 bytes")

    def test_what_import_makes_types_of(self):
        for count, status in ((2000, 0), (2001, 2)):
            classes = group(*(f'<object type="c{n}"/>' for n in range(count)))
            layers = "".join(group("<object/>", name=f"l{n}") for n in range(count))
            for content in (classes, layers):
                self.write("m.tmx", tmx(content))
                done = self.carom("import", "m.tmx", status=status, preexec_fn=cap_memory)
                self.assertEqual("limit of 2000" in done.stderr, status == 2)


if __name__ == "__main__":
    support.main()

"""The limits at which a file is refused, each just under and just over."""

import os

import capped
import support
from capped import DOT

HEAD = f"ticks: 1\ntypes: {{a: {DOT}}}\n"
GIBIBYTE = 1 << 30


def shaped(shape):
    return f"ticks: 1\ntypes: {{a: {{shape: {shape}}}}}\nobjects: [{{type: a}}]"


class Loading(capped.TestCase):
    def unread(self, value):
        """A scenario that holds any YAML at all: an include's expectations are only parsed."""
        self.write("b.yaml", f"expect: {value}")
        return HEAD + "include: b.yaml"

    def test_size_over(self):
        os.truncate(self.write("a.yaml", HEAD), GIBIBYTE + 1)
        self.refuses(None, "limit of 1 GiB")
        text = HEAD + "include: b.yaml"
        os.truncate(self.write("b.yaml", ""), GIBIBYTE - len(text) + 1)
        self.refuses(text, "a.yaml:3:10: the file, with its includes, is past the limit of 1 GiB")

    @capped.full_size
    def test_size_under(self):
        with open(self.folder / "a.yaml", "w") as file:
            file.write(HEAD.ljust(1023) + "\n")
            file.writelines("#" * 1023 + "\n" for _ in range(GIBIBYTE // 1024 - 1))
        self.assertEqual((self.folder / "a.yaml").stat().st_size, GIBIBYTE)
        self.accepts(None)

    def test_depth(self):
        self.accepts(self.unread("[" * 63 + "]" * 63))
        self.refuses(self.unread("[" * 64 + "]" * 64), "limit of 64 levels")
        self.refuses("[" * 100_000, "a.yaml:1:65: this is nested past the limit of 64 levels")
        self.refuses("- " * 100_000, "limit of 64 levels")

    def test_depth_through_aliases(self):
        def chain(length):
            return "[&n0 [], " + "".join(f"&n{i + 1} [*n{i}], " for i in range(length)) + "]"

        self.accepts(self.unread(chain(61)))
        self.refuses(self.unread(chain(62)), "limit of 64 levels")

    def test_include_depth(self):
        for depth in range(1, 17):
            self.write(f"{depth}.yaml", f"include: {depth + 1}.yaml")
        self.write("17.yaml", "")
        self.accepts(HEAD + "include: 2.yaml")
        self.refuses(HEAD + "include: 1.yaml", "16.yaml:1:10: includes are nested past the limit")

    def test_include_cycles(self):
        self.refuses(HEAD + "include: a.yaml", "a.yaml:3:10: this include makes a cycle")
        self.write("b.yaml", "include: link.yaml")
        (self.folder / "link.yaml").symlink_to("a.yaml")
        self.refuses(HEAD + "include: b.yaml", "b.yaml:1:10: this include makes a cycle")

    def test_aliases(self):
        ten_million = "&one 1, &many [" + "1, " * 9999 + "], " + "*many, " * 1000
        self.accepts(self.unread(f"[{ten_million}]"))
        self.refuses(self.unread(f"[{ten_million} *one]"), "limit of 10000000 nodes")

    def test_aliases_that_multiply(self):
        levels = "".join(f"- &n{i + 1} [{f'*n{i}, ' * 10}]\n" for i in range(30))
        self.refuses("objects:\n- &n0 x\n" + levels, "limit of 10000000 nodes")
        self.refuses(f"objects: [&long {'x' * 256_000}, {'*long, ' * 10_000}]", "limit of 10000000")

    def test_types(self):
        def types(count):
            return "ticks: 1\ntypes:\n" + "".join(f"  t{i}: {DOT}\n" for i in range(count))

        self.assertEqual(len(self.accepts(types(4096))["counts"]), 4096)
        self.refuses(types(4097), "a.yaml:4099:3: there are 4097 types, past the limit of 4096")

    def test_rules(self):
        def rules(count):
            return (HEAD + "objects: [{type: a, lifetime: 1}]\nrules:\n"
                    "- &rule {for: a, use: tally}\n" + "- *rule\n" * (count - 1))

        self.assertEqual(self.accepts(rules(65535))["counters"], {"score": 65535})
        self.refuses(rules(65536), "past the limit of 65535")

    def test_corners(self):
        def polygon(count, closed=False):
            corners = [[x, x * x] for x in range(count)] + [[0, 0]] * closed
            return shaped(f"{{polygon: {corners}}}")

        self.accepts(polygon(1024, closed=True))
        self.refuses(polygon(1025), "1025 corners, past the limit of 1024")

    def test_parts(self):
        self.accepts(shaped("[" + "{circle: 1}, " * 256 + "]"))
        self.refuses(shaped("[" + "{circle: 1}, " * 257 + "]"), "past the limit of 256")

    def test_parents(self):
        def chain(parents):
            nested = "".join(f"t{n}: {{shape: {{circle: 1}}, parts: [{{type: t{n + 1}}}]}}, "
                             for n in range(parents))
            return f"ticks: 1\ntypes: {{{nested}t{parents}: {DOT}}}\nobjects: [{{type: t0}}]"

        self.accepts(chain(16))
        self.refuses(chain(17), "past the limit of 16")

    def test_formulas(self):
        rule = HEAD + "objects: [{type: a}]\nrules: [{for: a, use: tally, if: '%s'}]"
        for fits, too_much, words in [
            ("(" * 63 + "1" + ")" * 63, "(" * 64 + "1" + ")" * 64, "limit of 64 deep"),
            ("-1" + "+1" * 511, "1" + "+1" * 512, "limit of 1024 terms"),
            ("1 +".ljust(65535) + "1", "1 +".ljust(65536) + "1", "limit of 65536 bytes"),
            ("owner." * 4 + "x", "owner." * 5 + "x", "at most 4"),
        ]:
            self.accepts(rule % fits)
            self.refuses(rule % too_much, words)

    def test_measures(self):
        def many(count):
            return HEAD + "measure:\n" + "".join(f"  m{n}: tick\n" for n in range(count))

        self.accepts(many(1000))
        self.refuses(many(1001), "limit of 1000 measures")

    def test_magnitudes(self):
        for form in ("objects: [{type: a, at: [-N, N]}]",
                     "objects: [{type: a, velocity: [0, N]}]",
                     "objects: [{type: a, shape: {circle: N}}]",
                     "objects: [{type: a, scale: N}]",
                     "objects: [{type: a, scatter: {count: 1, area: [0, 0, N, 1]}}]",
                     "world: {size: [N, 1]}",
                     "rules: [{between: [a, a], use: tally, within: N}]"):
            with self.subTest(form):
                self.accepts(HEAD + form.replace("N", "1e12"))
                self.refuses(HEAD + form.replace("N", "1000000000000.001"), "limit of 1e12")

    def test_magnitudes_that_multiply(self):
        self.accepts(HEAD + "objects: [{type: a, shape: {circle: 1e6}, scale: 1e6}]")
        self.refuses(HEAD + "objects: [{type: a, shape: {circle: 1e6}, scale: 1000001}]", "1e12")
        self.accepts(HEAD + "objects: [{type: a, grid: {rows: 11, step: [0, 1e11]}}]")
        self.refuses(HEAD + "objects: [{type: a, grid: {rows: 12, step: [0, 1e11]}}]", "1e12")

    def test_a_grid_whose_size_overflows(self):
        for side in (2**16, 2**32, 2**53 - 1):
            grid = f"{{columns: {side}, rows: {side}, step: [0, 0]}}"
            self.refuses(HEAD + f"objects: [{{type: a, grid: {grid}}}]", "limit on living objects")


if __name__ == "__main__":
    support.main()

"""Maps that are typed as text, the entries of any map, and `view`."""

import maps
import support
from maps import TYPES, places


def block(*rows, legend='"#": a, o: b', start="|"):
    """Its first row is line 8, and begins in column 7."""
    return (f"{TYPES}objects:\n- at: [100, 200]\n  map:\n    cell: [10, 20]\n"
            f"    legend: {{{legend}}}\n    rows: {start}\n"
            + "".join(f"      {row}\n" for row in rows))


class Rows(maps.TestCase):
    def objects(self, text, ticks=0):
        return self.load(text, ticks)["objects"]

    def test_objects_are_centred_in_their_cells_row_by_row(self):
        made = self.objects(block("#.o", " o#"))
        self.assertEqual(places(made),
                         [("a", 105, 210), ("b", 125, 210), ("b", 115, 230), ("a", 125, 230)])
        self.assertEqual([thing["parts"][0]["radius"] for thing in made], [1, 2, 2, 1])

    def test_the_legend_may_fill_space_and_dot_and_empty_others(self):
        self.assertEqual(places(self.objects(block(". x", legend='" ": a, .: b, x: null'))),
                         [("b", 105, 210), ("a", 115, 210)])

    def test_each_way_of_writing_gives_the_same(self):
        plain = block("#.o", "o.#")
        for text in (plain.replace("\n", "\r\n"), "\ufeff" + plain, plain.encode("utf-16"),
                     block("#.o  ", "o.# "), block("#.o", "o.#", "", "", start="|+"),
                     block(start='["#.o", "o.#"]'), block(start=r'"#.o\r\no.#"')):
            with self.subTest(text):
                self.assertEqual(self.objects(text), self.objects(plain))

    def test_a_character_is_one_cell_however_it_is_encoded(self):
        made = self.objects(block("\u2588e\u0301\u00e9\u2764\ufe0f\u2588",
                                  legend="\u2588: a, \u00e9: b, \u2764\ufe0f: c"))
        self.assertEqual([(kind, x) for kind, x, _ in places(made)],
                         [("a", 105), ("b", 115), ("b", 125), ("c", 135), ("a", 145)])

    def test_an_entry_holds_what_an_object_may(self):
        hero, sword, *row = self.objects(block("@/=", legend="""
          /: {type: b, owner: me, at: [1, 2], shape: {circle: 9}},
          "@": {type: a, name: me, team: red, props: {p: 4}, velocity: [1, 0]},
          =: {type: c, grid: {columns: 2, step: [3, 0]}}"""), ticks=2)
        self.assertEqual((hero["name"], hero["team"], hero["props"], hero["at"]),
                         ("me", "red", {"p": 4}, [107, 210]))
        self.assertEqual((sword["owner"], sword["at"], sword["parts"][0]["radius"]),
                         (1, [116, 212], 9))
        self.assertEqual(places(row), [("c", 125, 210), ("c", 128, 210)])

    def test_each_cell_scatters_its_own_way_about_itself(self):
        first, second = self.objects(
            block("**", legend='"*": {type: a, scatter: {count: 1, area: [-1, -1, 1, 1]}}'))
        self.assertAlmostEqual(first["at"][0], 105, delta=1)
        self.assertAlmostEqual(second["at"][0], 115, delta=1)
        self.assertNotEqual(first["at"][1], second["at"][1])

    def test_a_script_spawns_a_map_whose_names_any_action_may_use(self):
        text = TYPES + """script:
        - {tick: 3, set: me, at: [9, 9]}
        - tick: 2
          spawn: {at: [2, 0], map: {cell: 4, rows: ax, legend: {a: a, x: {type: b, name: me}}}}
        """
        self.assertEqual(self.objects(text, 1), [])
        self.assertEqual(places(self.objects(text, 2)), [("a", 4, 2), ("b", 8, 2)])
        self.assertEqual(places(self.objects(text, 3)), [("a", 4, 2), ("b", 9, 9)])

    def test_a_respawned_object_keeps_its_entrys_overrides(self):
        made = self.objects(block("#", legend='"#": {type: a, lifetime: 5, props: {p: 7}}')
                            + "rules: [{for: a, use: respawn, with: {delay: 1}}]\n"
                            + "script: [{tick: 9, spawn: {type: b, props: {p: 8}}}]", ticks=8)
        self.assertEqual([thing["props"] for thing in made], [{"p": 7}])

    def test_check_counts_only_the_entries_that_are_used_as_placed(self):
        self.write("s.yaml", block("#") + "rules: [{for: a, use: tally}, {for: b, use: tally}]")
        warnings = self.carom("check", "s.yaml").stderr
        self.assertIn("no 'b' is ever placed", warnings)
        self.assertNotIn("no 'a' is ever placed", warnings)


class Mistakes(maps.TestCase):
    def test_an_unknown_character(self):
        self.refuses(block("###", "#x#"), "s.yaml:9:8:", "'x' in row 2, column 2", "'#', 'o'")
        self.refuses(block("#\u00a0#"), "s.yaml:8:8:", "U+00A0")

    def test_the_ragged_row_is_the_one_that_is_blamed(self):
        self.refuses(block("###", "##", "###"), "s.yaml:9:9:", "ragged", "row 2 is 2", "are 3")
        self.refuses(block("####", "###", "###"), "s.yaml:8:11:", "row 1 is 4", "are 3")
        self.refuses(block("###", "####"), "s.yaml:9:11:", "row 2 is 4", "are 3")
        self.refuses(block("###", "", "###"), "s.yaml:9:", "row 2 is 0")

    def test_tabs(self):
        self.refuses(block("###", "\t###"), "s.yaml:9:7:", "tab in row 2")
        self.refuses(block() + "\t###\n\t###\n", "s.yaml:8:1:", "tab")
        self.refuses(block("###") + "\t###\n", "s.yaml:9:1:", "tab")

    def test_lines_that_yaml_would_join_or_drop(self):
        self.refuses(block("o.o", "o.o", start=">"), "s.yaml:7:", "rows: |")
        self.refuses(block("o.o", "o.o", start=""), "s.yaml:8:", "rows: |")
        self.refuses(block("###", "###", start=""), "s.yaml:7:", "rows: |")

    def test_a_first_row_that_begins_with_a_space(self):
        for rows in ((" o ", "###"), (" o ", "o.o"), (" o ", "o.o", "o.o"), ("   ", "###")):
            with self.subTest(rows):
                self.refuses(block(*rows), "s.yaml:9:7:", "begin the first with '.'")
        made = self.load(block(" o ", "###", start="|2") + "    # A comment.")["objects"]
        self.assertEqual(len(made), 4)

    def test_entries(self):
        for legend, words in (
            ("o: {type: a, name: me}", "more than one 'o'"),
            ("o: a, x: d", "unknown type 'd'"),
            ("o: a, xy: b", "one character"),
            ("o: {type: a, name: b}", "defined twice"),
            ("o: {map: {rows: x}}", "inside another map"),
            ("o: {type: a, name: n, grid: {}}", "cannot go with 'name'"),
        ):
            with self.subTest(legend):
                self.refuses(block("oo", legend=legend), "s.yaml:6:", words)

    def test_keys(self):
        for entry, words in (
            ("map: {}", "needs one of: rows, file"),
            ("map: {rows: a, file: b}", "cannot have both"),
            ("map: {rows: a, legend: {a: a}}", "needs 'cell'"),
            ("map: {rows: a, cell: [1, 0], legend: {a: a}}", "'cell' must be"),
            ("map: {rows: a, cell: 1, legend: {a: a}, layers: {}}", "goes with 'file'"),
            ("map: {rows: a, cell: 1, legend: {a: a}}, type: a", "only 'at'"),
            ("map: {rows: aa, cell: 1e12, legend: {a: a}}", "limit of 1e12"),
        ):
            with self.subTest(entry):
                self.refuses(f"{TYPES}objects: [{{{entry}}}]", "s.yaml:2:", words)


class View(maps.TestCase):
    GAME = block("o", legend="o: {type: a, name: hero}")

    def test_follow_names_an_object_and_passes_through_includes(self):
        self.assertIsNone(self.load(self.GAME)["follow"])
        self.write("game.yaml", self.GAME + "view: {follow: hero}")
        self.assertEqual(self.load("include: game.yaml")["follow"], "hero")
        self.assertIsNone(self.load("include: game.yaml\nview: {follow: null}")["follow"])

    def test_follow_refuses_what_is_no_object(self):
        self.refuses(self.GAME + "view: {follow: hreo}", "s.yaml:9:16:", "did you mean 'hero'")
        self.refuses(self.GAME + "view: {follow: a}", "s.yaml:9:16:", "a type, not an object")


if __name__ == "__main__":
    support.main()

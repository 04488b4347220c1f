"""The key `measure`, and carom run's --series and --plot."""

import json
from xml.etree import ElementTree

import support

# A red dart kills a bat in each of ticks 1 and 2.
HUNT = """
ticks: 3
types:
  bat: {shape: {circle: 1}, props: {size: 3}}
  dart: {shape: {circle: 1}, velocity: [10, 0], team: red}
objects:
  - {type: bat, at: [5, 0], grid: {columns: 2, step: [10, 0]}}
  - {type: dart}
rules:
  - {between: [dart, bat], use: damage}
  - {for: bat, use: tally, with: {counter: kills, by: team}}
"""

MEASURED = HUNT + """
measure:
  weight: sum(bat, size)
  ratio: count(bat) / count(bat)
  rarity: 1 / count(bat)
"""

SVG = "{http://www.w3.org/2000/svg}"


class Case(support.TestCase):
    def series(self, text, *flags, **options):
        self.write("a.yaml", text)
        return self.carom("run", "a.yaml", "--series", "-", *flags, **options).stdout

    def lines_of(self, name):
        """The colour of each stroke in an SVG file that is longer than a legend's sample."""
        paths = ElementTree.parse(self.folder / name).iter(SVG + "path")
        strokes = [(path.get("stroke") or path.get("style", ""), path.get("d")) for path in paths
                   if "none" in path.get("fill", "") or "fill:none" in path.get("style", "")]
        return [style for style, moves in strokes
                if float(moves.split()[-2]) - float(moves.split()[1]) > 30]


class Series(Case):
    def test_a_row_for_each_tick(self):
        self.assertEqual(self.series(MEASURED), "tick,weight,ratio,rarity\n0,6,1,0.5\n1,3,1,1\n"
                                                "2,0,,infinite\n3,0,,infinite\n")

    def test_by_default_each_count_and_each_counter_even_a_late_one(self):
        self.assertEqual(self.series(HUNT, "--ticks", 2),
                         "tick,bat,dart,kills,kills.red\n0,2,1,0,0\n1,1,1,1,1\n2,0,1,2,2\n")
        self.assertEqual(self.series("types: {}", "--ticks", 1), "tick\n0\n1\n")

    def test_measuring_changes_no_result(self):
        self.write("plain.yaml", HUNT)
        self.write("a.yaml", MEASURED)
        self.assertEqual(self.run_json("a.yaml", "--series", "a.csv", "--plot", "a.svg")["hash"],
                         self.run_json("plain.yaml")["hash"])

    def test_includes_and_settings_go_key_by_key(self):
        self.write("base.yaml", MEASURED)
        text = self.series("include: base.yaml\nmeasure: {time: tick, ratio: null, weight: 7}",
                           "--set", "measure.far=most(any, x)", "--ticks", 0)
        self.assertEqual(text, "tick,weight,rarity,time,far\n0,7,0.5,0,15\n")

    def test_a_stopped_run_replaces_nothing(self):
        self.write("a.yaml", MEASURED + "script: [{tick: 1, spawn: {type: bat}}]")
        for name in ("a.csv", "a.svg"):
            self.write(name, "old")
        self.carom("run", "a.yaml", "--series", "a.csv", "--plot", "a.svg", "--max-objects", 3,
                   status=3)
        self.assertEqual((self.read("a.csv"), self.read("a.svg")), ("old", "old"))
        self.assertEqual(self.read("a.csv.partial"), "tick,weight,ratio,rarity\n0,6,1,0.5\n")
        self.assertIn("<svg", self.read("a.svg.partial"))

    def test_bad_outputs(self):
        self.write("a.yaml", MEASURED)
        for flags, status, message in (
            ("--plot a.jpg", 2, ".png, .svg or .pdf"),
            ("--series a.yaml", 2, "also an input"),
            ("--series a.svg --plot ./a.svg", 2, "same place"),
            ("--series - --events -", 2, "same place"),
            ("--series /dev/full --ticks 1e9", 3, "No space left"),
        ):
            with self.subTest(flags):
                self.assertIn(message, self.carom("run", "a.yaml", *flags.split(),
                                                  status=status).stderr)


class Mistakes(Case):
    def test_check_finds_each_with_its_place(self):
        self.write("a.yaml", HUNT + "measure:\n  a: health\n  b: count(bta)\n  tick: 1\n"
                                    "  c: [1]\n  d: counter.kils\n  e: sum(bat, sise)\n  f:\n")
        done = self.carom("check", "a.yaml", "--json", status=2)
        found = map(json.loads, done.stdout.splitlines())
        expected = ["only the world", "did you mean 'bat'", "first column", "must be a formula",
                    "did you mean 'kills'", "did you mean 'size'", "must be a formula"]
        for line, (problem, message) in enumerate(zip(found, expected, strict=True), 13):
            self.assertEqual(problem["line"], line)
            self.assertIn(message, problem["message"])

    def test_a_list_is_no_map(self):
        self.write("a.yaml", HUNT + "measure: [count(bat)]")
        self.assertIn("{sick: count(infected)}", self.carom("run", "a.yaml", status=2).stderr)

    def test_the_limit(self):
        def many(count):
            return HUNT + "measure:\n" + "".join(f"  m{i}: {i} * tick\n" for i in range(count))

        self.assertTrue(self.series(many(1000), "--plot", "a.svg").endswith(",2994,2997\n"))
        self.write("a.yaml", many(1001))
        self.assertIn("limit of 1000 measures", self.carom("run", "a.yaml", status=2).stderr)


class Plots(Case):
    def test_each_measure_has_a_line_of_its_own_colour(self):
        self.series(HUNT + "measure: {a: tick, b: 2 * tick, c: 3 - tick}", "--plot", "a.svg")
        self.assertEqual(len(set(self.lines_of("a.svg"))), 3)

    def test_by_default_what_never_changes_has_no_line(self):
        self.series(HUNT, "--plot", "a.svg")
        self.assertEqual(len(self.lines_of("a.svg")), 3)

    def test_a_small_measure_gets_its_own_panel(self):
        def height(second):
            self.series(HUNT + f"measure: {{a: 100 * tick, b: {second}}}", "--plot", "a.png")
            return int.from_bytes((self.folder / "a.png").read_bytes()[20:24], "big")

        self.assertGreater(height("tick / 3"), height("50 * tick"))


if __name__ == "__main__":
    support.main()

"""carom batch: measures in its rows, over time, and as curves and heat maps."""

import math
import statistics
from xml.etree import ElementTree

import melee
import support
from melee import rows_of

MEASURES = ("--set", "measure={hurt: 'sum(fighter, 2 - health)', reds: count(red)}")

# Its measure is 10a + b² in every run.
DIALS = """
ticks: 0
types: {dot: {shape: {circle: 1}, props: {a: 0, b: 0}}}
objects: [{type: dot}]
measure: {m: 'sum(dot, 10 * a + b * b)'}
"""


class Measures(melee.TestCase):
    def alone(self, seed, *flags):
        return rows_of(self.carom("run", "melee.yaml", *MEASURES, *flags, "--seed", seed,
                                  "--series", "-").stdout)

    def test_a_row_sums_up_the_series_of_its_run(self):
        for row in rows_of(self.batch("melee.yaml", *MEASURES, "--seeds", "1..4").stdout):
            hurt = [float(tick["hurt"]) for tick in self.alone(row["seed"])]
            self.assertGreater(max(hurt), min(hurt))
            self.assertEqual(
                [float(row["hurt." + name]) for name in ("last", "least", "greatest", "peak-tick")],
                [hurt[-1], min(hurt), max(hurt), hurt.index(max(hurt))])
            self.assertAlmostEqual(float(row["hurt.mean"]), statistics.mean(hurt))

    def test_ticks_with_no_value_do_not_count(self):
        for form in "csv", "jsonl":
            done = self.batch("melee.yaml", "--ticks", 3, "--format", form, "--set",
                              "measure={some: 3 * tick / tick, none: 0 / 0, huge: 1 / tick}")
            self.assertEqual(self.batch("--merge", "-", input=done.stdout).stderr, done.stderr)
            if form == "csv":
                row, = rows_of(done.stdout)
        self.assertEqual([row[key] for key in ("some.mean", "some.peak-tick", "none.mean",
                                               "none.peak-tick", "huge.greatest")],
                         ["3", "1", "", "", "infinite"])

    def test_no_two_columns_have_one_name(self):
        header = self.batch("melee.yaml", "--set", "types.last={shape: {circle: 1}}",
                            "--set", "measure={alive: 1, counter: 2, k: 3}",
                            "--set", "rules.2.with={counter: k.mean}").stdout.split("\n")[0]
        self.assertEqual(len(set(header.split(","))), len(header.split(",")))
        for name in "alive.last", "measure.alive.last", "k.mean", "counter.k.mean":
            self.assertIn(name, header.split(","))

    def test_hide_leaves_out_only_what_it_names(self):
        flags = ("melee.yaml", *MEASURES, "--seeds", "1..9", "--series", "s.csv")
        whole, less = self.batch(*flags), self.batch(*flags, "--hide", "outcome,hurt,reds.mean,tik")
        for word in "wins", "hurt.least", "hurt.mean", "reds.mean":
            self.assertIn(word, whole.stderr)
            self.assertNotIn(word, less.stderr)
        self.assertIn("reds.last", less.stderr)
        self.assertRegex(less.stderr, "--hide: .*'tik'; did you mean 'tick'")
        self.assertEqual({row["measure"] for row in rows_of(self.read("s.csv"))}, {"reds"})
        self.assertEqual(less.stdout, whole.stdout)

    def check_series(self, *flags):
        runs = [self.alone(seed, *flags) for seed in range(1, 8)]
        self.batch("melee.yaml", *MEASURES, *flags, "--seeds", "1..7", "--series", "s.csv")
        rows = rows_of(self.read("s.csv"))
        for row in rows:
            tick = int(row["tick"])
            values = sorted(float(run[min(tick, len(run) - 1)][row["measure"]]) for run in runs)
            self.assertEqual([float(row[key]) for key in ("p5", "p25", "median", "p75", "p95")],
                             [values[math.ceil(7 * p) - 1] for p in (0.05, 0.25, 0.5, 0.75, 0.95)])
            self.assertEqual(int(row["running"]), sum(tick < len(run) for run in runs))
        self.assertEqual(int(rows[-1]["tick"]), max(map(len, runs)) - 1)
        self.assertLess(int(rows[-1]["running"]), 7)
        return [int(row["tick"]) for row in rows if row["measure"] == "hurt"]

    def test_the_series_is_the_percentiles_of_the_runs(self):
        self.assertEqual(self.check_series(), list(range(61)))

    def test_a_long_one_is_sampled(self):
        ticks = self.check_series("--ticks", 1101, "--set", "rules.blow.chance=0.07")
        self.assertEqual(ticks, [*range(0, 1101, 4), 1101])

    def test_the_series_is_the_same_on_any_threads_and_after_resuming(self):
        rows = self.batch(*melee.FLAGS, "--series", "one.csv", "--threads", 1).stdout
        self.write("r.csv", rows[:len(rows) // 2])
        self.batch(*melee.FLAGS, "--series", "two.csv", "--threads", 5, "-o", "r.csv")
        self.assertEqual((self.read("two.csv"), self.read("r.csv")), (self.read("one.csv"), rows))
        self.assertIn("\n3,kills.reds,0,11,0,0,0,0,0\n", self.read("one.csv"))

    def test_the_limits_of_a_series(self):
        for measures, runs in (32, 1000), (33, 1001):
            self.write("a.yaml", "ticks: 0\ntypes: {}\nmeasure:\n" +
                       "".join(f"  m{i}: {i}\n" for i in range(measures)))
            errors = self.batch("a.yaml", "--seeds", f"1..{runs}", "--series", "s.csv", "-q").stderr
            self.assertEqual([row["running"] for row in rows_of(self.read("s.csv"))], ["1000"] * 32)
            self.assertEqual(("first 32 measures" in errors, "first 1000 runs" in errors),
                             (measures > 32, runs > 1000))


class Plots(melee.TestCase):
    def shapes(self, *flags, flag="--plot"):
        """The style and the points of each path that is made of straight lines."""
        self.write("dials.yaml", DIALS)
        self.batch(*flags, flag, "p.svg")
        root = ElementTree.parse(self.folder / "p.svg").getroot()
        glyphs = {path for defs in root.findall(".//{*}defs") for path in defs.iter()}
        for path in root.findall(".//{*}path"):
            if path not in glyphs and "C" not in path.get("d"):
                numbers = [float(word) for word in path.get("d").split() if not word.isalpha()]
                yield (" ".join(value for key, value in path.items() if key != "d"),
                       list(zip(numbers[::2], numbers[1::2])))

    def test_one_number_is_a_curve_in_order_of_size(self):
        shapes = self.shapes("dials.yaml", "--vary", "types.dot.props.b=4,0,1", "--show", "m.last")
        (x0, y0), (x1, y1), (x4, y4) = next(
            points for style, points in shapes if "rgb(0%" in style and len(points) == 3)
        self.assertTrue(x0 < x4 and y0 > y4)
        self.assertAlmostEqual((x1 - x0) / (x4 - x0), 0.25, 2)
        self.assertAlmostEqual((y1 - y0) / (y4 - y0), 1 / 16, 2)

    def test_two_numbers_are_a_heat_map_that_is_lighter_where_it_is_higher(self):
        shapes = self.shapes("dials.yaml", "--vary", "types.dot.props.a=2,0,1",
                             "--vary", "types.dot.props.b=0,3", "--show", "m.last")
        cells = [(min(points)[0], -min(points)[1], float(style.split("%")[1].strip(", ")))
                 for style, points in shapes
                 if "%" in style and max(points)[0] - min(points)[0] == 200]
        greens = [green for _, _, green in sorted(cells)]
        self.assertEqual(len(cells), 6)
        self.assertEqual(greens, sorted(set(greens)))

    def test_each_median_has_a_band_about_it(self):
        shapes = list(self.shapes("melee.yaml", *MEASURES, "--seeds", "1..20", "--show", "hurt",
                                  flag="--plot-series"))
        band, median = (points for style, points in shapes if "rgb(0%" in style and len(points) > 6)
        heights = [[y for _, y in points] for points in (band, median)]
        self.assertLess(min(heights[0]), min(heights[1]) - 10)
        self.assertAlmostEqual(max(heights[0]), max(heights[1]), delta=1)  # both start at 0

    def test_outcomes_can_be_left_out(self):
        flags = ("melee.yaml", "--seeds", "1..9", "--vary", "types.red.health=1..3",
                 "--show", "kills")

        def curves(*extra):
            return sum("rgb(0%" in style and len(points) in (2, 3)
                       for style, points in self.shapes(*flags, *extra))

        self.assertGreater(curves(), 1)
        self.assertEqual(curves("--hide", "outcome"), 1)

    def test_a_batch_whose_runs_all_fail_is_still_drawn(self):
        self.batch("melee.yaml", "--vary", "ticks=1..3", "--max-objects", 1, "--plot", "a.svg",
                   "--plot-series", "b.svg", status=3)
        for name in "a.svg", "b.svg":
            ElementTree.parse(self.folder / name)


if __name__ == "__main__":
    support.main()

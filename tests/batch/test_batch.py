"""carom batch: its rows, statistics and plot."""

import json
import statistics
import struct
from xml.etree import ElementTree

import melee
import support
from melee import FLAGS, rows_of


class Rows(melee.TestCase):
    def test_the_columns(self):
        self.assertEqual(
            self.batch(*FLAGS).stdout.splitlines()[0],
            "seed,types.red.health,tick,outcome,kills,kills.blues,kills.reds,alive.red,alive.blue,"
            "other-counters,error,batch,run,plugins")

    def test_each_row_is_what_carom_run_gives(self):
        for row in rows_of(self.batch(*FLAGS).stdout)[::3]:
            run = self.run_json("melee.yaml", "--seed", row["seed"],
                                "--set", "types.red.health=" + row["types.red.health"])
            self.assertEqual(int(row["tick"]), run["tick"])
            self.assertEqual(row["outcome"], run.get("outcome") or "")
            for counter in ("kills", "kills.reds", "kills.blues"):
                self.assertEqual(float(row[counter]), run["counters"].get(counter, 0))
            for name, count in run["counts"].items():
                self.assertEqual(int(row["alive." + name]), count)

    def test_the_order_is_by_combination_and_then_by_seed(self):
        rows = rows_of(self.batch("melee.yaml", "--seeds", "9,2..3", "--vary", "ticks=1..2",
                                  "--vary", "world.size=[60, 60],[70,80]").stdout)
        self.assertEqual([(row["ticks"], row["world.size"], row["seed"]) for row in rows],
                         [(ticks, size, seed) for ticks in "12" for size in ("[60, 60]", "[70,80]")
                          for seed in "923"])

    def test_the_output_is_the_same_on_any_number_of_threads(self):
        flags = ("melee.yaml", "--seeds", "1..700", "--ticks", 5, "--threads")
        one, seven = self.batch(*flags, 1), self.batch(*flags, 7)
        self.assertEqual((one.stdout, one.stderr), (seven.stdout, seven.stderr))
        self.assertEqual(len(rows_of(one.stdout)), 700)

    def test_more_combinations_than_are_kept_loaded_or_summed_up(self):
        done = self.batch("-", "--vary", "types.red.health=1..501", "--ticks", 0,
                          "--set", "world.seed=5", input=melee.SCENARIO)
        self.assertEqual([(row["seed"], row["types.red.health"]) for row in rows_of(done.stdout)],
                         [("5", str(health)) for health in range(1, 502)])
        self.assertIn("501 combinations, of which the first 500 are shown", done.stderr)

    def test_json_lines_hold_the_same(self):
        rows = rows_of(self.batch(*FLAGS).stdout)
        objects = [json.loads(line) for line in self.batch(*FLAGS, "--json").stdout.splitlines()]
        self.assertEqual([each.pop("seed-text") for each in objects], [row["seed"] for row in rows])
        self.assertEqual([{key: "" if value is None else str(value) for key, value in each.items()}
                          for each in objects], rows)
        self.assertIs(objects[0]["types.red.health"], 1)

    def test_a_seed_survives_a_reader_that_has_only_doubles(self):
        seeds = [str(2**53 + 1), str(2**64 - 1)]
        for flags in ("--seeds", ",".join(seeds)), ("--vary", "world.seed=" + ",".join(seeds)):
            lines = self.batch("melee.yaml", "--json", "--ticks", 0, *flags).stdout.splitlines()
            self.assertEqual([json.loads(it, parse_int=float)["seed-text"] for it in lines], seeds)
            self.assertEqual([str(json.loads(it)["seed"]) for it in lines], seeds)

    def test_ranges_have_the_values_that_one_would_type(self):
        for text, values in {
            "0.1..0.9:0.1": "0.1 0.2 0.3 0.4 0.5 0.6 0.7 0.8 0.9",
            "-1..1:0.75": "-1 -0.25 0.5",
            "0..10:5,12..13,20": "0 5 10 12 13 20",
            "1e-3..3e-3:1e-3": "0.001 0.002 0.003",
            "2.5..2.5:1": "2.5",
        }.items():
            rows = rows_of(self.batch("melee.yaml", "--ticks", 0,
                                      "--vary", "types.red.props.k=" + text).stdout)
            self.assertEqual([row["types.red.props.k"] for row in rows], values.split())

    def test_an_error_names_the_flag_that_caused_it(self):
        for good, bad in ("--set", "--vary"), ("--vary", "--set"):
            for setting in "types.red.helth=1", "types.red.health=[", "rules.none.chance=1":
                errors = self.batch("melee.yaml", good, "ticks=1", bad, setting, status=2).stderr
                self.assertTrue(errors.startswith(f"{bad} {setting}: "), errors)
                self.assertNotIn(good, errors)

    def test_a_counter_with_no_column_is_not_lost(self):
        full = rows_of(self.batch(*FLAGS).stdout)
        done = self.batch(*FLAGS, "--counters", "kills.reds")
        self.assertEqual(
            [json.loads(row["other-counters"] or "{}").get("kills.blues", 0)
             for row in rows_of(done.stdout)], [int(row["kills.blues"]) for row in full])
        self.assertIn("--counters", done.stderr)

    def test_a_counter_cannot_take_another_columns_name(self):
        done = self.batch(*FLAGS, "--set", "rules.2.with={counter: tick}")
        self.assertIn(",tick,outcome,counter.tick,alive.red,", done.stdout)

    def test_a_failed_run_is_a_row_and_the_rest_go_on(self):
        done = self.batch("melee.yaml", "--vary", "objects.1.scatter.count=9,oops,4",
                          "--max-objects", 8, status=3)
        stopped, unloaded, played = rows_of(done.stdout)
        self.assertIn("limit", stopped["error"])
        self.assertIn("oops", unloaded["error"])
        self.assertEqual((stopped["kills"], unloaded["tick"], played["error"]), ("", "", ""))
        self.assertIn("2 of 3 runs failed", done.stderr)

    def test_users_text_stays_text(self):
        flags = ("melee.yaml", "--vary", r'until.1.outcome==1+1,"a,\"b\e"', "--set",
                 "until.1.is={min: 0}", "--set", "rules.2.with.counter=+k")
        done = self.batch(*flags)
        self.assertEqual([row["outcome"] for row in rows_of(done.stdout)],
                         ["'=1+1", r'a,"b\x1b'])
        self.assertIn(",'+k,", done.stdout)
        self.assertNotIn("\x1b", done.stdout + done.stderr)
        lines = self.batch(*flags, "--json").stdout.splitlines()
        self.assertEqual([json.loads(line)["outcome"] for line in lines], ["=1+1", 'a,"b\x1b'])

    def test_a_file_named_as_json_gets_no_csv(self):
        lines = self.batch("melee.yaml", "--json").stdout
        for name in "rows.jsonl", "rows.ndjson", "ROWS.JSON":
            with self.subTest(name):
                output = self.write(name, "")
                self.batch("melee.yaml", "-o", name)
                self.assertEqual(output.read_text(), lines)

    def test_bad_usage_plays_nothing(self):
        for flags, message in {
            "--seeds 5..1": "as in 1..5",
            "--seeds 1-5": "as in 1..1000",
            "--seeds 1..5,3": "3 twice",
            "--seeds 0..18446744073709551615": "limit",
            "--vary ticks": "--vary takes",
            "--vary ticks=1,,2": "empty value",
            "--vary ticks=1,1": "twice",
            "--vary ticks=0.5..2": "needs a step",
            "--vary ticks=1..2:0": "more than 0",
            "--vary ticks=2..1": "lower end first",
            "--vary ticks=0..1:1e-9": "limit of 1000000",
            "--series -": "both",
            "--series s.csv --shard 1/2": "not --shard",
            "--plot p.png --plot-series ./p.png": "both",
            "--vary ticks=1,2 --ticks 3": "override",
            "--vary types.red.helth=1,2": "health",
            "--shard 0/2": "from 1 to 2",
            "--shard 3/2": "from 1 to 2",
            "--plot p.gif": ".png",
            "--plot missing/p.png": "missing",
            "--plot p.png -o p.png": "both",
            "-o melee.yaml": "melee.yaml",
        }.items():
            with self.subTest(flags):
                done = self.batch("melee.yaml", *flags.split(), status=2)
                self.assertIn(message, done.stderr)
                self.assertEqual(done.stdout, "")
        self.assertEqual([path.name for path in self.folder.iterdir()], ["melee.yaml"])
        self.assertEqual(self.read("melee.yaml"), melee.SCENARIO)

    def test_a_full_disk_stops_it(self):
        self.assertIn("No space", self.batch(*FLAGS, "-o", "/dev/full", status=3).stderr)

    def test_a_closed_pipe_stops_it(self):
        process = self.start("batch", "melee.yaml", "--seeds", "1..1000000000")
        process.stdout.readline()
        process.stdout.close()
        self.assertEqual(process.wait(support.PATIENCE), 3)


class Statistics(melee.TestCase):
    def test_they_are_those_of_the_rows(self):
        done = self.batch("melee.yaml", "--seeds", "1..41")
        rows = rows_of(done.stdout)
        table = {line.split()[0]: line.split()[1:] for line in done.stderr.splitlines() if line}

        wins = sum(row["outcome"] == "red-wins" for row in rows)
        self.assertEqual(table["red-wins"][:2], [str(wins), f"{wins / 41:.1%}"])
        kills = sorted(int(row["kills"]) for row in rows)
        mean, reach = statistics.mean(kills), 2.021 * statistics.stdev(kills) / 41 ** 0.5
        table["kills"].remove("to")
        for shown, due in zip(table["kills"], (mean, mean - reach, mean + reach, kills[0], kills[2],
                                               kills[20], kills[38], kills[40]), strict=True):
            self.assertAlmostEqual(float(shown), due, delta=0.006)

    def test_show_and_quiet(self):
        errors = self.batch(*FLAGS, "--show", "alive.red,kils").stderr
        self.assertIn("\nalive.red ", errors)
        self.assertNotIn("alive.blue", errors)
        self.assertIn("did you mean 'kills'?", errors)
        self.assertEqual(self.batch(*FLAGS, "--quiet").stderr, "")

    def test_plots(self):
        for name in ("p.png", "p.svg", "p.pdf"):
            self.batch(*FLAGS, "--set", "name=<a&b>", "--plot", name)
        self.batch(*FLAGS, "--show", "kills", "--plot", "small.png")
        heights = [struct.unpack(">I", (self.folder / name).read_bytes()[20:24])[0]
                   for name in ("small.png", "p.png")]
        self.assertLess(*heights)
        self.assertTrue((self.folder / "p.pdf").read_bytes().startswith(b"%PDF"))
        self.assertTrue(ElementTree.parse(self.folder / "p.svg").getroot().tag.endswith("svg"))

    def test_the_bars_are_as_long_as_the_rates(self):
        rows = rows_of(self.batch(*FLAGS, "--plot", "p.svg").stdout)
        counts = [sum(row["outcome"] == "blue-wins" for row in half)
                  for half in (rows[:11], rows[11:])]
        self.assertGreater(sum(counts), 0)
        bars = [shape.get("d").split() for shape in ElementTree.parse(self.folder / "p.svg").iter()
                if "rgb(94.117647%" in shape.get("style", "") + shape.get("fill", "")]
        self.assertEqual([round((float(bar[4]) - float(bar[1])) / 206 * 11) for bar in bars],
                         [count for count in counts if count])


if __name__ == "__main__":
    support.main()

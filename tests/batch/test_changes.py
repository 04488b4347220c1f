"""carom batch while its files and plugins change, and with rows that version 1.0 stored."""

import os
import shutil

import melee
import support
from melee import rows_of

RELEASED = support.SOURCE / "tests" / "released"
LUA = (support.BUILD / "plugins" / "lua" / "carom-lua.so").exists()


class Files(melee.TestCase):
    def check_that_it_plays_what_it_loaded(self, files):
        """Each file has a 7 that decides the rows."""
        # So long that the pipe is full, and the batch waits, well before the 256th combination.
        flags = ("top.yaml", "--vary", "types.dot.props.k=1..600", "--threads", 1, "--quiet",
                 "--counters", "n" * 4000, "--json")
        for name, text in files.items():
            self.write(name, text)
        whole = self.batch(*flags).stdout

        for change in (lambda name: self.write(name, files[name].replace("7", "9")),
                       lambda name: (self.folder / name).unlink()):
            for name, text in files.items():
                self.write(name, text)
            process = self.start("batch", *flags)
            first = process.stdout.readline()
            for name in files:
                change(name)
            self.assertTrue(first + process.stdout.read() == whole)
        return whole

    def test_a_scenario_its_include_and_its_map(self):
        whole = self.check_that_it_plays_what_it_loaded({
            "top.yaml": "include: [base.yaml]\nticks: 7\nmeasure: {at: 'sum(dot, x + health)'}\n"
                        "objects: [{map: {file: a.tmx, layers: {L: dot}}}]",
            "base.yaml": "types: {dot: {shape: {circle: 1}, health: 700}}",
            "a.tmx": '<map orientation="orthogonal" width="1" height="1" tilewidth="8" '
                     'tileheight="8"><objectgroup name="L"><object id="1" x="70" y="0"><point/>'
                     '</object></objectgroup></map>',
        })
        self.assertEqual(whole.count('"at.last":770,'), 600)

    def test_a_plugin_in_lua(self):
        if not LUA:
            self.skipTest("built without Lua")
        whole = self.check_that_it_plays_what_it_loaded({
            "top.yaml": "ticks: 1\ntypes: {dot: {shape: {circle: 1}}}\nobjects: [{type: dot}]\n"
                        "rules: [{for: dot, use: heal}]\nmeasure: {all: 'sum(dot, health)'}",
            "heal.lua": "return {form = 'for', tick = function(self) self.health = 7 end}",
        })
        self.assertEqual(whole.count('"all.last":7,'), 600)


class Plugins(melee.TestCase):
    FLAGS = ("melee.yaml", "--seeds", "1..4", "--plugin-path", ".", "--set", "rules.2.use=edition",
             "--set", "rules.2.with=null")

    def build(self, edition):
        shutil.copy(support.BUILD / "tests" / "loader" / f"{edition}-edition.so",
                    self.folder / "edition.so")

    def test_resuming_notices_a_rebuilt_one(self):
        self.build("first")
        start = "".join(self.batch(*self.FLAGS).stdout.splitlines(keepends=True)[:3])
        self.write("r.csv", start)
        self.build("second")
        self.assertRegex(self.batch(*self.FLAGS, "-o", "r.csv", status=2).stderr,
                         "a plugin was rebuilt.* edition:")
        self.assertEqual(self.read("r.csv"), start)

        self.batch(*self.FLAGS, "-o", "r.csv", "--allow-rebuilt")
        one, two, three, four = (row["plugins"] for row in rows_of(self.read("r.csv")))
        self.assertTrue(one == two != three == four)

    def test_merging_notices_a_rebuilt_one(self):
        for edition, shard, name in ("first", 1, "a"), ("first", 2, "b"), ("second", 2, "c"):
            self.build(edition)
            self.batch(*self.FLAGS, "--shard", f"{shard}/2", "-o", name)
        self.batch("--merge", "a", "b")
        self.assertIn("a plugin was rebuilt", self.batch("--merge", "a", "c", status=2).stderr)
        self.assertEqual(len(rows_of(self.batch("--merge", "a", "c", "--allow-rebuilt").stdout)), 4)

    def test_a_copy_of_the_same_build_is_the_same(self):
        self.build("first")
        self.batch(*self.FLAGS, "-o", "r.csv")
        os.utime(self.folder / "edition.so", (0, 0))
        self.assertIn("has 4 of 4 rows", self.batch(*self.FLAGS, "-o", "r.csv").stderr)


class Stored(melee.TestCase):
    FLAGS = (RELEASED / "examples" / "spacewar-duel.yaml", "--seeds", "1..2", "--ticks", 200,
             "--vary", "types.ship.health=1,2")

    def lines(self, name):
        return (RELEASED / "stored" / name).read_text().splitlines(keepends=True)

    def test_they_resume_to_the_bytes_of_version_1(self):
        for name, extra in ("runs.csv", ()), ("runs.jsonl", ()), ("shard-2.csv", ["--shard=2/2"]):
            with self.subTest(name):
                self.write(name, "".join(self.lines(name)[:2]))
                self.batch(*self.FLAGS, *extra, "-o", name)
                self.assertEqual(self.read(name), "".join(self.lines(name)))

    def test_resuming_notices_a_run_that_now_ends_otherwise(self):
        self.write("r.csv", "".join(self.lines("runs.csv")[:2]).replace(",60,", ",59,"))
        self.assertIn("now ends otherwise, with alive.star 60",
                      self.batch(*self.FLAGS, "-o", "r.csv", status=2).stderr)
        self.batch(*self.FLAGS, "-o", "r.csv", "--allow-rebuilt")

    def test_merging_notices_repeated_and_missing_rows(self):
        lines = self.lines("runs.csv")
        self.assertIn(":7:1: this row is repeated",
                      self.batch("--merge", "-", input="".join(lines * 2), status=2).stderr)
        self.assertIn("rows are missing",
                      self.batch("--merge", "-", input="".join(lines[:-1])).stderr)
        self.assertNotIn("missing", self.batch("--merge", "-", input="".join(lines)).stderr)


if __name__ == "__main__":
    support.main()

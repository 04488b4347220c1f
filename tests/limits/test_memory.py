"""A run that outgrows its memory is stopped, and never aborted."""

import re
import resource
import unittest

import capped
import support
from memory import RUNAWAYS

GRID = (f"ticks: 1\ntypes: {{a: {capped.DOT}}}\n"
        "objects: [{type: a, grid: {rows: 10000, step: [0, 3]}}]")


def cap_at(mib):
    return lambda: resource.setrlimit(resource.RLIMIT_AS, (mib << 20, mib << 20))


class Memory(capped.TestCase):
    def test_under_and_over(self):
        self.accepts(GRID, "--max-memory", "2.5M")
        self.stops(GRID, "tick 0: more than the limit of 2 MiB of memory", "--max-memory", "2M")

    def test_units(self):
        for size, said in [("1000", "1000 bytes"), ("1.5k", "1.5 KiB"), ("1 MiB", "1 MiB"),
                           ("1MB", "976.6 KiB"), ("0.001G", "1 MiB")]:
            self.stops(GRID, f"limit of {said} of", "--max-memory", size)
        for size in ("0", "-1M", "M", "1X", "1Mx", "1,5M", "nan", "1e30", "0x10", ""):
            self.refuses(GRID, "such as 512M", f"--max-memory={size}")

    def test_each_kind_of_runaway(self):
        for name, text in RUNAWAYS.items():
            with self.subTest(name):
                self.stops(text.replace("40000", "10000"), "limit of 8 MiB of memory",
                           "--max-memory", "8M")

    def test_threads_do_not_change_where_it_stops(self):
        text = RUNAWAYS["crowd"].replace("40000", "5000").replace("1e5", "1e3")
        alone, shared = (self.play(text, ("--max-memory", "12M", "--threads", count), 3).stderr
                         for count in (1, 4))
        self.assertEqual(alone, shared)

    @unittest.skipIf(support.SANITIZED, "a sanitizer needs more than the cap")
    def test_by_default_the_limit_follows_the_cap(self):
        for name in ("respawning", "pile"):
            done = self.carom("run", "-", "--threads", 1, input=RUNAWAYS[name], status=3,
                              preexec_fn=cap_at(160))
            self.assertIn("--max-memory", done.stderr)
        self.assertEqual(re.findall(r"limit of (\d+) MiB", done.stderr), ["120"])

    @unittest.skipIf(support.SANITIZED, "a sanitizer needs more than the cap")
    def test_a_limit_that_the_system_cannot_meet(self):
        done = self.carom("run", "-", "--threads", 1, "--max-memory", "1T", status=3,
                          input=RUNAWAYS["respawning"], preexec_fn=cap_at(128))
        self.assertIn("the system has too little memory left", done.stderr)

    @capped.full_size
    def test_respawning_by_default(self):
        self.stops(RUNAWAYS["respawning"], "--max-memory")


if __name__ == "__main__":
    support.main()

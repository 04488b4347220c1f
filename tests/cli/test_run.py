"""What `carom run` prints and writes."""

import json
import os
import pty
import select
import signal

import support
from scenes import BREEDING, DUEL, ENDLESS, WRONG

SUMMARY = """\
Duel: 20 ticks, 3 contacts, 2 hits, 4 deaths

Hits
  ticks 6-16  red's missile hit blue 2 times: 2 damage (impact)
  tick 7      red's missile hit blue: blocked by rule 3 (shield)

Deaths
  ticks 6-16  3 x missile died: spent, because of blue, by rule 1 (shot)
  tick 16     blue died: damage from red's missile (impact)

Alive
  1 x ship (red)

Counters
  score: 10

Expectations: 2 passed
"""


class Summary(support.TestCase):
    def test_it_tells_who_hit_whom_and_who_died_of_what(self):
        done = self.carom("run", "-", input=DUEL)
        self.assertEqual((done.stdout, done.stderr), (SUMMARY, ""))

    def massacre(self, types, objects):
        return self.carom("run", "-", input=json.dumps({
            "ticks": 1,
            "types": {name: {"shape": {"circle": 1}} for name in ["sun", *types]},
            "rules": [{"between": ["sun", "any"], "use": "sun"}],
            "objects": [{"type": "sun"}, *objects],
        })).stdout

    def test_thousands_of_names_are_told_by_type(self):
        text = self.massacre(["rock"], [{"type": "rock", "name": f"r{i}"} for i in range(5000)])
        self.assertIn("sun hit rock 5000 times: infinite damage (sun)", text)
        self.assertIn("5000 x rock died: damage from sun (sun)", text)
        self.assertLess(len(text.splitlines()), 15)

    def test_a_name_stands_out_from_many_types(self):
        types = [f"t{i}" for i in range(100)]
        objects = [*({"type": name} for name in types), {"type": "t0", "name": "hero"}]
        text = self.massacre(types, objects)
        self.assertIn("hero died", text)
        self.assertIn("and 89 more", text)
        self.assertLess(len(text.splitlines()), 40)

    def test_the_outcome_is_named(self):
        scene = DUEL + "until:\n  - {counter: score, is: 10, outcome: red wins}\n"
        self.assertIn("Outcome: red wins\n", self.carom("run", "-", input=scene).stdout)
        result = self.run_json("-", input=scene)
        self.assertEqual((result["tick"], result["outcome"]), (16, "red wins"))


class Json(support.TestCase):
    def test_fields(self):
        result = self.run_json("-", input=DUEL)
        self.assertRegex(result.pop("hash"), r"\A[0-9a-f]{16}\Z")
        self.assertEqual(list(result.pop("seconds")), ["load", "run"])
        self.assertEqual({kind: total for kind, total in result.pop("events").items() if total},
                         {"spawn": 5, "begin": 3, "end": 3, "hit": 2, "blocked": 1, "death": 4})
        self.assertEqual(result, {
            "tick": 20,
            "counts": {"ship": 1, "missile": 0},
            "counters": {"score": 10},
            "outcome": None,
            "expectations": {"passed": 2, "failed": 0, "skipped": 0},
        })

    def test_objects(self):
        objects = self.run_json("-", "--objects", "--ticks", 1, input=DUEL)["objects"]
        self.assertEqual(objects[1:], [
            {"id": 2, "type": "ship", "at": [100, 0], "velocity": [0, 0], "angle": 0, "health": 2,
             "name": "blue"},
            {"id": 3, "type": "missile", "at": [16, 0], "velocity": [16, 0], "angle": 0,
             "health": 1},
        ])

    def test_many_objects_come_in_id_order(self):
        scene = ENDLESS.replace("count: 60", "count: 1000")
        objects = self.run_json("-", "--objects", "--ticks", 0, input=scene)["objects"]
        self.assertEqual([each["id"] for each in objects], list(range(1, 1001)))

    def test_only_the_seed_changes_the_hash(self):
        def digest(*flags):
            return self.run_json("-", "--ticks", 20, *flags, input=ENDLESS)["hash"]

        self.assertEqual(digest(), digest("--seed", 1, "--threads", 7, "--portable"))
        self.assertEqual(digest(), digest("--events", os.devnull))
        self.assertNotEqual(digest(), digest("--seed", 2))


class Events(support.TestCase):
    def test_lines_begin_with_the_fixed_fields(self):
        self.carom("run", "-", "--events", "log", input=DUEL)
        lines = iter(self.read("log").splitlines())
        for start in [
            '{"tick":0,"event":"spawn","id":1,"type":"ship","at":[0,50]}',
            '{"tick":6,"event":"begin","a":2,"b":3,"time":0.5,"point":[',
            '{"tick":6,"event":"hit","source":3,"target":2,"amount":1,"kind":"impact",'
            '"credit":1,"health":1,"rule":1',
            '{"tick":6,"event":"death","id":3,"type":"missile","cause":"spent","at":[88,0]',
            '{"tick":6,"event":"end","a":2,"b":3}',
            '{"tick":7,"event":"blocked","source":4,"target":2,"amount":1,"kind":"impact",'
            '"credit":1,"rule":1,"by":3',
            '{"tick":16,"event":"death","id":2,"type":"ship","cause":"damage","at":[100,0],'
            '"source":5,"credit":1,"kind":"impact"',
        ]:
            self.assertTrue(any(line.startswith(start) for line in lines), start)

    def test_standard_output_carries_the_events_alone(self):
        self.carom("run", "-", "--events", "log", input=DUEL)
        for name in ["-", "/dev/stdout"]:
            done = self.carom("run", "-", "--events", name, input=DUEL)
            self.assertEqual((done.stdout, done.stderr), (self.read("log"), SUMMARY))

    def test_with_json_the_result_is_the_last_line(self):
        *events, result = self.run_events("-", "--json", "--ticks", 300, input=ENDLESS)
        self.assertGreater(len(events), 2000)
        self.assertEqual(len(events), sum(result["events"].values()))


class Endings(support.TestCase):
    def test_a_failed_expectation(self):
        self.write("duel.yaml", WRONG)
        done = self.carom("run", "duel.yaml", status=1)
        self.assertRegex(done.stderr, r"\Aduel\.yaml:19:\d+: .*tick 10: expected 5, actual 1\n\Z")
        self.assertIn("Expectations: 1 passed, 1 failed", done.stdout)

    def test_ticks_skips_what_it_cuts_off(self):
        done = self.carom("run", "-", "--ticks", 5, input=WRONG)
        self.assertRegex(done.stderr, r":19:\d+: warning: skipped")

    def test_an_expectation_past_the_end_fails(self):
        self.carom("run", "-", input=DUEL + "  - {tick: 21, count: ship, is: 1}\n", status=1)

    def test_a_limit_stops_the_run(self):
        done = self.carom("run", "-", "--max-objects", 500, "--json", input=BREEDING, status=3)
        self.assertRegex(done.stderr, r"tick 3\b.*500")
        self.assertIn("500", json.loads(done.stdout)["error"])
        self.carom("run", "-", "--max-contacts", 2, input=ENDLESS, status=3)

    def test_a_terminal_gets_a_progress_bar_that_is_wiped(self):
        self.write("gas.yaml", ENDLESS)
        screen, terminal = pty.openpty()
        self.addCleanup(os.close, screen)
        self.addCleanup(os.close, terminal)
        process = self.start("run", "gas.yaml", stderr=terminal, env={"TERM": "xterm"})
        shown = bytearray()

        def shows(text):
            if select.select([screen], [], [], 0)[0]:
                shown.extend(os.read(screen, 4096))
            return text in shown

        self.wait_until(lambda: shows(b"of 1000000000 ticks"), "the bar")
        process.send_signal(signal.SIGINT)
        self.wait_until(lambda: shows(b"\r\x1b[Kcarom: interrupted"), "the bar to go")
        self.assertEqual(process.wait(), 130)


if __name__ == "__main__":
    support.main()

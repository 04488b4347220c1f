"""carom diff."""

import json

import support

SCENARIO = """\
ticks: 10
types:
  shot: {shape: {circle: 1}, velocity: [4, 0]}
  tänk: {shape: {circle: 5}, health: 5}
rules: [{name: gun, between: [shot, tänk], use: damage}]
objects: [{type: shot}, {type: tänk, at: [16, 0]}]
"""


class Diff(support.TestCase):
    def setUp(self):
        super().setUp()
        self.write("a.yaml", SCENARIO)
        self.carom("run", "a.yaml", "--events", "a.jsonl")
        self.log = self.read("a.jsonl")
        self.events = [json.loads(line) for line in self.log.splitlines()]

    def parting(self, *arguments):
        return json.loads(self.carom("diff", *arguments, "--json", status=1).stdout)

    def test_a_scenario_matches_its_log(self):
        for files in (("a.yaml", "a.jsonl"), ("a.jsonl", "-"), ("-", "a.yaml")):
            done = self.carom("diff", *files, input=self.log)
            self.assertEqual(done.stdout, "No difference in 5 events.\n")

    def test_a_json_scenario_is_not_taken_for_a_log(self):
        self.write("s.json", '{"ticks": 1, "types": {"event": {"shape": {"circle": 1}}}}')
        self.assertIn("in 0 events", self.carom("diff", "s.json", "s.json").stdout)

    def test_the_first_difference_comes_with_context(self):
        found = self.parting("a.jsonl", "a.yaml", "--set-b", "types.tänk.health=4", "-C", 1)
        self.assertEqual((found["equal"], found["tick"], found["fields"]), (3, 3, ["health"]))
        self.assertEqual(found["before"], self.events[2:3])
        self.assertEqual(found["a"], self.events[3:5])
        self.assertEqual(found["b"][0], {**self.events[3], "health": 3})

    def test_the_text_marks_each_side(self):
        done = self.carom("diff", "a.yaml", "a.yaml", "--set-a", "types.tänk.health=4", status=1)
        lines = done.stdout.splitlines()
        self.assertEqual(lines[0],
                         "They part at tick 3, after 3 equal events. What differs: health.")
        self.assertIn("+ " + self.log.splitlines()[3], lines)

    def test_one_that_ends_early_parts_there(self):
        found = self.parting("a.yaml", "a.yaml", "--set-a", "ticks=4")
        self.assertEqual((found["equal"], found["a"], found["b"]), (4, [], self.events[4:]))

    def test_kinds_narrow_the_comparison(self):
        flags = ("a.jsonl", "a.yaml", "--set-b", "types.tänk.health=4", "--kinds")
        self.assertIn("in 2 events", self.carom("diff", *flags, "begin,end").stdout)
        self.assertIn("'hits'", self.carom("diff", *flags, "end,hits", status=2).stderr)

    def test_a_log_that_another_tool_rewrote_is_the_same(self):
        respelt = (json.loads(line, parse_int=float) for line in self.log.splitlines())
        for name, content in {
            "crlf": self.log.replace("\n", "\r\n"),
            "marked": "\ufeff" + self.log,
            "utf-16": self.log.encode("utf-16"),
            "unended": self.log.rstrip(),
            "respelt": "\n\n".join(json.dumps(event, sort_keys=True) for event in respelt),
        }.items():
            with self.subTest(name):
                self.write(name, content)
                self.assertIn("in 5 events", self.carom("diff", name, "a.jsonl").stdout)

    def test_a_bad_line_is_refused_with_its_place(self):
        start = self.log.splitlines()[0].encode() + b"\n"
        for line, message in {
            b'{"tick":0,"eve': "b:2:15: the line is cut short",
            b'{"tick":0}': 'b:2:1: this line names no "event"',
            b'{"tick":-1,"event":"end"}': "b:2:1: an event needs",
            b'{"tick":0,"tick":1,"event":"end"}': "is repeated",
            b'{"tick":0,"event":"\xe4"}': "b:2:20: this is not UTF-8",
            b'{"tick":0,"event":"\\ud800"}': "does not stand for a character",
            b'{"at":' + b"[" * 100000: "limit of 64",
        }.items():
            with self.subTest(message):
                self.write("b", start + line)
                self.assertIn(message, self.carom("diff", "a.jsonl", "b", status=2).stderr)

    def test_a_log_takes_no_settings(self):
        done = self.carom("diff", "a.jsonl", "a.yaml", "--set-a", "ticks=1", status=2)
        self.assertIn("event log", done.stderr)


if __name__ == "__main__":
    support.main()

"""`carom run --save` and `--load`, each in a process of its own."""

import json
import resource
import signal

import support

STORED = support.SOURCE / "tests" / "saves" / "version-1"

DUEL = """
    ticks: 30
    types:
      ship: {shape: {circle: 1}, health: 100}
      shot: {shape: {circle: 1}}
    objects:
      - {type: ship, at: [0, 0], name: red}
      - {type: ship, at: [12, 0], name: blue}
    script:
      - {tick: 1, spawn: {type: shot, at: [12, 0], name: dart}}
    rules:
      - {between: [shot, ship], use: damage, with: {kind: venom, max-hits: 1}}
      - {for: ship, use: status, with: {kinds: venom, ticks: 20, damage: 1}}
    expect:
      - {tick: 5, object: blue, health: 95}
      - {tick: 6, object: blue, health: 1}
      - {events: hit, where: {source: shot}, is: 21}
      - {object: blue, health: 79}
"""

COUNTING = """
    return {
      form = {"for", "between"},
      state = {steps = 0}, rule_state = {steps = 0}, contact_state = {steps = 0},
      contact = function(self, other)
        for _, kept in ipairs{self.state, carom.rule_state, carom.contact_state,
                              carom.block(self, "log"), self:pair_block(other)} do
          kept.steps = (kept.steps or 0) + 1
        end
      end,
    }
"""

MIGRATING = """
    return {
      form = {"for", "between"},
      state_version = 1,
      contact_state = {},
      resume = function(state, with, saved)
        if saved.version == 0 then state.paces, state.steps = saved.kind .. state.steps, nil end
      end,
      contact = function(self, other)
        print(self.state.paces, carom.rule_state.paces, carom.contact_state.paces,
              carom.block(self, "log").paces, self:pair_block(other).paces, self.state.steps)
      end,
    }
"""


def result(report):
    return {key: value for key, value in report.items() if key != "seconds"}


class Playing(support.TestCase):
    def test_each_example_goes_on_in_a_new_process(self):
        for path in sorted([*support.EXAMPLES.glob("*.yaml"), *support.EXAMPLES.glob("plays/*")]):
            with self.subTest(path.name):
                whole = self.run_json(path, "--ticks", 90, "--objects")
                self.carom("run", path, "--ticks", 47, "--save", "a.save")
                rest = self.run_json(path, "--ticks", 90, "--objects", "--load", "a.save")
                self.assertEqual(result(rest), result(whole))

    def test_expectations_go_on(self):
        self.write("duel.yaml", DUEL)
        whole = self.carom("run", "duel.yaml", "--json", status=1)
        self.assertEqual(json.loads(whole.stdout)["expectations"]["passed"], 3)
        for tick in [0, 5, 6, 7, 30]:
            self.carom("run", "duel.yaml", "--ticks", tick, "--save", "a.save", status=tick >= 6)
            rest = self.carom("run", "duel.yaml", "--json", "--load", "a.save", status=1)
            self.assertEqual(result(json.loads(rest.stdout)), result(json.loads(whole.stdout)))
            self.assertEqual(rest.stderr, whole.stderr)

    def test_expectations_that_the_save_did_not_follow_are_skipped(self):
        self.write("bare.yaml", DUEL.split("    expect:")[0])
        self.write("duel.yaml", DUEL)
        self.carom("run", "bare.yaml", "--ticks", 10, "--save", "a.save")
        rest = self.carom("run", "duel.yaml", "--json", "--load", "a.save")
        self.assertEqual(json.loads(rest.stdout)["expectations"],
                         {"passed": 1, "failed": 0, "skipped": 3})
        self.assertEqual(rest.stderr.count("the save was made without it"), 3)

    def test_the_logs_of_the_halves_make_the_whole(self):
        path = support.EXAMPLES / "spacewar-duel.yaml"
        self.carom("run", path, "--events", "whole.jsonl")
        self.carom("run", path, "--events", "1.jsonl", "--ticks", 100, "--save", "a.save")
        second = self.carom("run", path, "--events", "2.jsonl", "--load", "a.save")
        self.assertEqual(self.read("1.jsonl") + self.read("2.jsonl"), self.read("whole.jsonl"))
        self.assertIn("Resumed after tick 100", second.stdout)

    def test_one_file_can_be_loaded_and_saved(self):
        path = support.EXAMPLES / "epidemic.yaml"
        self.carom("run", path, "--ticks", 10, "--save", "a.save")
        self.carom("run", path, "--ticks", 20, "--save", "a.save", "--load", "a.save")
        self.assertEqual(self.run_json(path, "--ticks", 20, "--load", "a.save")["hash"],
                         self.run_json(path, "--ticks", 20)["hash"])

    def test_an_interrupted_run_is_saved(self):
        self.write("s.yaml", """
            types: {a: {shape: {circle: 1}, lifetime: 1}}
            script: [{tick: 1, every: 1, spawn: {type: a, at: [0, 0]}}]""")
        process = self.start("run", "s.yaml", "--ticks=1e12", "--save=a.save", "--events", "-")
        process.stdout.readline()
        process.send_signal(signal.SIGINT)
        last = json.loads(process.stdout.read().splitlines()[-1])["tick"]
        process.communicate()
        self.assertEqual(self.run_json("s.yaml", "--ticks", last + 1, "--load", "a.save")["hash"],
                         self.run_json("s.yaml", "--ticks", last + 1)["hash"])

    def test_a_save_does_not_tell_where_its_files_are(self):
        self.write("private/duel.yaml", DUEL)
        self.carom("run", "private/duel.yaml", "--ticks", 1, "--save", "a.save")
        self.assertNotIn(b"private", (self.folder / "a.save").read_bytes())

    def test_a_script_converts_its_old_state(self):
        self.write("s.yaml", """
            types: {a: {shape: {circle: 1}}, b: {shape: {circle: 1}}}
            objects: [{type: a, at: [0, 0]}, {type: b, at: [0, 0]}]
            rules: [{between: [a, b], use: walker}]""")
        self.write("walker.lua", COUNTING)
        self.carom("run", "s.yaml", "--ticks", 3, "--save", "old.save")
        self.write("walker.lua", MIGRATING)
        self.carom("run", "s.yaml", "--ticks", 3, "--load", "old.save", "--save", "new.save")
        for save in ["old.save", "new.save"]:
            events = self.run_events("s.yaml", "--ticks", 4, "--load", save)
            self.assertEqual([event["text"].split() for event in events], [
                ["state3", "rule_state3", "contact_state3", "block3", "pair_block3", "nil"]])
        self.write("walker.lua", COUNTING)
        self.assertIn("a newer plugin 'walker'",
                      self.carom("run", "s.yaml", "--load", "new.save", status=2).stderr)


class Refusing(support.TestCase):
    def setUp(self):
        super().setUp()
        self.write("duel.yaml", DUEL)
        self.carom("run", "duel.yaml", "--ticks", 3, "--save", "a.save")
        self.save = (self.folder / "a.save").read_bytes()

    def refusal(self, *arguments):
        def cap():
            if not support.SANITIZED:
                resource.setrlimit(resource.RLIMIT_AS, (512 << 20, 512 << 20))

        done = self.carom("run", "duel.yaml", *arguments, status=2, preexec_fn=cap)
        self.assertEqual(done.stdout, "")
        return done.stderr

    def test_damage(self):
        flipped = self.save[:99] + bytes([self.save[99] ^ 1]) + self.save[100:]
        boasting = self.save[:16] + (1 << 62).to_bytes(8, "little") + self.save[24:]
        for content, cause in [(b"", "it is empty"), (self.save[:-1], "it is cut short"),
                               (flipped, "its checksum is wrong"), (boasting, "it is cut short"),
                               (self.save * 2, "it is damaged: there is more after its end"),
                               (b"types: {}", "it is not a Carom save")]:
            (self.folder / "b.save").write_bytes(content)
            self.assertRegex(self.refusal("--load", "b.save"), f"b.save: cannot resume.*{cause}")
        self.assertIn("not a Carom save", self.refusal("--load", "/dev/zero"))
        self.assertIn("No such file", self.refusal("--load", "c.save"))

    def test_a_refusal_leaves_the_outputs_alone(self):
        self.write("log.jsonl", "precious")
        self.refusal("--load", "duel.yaml", "--save", "a.save", "--events", "log.jsonl")
        self.assertEqual((self.folder / "a.save").read_bytes(), self.save)
        self.assertEqual(self.read("log.jsonl"), "precious")

    def test_flags_that_cannot_be_meant(self):
        self.assertIn("has its own seed", self.refusal("--load", "a.save", "--seed", 4))
        self.assertIn("duel.yaml", self.refusal("--save", "duel.yaml"))
        self.assertIn("a.save", self.refusal("--load", "a.save", "--events", "a.save"))
        self.assertIn("the same file", self.refusal("--save", "x", "--events", "x"))
        self.assertIn("standard output", self.refusal("--save", "-"))

    def test_a_stopped_run_keeps_the_old_save(self):
        done = self.carom("run", "duel.yaml", "--max-objects", 2, "--save", "a.save", status=3)
        self.assertIn("a run that was stopped cannot be saved", done.stderr)
        self.assertEqual((self.folder / "a.save").read_bytes(), self.save)


class Explaining(support.TestCase):
    def setUp(self):
        super().setUp()
        self.write("duel.yaml", DUEL)
        self.carom("run", "duel.yaml", "--ticks", 5, "--save", "a.save")

    def explain(self, *words, status=0):
        done = self.carom("explain", "duel.yaml", "--load", "a.save", *words, status=status)
        return " ".join((done.stdout + done.stderr).split())

    def test_objects_of_the_save_are_known(self):
        story = self.explain("blue")
        self.assertIn("blue was alive after tick 30, with health 79", story)
        self.assertIn("nothing up to tick 5 is told", story)
        self.assertIn("red", self.explain("red", "blue"))

    def test_a_contact_that_was_open(self):
        self.write("duel.yaml", """
            types: {rock: {shape: {circle: 2}, health: 9}}
            objects: [{type: rock, at: [0, 0]}, {type: rock, at: [1, 0]}]
            rules: [{between: [rock, rock], use: damage, with: {amount: 1}}]
        """)
        self.carom("run", "duel.yaml", "--ticks", 5, "--save", "a.save")
        self.assertIn("had been in contact since tick 5", self.explain(1, 2, "--ticks", 9))

    def test_a_rule_that_fired_only_before(self):
        self.assertIn("did not fire after tick 5", self.explain("--rule", 1))

    def test_what_came_before_is_refused(self):
        for tick in [1, 5]:
            self.assertIn("ask about a later tick", self.explain("blue", "--tick", tick, status=2))
        self.assertIn("not in the save", self.explain(3, status=2))

    def test_a_bad_save(self):
        self.assertIn("its own seed", self.explain("blue", "--seed", 1, status=2))
        self.write("a.save", "not one")
        for words in [["blue"], [1, 2], ["--rule", 1]]:
            self.assertIn("a.save", self.explain(*words, status=2))


class Stored(support.TestCase):
    """Users have saves like these. The files are never edited or made again."""

    def test_version_1(self):
        results = json.loads((STORED / "results.json").read_text())
        self.assertGreater(len(results), 5)
        for name, expected in results.items():
            with self.subTest(name):
                report = self.run_json(STORED / expected["scenario"], "--ticks", expected["tick"],
                                       "--load", STORED / f"{name}.save")
                for key in ["counts", "counters", "events", "expectations"]:
                    self.assertEqual({inner: report[key][inner] for inner in expected[key]},
                                     expected[key])


if __name__ == "__main__":
    support.main()

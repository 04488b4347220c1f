"""carom check."""

import json

import support

SOUND = """\
types:
  ship: {shape: {circle: 1}}
  rock: {shape: {circle: 1}}
  dust: {shape: {circle: 1}, ghost: true}
objects: [{type: ship}, {type: rock}]
rules:
  - {between: [ship, rock], use: damage}
  - {for: rock, use: spawn-on-death, with: {spawn: dust}}
"""

FAULTY = """\
expect:
  - {counter: score, is: 1}
  - {object: red, helth: 1}
types:
  ship: {shape: {circle: -1}, health: 0}
  rock: {shap: {circle: 1}}
rules:
  - {between: [ship, rok], use: tally, with: {ad: 1}}
  - {for: rock, use: spawn-on-death, with: {spwn: ship}}
objects:
  - {type: ship, name: red, at: [1]}
  - {type: rock, owner: red}
"""


class Check(support.TestCase):
    def problems(self, text, *flags, status=0):
        lines = self.carom("check", "--json", "-", *flags, input=text, status=status).stdout
        return [json.loads(line) for line in lines.splitlines()]

    def assert_warns(self, text, line, words, on_load=False):
        (problem,) = self.problems(text)
        self.assertEqual((problem["severity"], problem["line"]), ("warning", line))
        self.assertIn(words, problem["message"])
        loading = self.carom("run", "-", "--ticks", 1, input=text).stderr
        self.assertEqual(words in loading, on_load)

    def test_a_sound_file(self):
        done = self.carom("check", "--strict", self.write("a.yaml", SOUND).name)
        self.assertEqual((done.stdout, done.stderr), ("a.yaml: ok\n", ""))

    def test_every_error_is_found_once_and_none_is_made_up(self):
        found = [(p["line"], p["column"]) for p in self.problems(FAULTY, status=2)]
        self.assertEqual(found, [(3, 19), (5, 26), (5, 39), (6, 10), (8, 22), (8, 47), (9, 45),
                                 (11, 33)])

    def test_every_file_is_checked(self):
        self.write("bad.yaml", FAULTY)
        self.write("good.yaml", SOUND)
        done = self.carom("check", "bad.yaml", "gone.yaml", "good.yaml", status=2)
        self.assertEqual(done.stdout.splitlines(), ["bad.yaml: 8 errors, 0 warnings",
                                                    "gone.yaml: 1 error, 0 warnings",
                                                    "good.yaml: ok"])
        self.assertIn("   11 |   - {type: ship, name: red, at: [1]}", done.stderr)

    def test_a_flood_of_errors_is_cut_off(self):
        text = "types: {}\nobjects:\n" + "  - {type: gone}\n" * 1000
        messages = [problem["message"] for problem in self.problems(text, status=2)]
        self.assertEqual(len(messages), 201)
        self.assertIn("there may be more", messages[-1])

    def test_settings_apply(self):
        (problem,) = self.problems(SOUND, "--set", "ticks=x", status=2)
        self.assertEqual((problem["file"], problem["line"]), ("--set ticks=x", 0))

    def test_rules_that_can_match_nothing(self):
        for rule, words in (("{between: [ship, dust], use: tally}", "only ghosts"),
                            ("{for: [], use: tally}", "holds no type"),
                            ("{between: [ship, ship], use: ignore}", "pairs nothing by itself")):
            self.assert_warns(f"{SOUND}  - {rule}", 9, words, on_load=True)

    def test_a_ghost_that_is_made_solid_can_match(self):
        self.assertEqual(self.problems(SOUND + "  - {between: [ship, dust], use: tally}\n"
                                       "script: [{tick: 1, set: dust, ghost: false}]"), [])

    def test_words_that_nothing_makes(self):
        self.assert_warns(SOUND + "  - {for: ship, use: immunity, with: {kinds: inpact}}", 9,
                          "did you mean 'impact'?", on_load=True)
        self.assert_warns(SOUND + "  - {for: ship, use: tally, if: {counter: scor, is: 1}}", 9,
                          "did you mean 'score'?", on_load=True)
        self.assert_warns(SOUND + "  - {for: ship, use: tally, if: {prop: x, is: 1}}", 9,
                          "has the prop 'x'")
        self.assert_warns(SOUND + "  - {for: ship, use: immunity, with: {kinds: []}}", 9,
                          "the same as leaving it out", on_load=True)
        self.assert_warns(SOUND + "script: [{tick: 1, press: up}]", 9, "the key 'up'")

    def test_only_removing_edges_make_the_cause_left(self):
        text = SOUND + "  - {for: ship, use: tally, with: {causes: left}}\n"
        self.assert_warns(text, 9, "'left'", on_load=True)
        self.assertEqual(self.problems(text + "world: {size: [99, 99], edges: remove}"), [])

    def test_a_rule_whose_types_never_appear(self):
        text = SOUND.replace("{for: rock", "{for: dust").replace("spawn: dust", "spawn: rock")
        self.assert_warns(text, 8, "no 'dust' is ever placed or spawned")

    def test_a_type_that_nothing_can_meet(self):
        self.assert_warns(SOUND.replace(", ghost: true", ""), 4, "nothing can meet 'dust'")

    def test_spawn_cycles(self):
        text = SOUND + "  - {for: dust, use: spawn-on-death, with: {spawn: rock}}"
        self.assert_warns(text, 9, "dust -> rock -> dust")
        self.assert_warns(SOUND.replace("spawn: dust", "spawn: rock"), 8, "rock -> rock")
        self.problems(text, "--strict", status=1)


if __name__ == "__main__":
    support.main()

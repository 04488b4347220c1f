"""`carom test`: finding scenarios, reporting on them, determinism and coverage."""

from xml.etree import ElementTree

import support
from scenes import BREEDING, DUEL, FAULTY, WRONG, using


class Results(support.TestCase):
    def setUp(self):
        super().setUp()
        self.write("all/a.yaml", WRONG)
        self.write("all/deep/b.yml", DUEL)

    def test_expected_stands_beside_actual(self):
        lines = self.carom("test", "all", status=1).stdout.splitlines()
        self.assertRegex(lines.pop(1), r"^ +all/a\.yaml:19:\d+: .*blue.*expected 5, actual 1$")
        self.assertEqual(
            lines, ["FAIL   all/a.yaml", "ok     all/deep/b.yml", "", "1 passed, 1 failed"])

    def test_one_that_is_refused_or_stopped_does_not_stop_the_rest(self):
        self.write("all/0.yaml", "typse: {}")
        self.assertIn("1 passed, 2 failed", self.carom("test", "all", status=2).stdout)
        self.write("all/1.yaml", BREEDING)
        done = self.carom("test", "all", "--max-objects", 50, status=3)
        self.assertIn("1 passed, 3 failed", done.stdout)

    def test_tap(self):
        lines = self.carom("test", "all", "--tap", status=1).stdout.splitlines()
        self.assertRegex(lines.pop(2), r"^# all/a\.yaml:19")
        self.assertEqual(
            lines, ["TAP version 13", "not ok 1 - all/a.yaml", "ok 2 - all/deep/b.yml", "1..2"])

    def test_junit(self):
        self.carom("test", "all", "absent.yaml", "--junit", "out.xml", status=2)
        suite = ElementTree.fromstring(self.read("out.xml")).find("testsuite")
        self.assertEqual([suite.get(key) for key in ("tests", "failures", "errors")], list("311"))
        self.assertEqual([[child.tag for child in case] for case in suite],
                         [["failure"], [], ["error"]])
        self.assertIn("expected 5, actual 1", suite[0][0].get("message"))

    def test_junit_can_have_standard_output_to_itself(self):
        done = self.carom("test", "all/deep", "--junit", "-")
        self.assertEqual(ElementTree.fromstring(done.stdout).get("tests"), "1")
        self.carom("test", "all/deep", "--junit", "-", "--tap", status=2)


class Finding(support.TestCase):
    def test_a_folder_with_no_scenarios_is_refused(self):
        self.write("notes.txt", "")
        self.assertIn("holds no scenarios", self.carom("test", ".", status=2).stderr)

    def test_what_is_no_scenario_is_passed_over(self):
        self.write("a.yaml", "include: [part.yaml]\ntypes: {rock: {shape: {circle: 1}}}")
        self.write("part.yaml", "objects: [{type: rock}]")
        self.write(".github/ci.yaml", "on: push")
        self.write("build/meson-info/intro.json", "[]")
        (self.folder / "loop").symlink_to(".")
        self.assertEqual(self.carom("test", ".").stdout,
                         "ok     ./a.yaml (no expectations)\n\n1 passed, 0 failed\n")
        self.carom("test", "a.yaml", "part.yaml", status=2)


class Deterministic(support.TestCase):
    def hoarding(self, how):
        self.write("a.yaml", using("hoard", f"{{how: {how}}}"))
        self.carom("test", "a.yaml", *FAULTY)
        return self.carom("test", "a.yaml", "--deterministic", *FAULTY, status=1).stdout

    def test_sound_plugins_pass(self):
        self.carom("test", "-", "--deterministic", input=DUEL)
        self.carom("test", "-", "--deterministic", "--ticks", 0, input=DUEL)

    def test_state_that_outlasts_a_run(self):
        text = self.hoarding("for-ever")
        self.assertIn("a second run differs at tick 1", text)
        self.assertRegex(text, r'first: .*"amount":1,.*\n.*again: .*"amount":51,')
        self.assertIn("'hoard'", text)

    def test_state_that_only_a_snapshot_shows(self):
        self.assertIn("snapshot of tick 0 differs at tick 1", self.hoarding("for-a-run"))

    def test_state_that_only_a_snapshot_amid_the_action_shows(self):
        self.assertRegex(self.hoarding("from-tick-1"), "snapshot of tick [123] differs")

    def test_state_that_reaches_no_event(self):
        self.assertIn("its state differs from tick 1", self.hoarding("unseen"))


class Coverage(support.TestCase):
    def test_it_lists_the_rules_that_never_fired(self):
        self.write("a.yaml", DUEL)
        text = self.carom("test", "a.yaml", "--coverage").stdout
        self.assertRegex(text, r"a\.yaml:8:\d+: rule 2 never fired: ignore between missile and")
        self.assertIn("Coverage: 3 of 4 rules fired", text)

    def test_a_shared_rule_need_fire_in_one_scenario_only(self):
        self.write("rules.yaml", "types: {rock: {shape: {circle: 1}}}\n"
                                 "rules: [{between: [rock, rock], use: tally}]")
        self.write("in/a.yaml", "include: [../rules.yaml]\nobjects: [{type: rock}, {type: rock}]")
        self.assertIn("0 of 1", self.carom("test", "rules.yaml", "--coverage").stdout)
        self.assertIn("1 of 1", self.carom("test", ".", "--coverage").stdout)


if __name__ == "__main__":
    support.main()

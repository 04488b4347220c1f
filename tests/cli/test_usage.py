"""Help, versions and command lines that are wrong."""

import re

import support
from scenes import DUEL


class Usage(support.TestCase):
    def refused(self, *arguments):
        done = self.carom(*arguments, status=2)
        self.assertEqual(done.stdout, "")
        return done.stderr

    def test_version(self):
        self.assertRegex(self.carom("--version").stdout, r"\Acarom \d+\.\d+\.\d+\n\Z")

    def test_every_command_has_help_with_an_example(self):
        commands = re.findall(r"^  (\w[\w-]*)  +[A-Z]", self.carom("--help").stdout, re.MULTILINE)
        self.assertIn("run", commands)
        for command in commands:
            with self.subTest(command):
                text = self.carom(command, "--help").stdout
                self.assertIn(f"Usage: carom {command} ", text)
                self.assertIn(f"carom {command}", text.split("Examples:\n")[1])

    def test_help_can_come_first(self):
        self.assertEqual(self.carom("help", "run").stdout, self.carom("run", "-h").stdout)

    def test_a_wrong_command_gets_the_nearest(self):
        self.write("duel.yaml", DUEL)
        self.assertIn("did you mean 'run'?", self.refused("rnu"))
        self.assertIn("did you mean 'carom run duel.yaml'?", self.refused("duel.yaml"))
        self.assertIn("'carom-view'", self.refused("view", "duel.yaml"))
        self.assertIn("carom --help", self.refused())

    def test_a_wrong_flag_gets_the_nearest(self):
        self.assertIn("did you mean --ticks?", self.refused("run", "a.yaml", "--tick=5"))
        self.assertIn("--ticks", self.refused("run", "a.yaml", "--ticks"))
        self.assertIn("--objects needs --json", self.refused("run", "a.yaml", "--objects"))

    def test_operands_are_counted(self):
        self.assertIn("run needs FILE", self.refused("run"))
        self.assertIn("unexpected argument 'b.yaml'", self.refused("run", "a.yaml", "b.yaml"))

    def test_bad_numbers_are_refused(self):
        for flag, value in [("--ticks", "-1"), ("--ticks", "1.5"), ("--ticks", ""),
                            ("--seed", "0x10"), ("--seed", 2**64), ("--threads", "two"),
                            ("--max-objects", "0"), ("--max-contacts", "200000001")]:
            with self.subTest(flag=flag, value=value):
                self.assertIn(f"{flag} takes a whole number", self.refused("run", "a", flag, value))

    def test_numbers_are_decimal(self):
        self.write("duel.yaml", DUEL)
        for text, ticks in [("010", 10), ("1e2", 100), ("0", 0)]:
            self.assertEqual(self.run_json("duel.yaml", "--ticks", text)["tick"], ticks)

    def test_accents_and_dashes_survive_any_locale(self):
        self.write("-é è.yaml", DUEL)
        done = self.carom("run", "--set", "name=Mêlée", "--", "-é è.yaml", env={"LC_ALL": "C"})
        self.assertIn("Mêlée: 20 ticks", done.stdout)

    def test_bad_input_begins_with_its_place(self):
        self.write("bad.yaml", "types:\n  rock: {shap: {circle: 1}}\n")
        self.assertRegex(self.refused("run", "bad.yaml"), r"\Abad\.yaml:2:\d+: .*shap")
        self.assertIn("absent.yaml", self.refused("run", "absent.yaml"))


if __name__ == "__main__":
    support.main()

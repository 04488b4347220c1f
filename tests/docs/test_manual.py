"""The man pages, the completion and docs/ cover every command and flag that --help has."""

import os
import re
import shutil
import subprocess
import unittest

import support

VIEWER = support.BUILD / "gui" / "carom-view"


def flags_of(text):
    return set(re.findall(r"^  (?:-\w, )?(--[a-z-]+)", text, re.MULTILINE))


class Manual(support.TestCase):
    def commands(self):
        """Each command with its flags."""
        names = re.findall(r"^  (\w[\w-]*)  +[A-Z]", self.carom("--help").stdout, re.MULTILINE)
        commands = {name: flags_of(self.carom(name, "--help").stdout) for name in names}
        self.assertIn("--events", commands["run"])
        return commands

    def viewer_flags(self):
        flags = flags_of(subprocess.check_output([VIEWER, "--help"], text=True))
        self.assertIn("--paused", flags)
        return {flag for flag in flags if not flag.startswith("--help-")}

    def page(self, name):
        return (support.BUILD / "docs" / name).read_text("utf-8").replace(r"\-", "-")

    def complete(self, line):
        """What Tab offers at the end of a line."""
        script = """source "$1"; shift; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1))
                    _carom 2>/dev/null; printf '%s\\n' "${COMPREPLY[@]}" """
        path = f"{support.CAROM.parent}:{VIEWER.parent}:{os.environ['PATH']}"
        words = subprocess.check_output(
            ["bash", "-c", script, "bash", support.SOURCE / "data/completion/carom.bash",
             *line.split(" ")], cwd=self.folder, env={**os.environ, "PATH": path}, text=True)
        return set(words.splitlines()) - {""}

    def test_the_man_page_has_every_command_and_flag(self):
        parts = re.split(r'^\.S[SH] "?(?:carom )?([\w-]+)', self.page("carom.1"), flags=re.M)
        sections = dict(zip(parts[1::2], parts[2::2]))
        for command, flags in self.commands().items():
            described = set(re.findall(r"^\.TP\n.*?(--[a-z-]+)", sections[command], re.MULTILINE))
            self.assertEqual(described, flags - {"--help"}, command)

    def test_the_docs_have_every_command_and_flag(self):
        pages = (support.SOURCE / "docs").glob("*.md")
        docs = "".join(page.read_text("utf-8") for page in pages)
        wanted = {word for command, flags in self.commands().items()
                  for word in [f"carom {command}", *flags]}
        self.assertEqual({word for word in wanted if not re.search(word + r"(?![\w-])", docs)},
                         set())

    def test_completion_has_every_command_and_flag(self):
        commands = self.commands()
        self.assertEqual(self.complete("carom "), set(commands))
        for command, flags in commands.items():
            self.assertEqual(self.complete(f"carom {command} --"), flags)

    def test_completion_knows_what_a_flag_takes(self):
        for name in ["a duel.yaml", "notes.txt", "more/b.yaml"]:
            self.write(name, "")
        self.assertEqual(self.complete("carom run "), {"a duel.yaml", "more"})
        self.assertEqual(self.complete("carom run --events n"), {"notes.txt"})
        self.assertEqual(self.complete("carom run --events = n"), {"notes.txt"})
        self.assertEqual(self.complete("carom run --plugin-path "), {"more"})
        self.assertEqual(self.complete("carom run --ticks "), set())

    @unittest.skipUnless(VIEWER.exists(), "the viewer is not built")
    def test_the_viewer_is_covered_too(self):
        for flag in self.viewer_flags():
            self.assertIn(flag, self.page("carom-view.1"))
        self.assertLessEqual(self.viewer_flags(), self.complete("carom-view --"))

    @unittest.skipUnless(shutil.which("mandoc"), "mandoc is not installed")
    def test_the_man_pages_are_well_formed(self):
        pages = list((support.BUILD / "docs").glob("*.1"))
        done = subprocess.run(["mandoc", "-Tlint", "-Wwarning", *pages], capture_output=True,
                              stdin=subprocess.DEVNULL, text=True)
        self.assertEqual((bool(pages), done.stdout + done.stderr), (True, ""))


if __name__ == "__main__":
    support.main()

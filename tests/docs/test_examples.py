"""Runs the examples in README.md and docs/, and follows their links. See docs/contributing.md."""

import os
import re
import shutil
import subprocess
import textwrap

import support

PAGES = sorted([*support.SOURCE.glob("README.md"), *support.SOURCE.glob("docs/*.md")])
FENCE = re.compile(r"^( *)(`{3,})([^`\n]*)\n(.*?)^\1\2$", re.MULTILINE | re.DOTALL)
COMMAND = re.compile(r"^\$ ((?:.*[\\|]\n)*.*)\n", re.MULTILINE)
DIVIDER = "\x1e"


def blocks(text):
    """The line, the label and the contents of each fenced block."""
    for fence in FENCE.finditer(text):
        yield text.count("\n", 0, fence.start()) + 1, fence[3].strip(), textwrap.dedent(fence[4])


def matches(expected, actual):
    """Whether output is as shown, where ... stands for anything, and alone on a line for none."""
    pattern = "".join(
        r"(?:.*\n)?" if line.strip() == "..." else
        ".*".join(map(re.escape, line.rstrip().split("..."))) + r"\n"
        for line in expected.rstrip().splitlines()
    )
    trimmed = "".join(line.rstrip() + "\n" for line in actual.rstrip().splitlines())
    return re.fullmatch(pattern, trimmed, re.DOTALL) is not None


def anchors(page):
    headings = re.findall(r"^#+ (.*)", FENCE.sub("", page.read_text("utf-8")), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


class Harness(support.TestCase):
    def setUp(self):
        super().setUp()
        shutil.copytree(support.EXAMPLES, self.folder, dirs_exist_ok=True)

    def check_scenario(self, text):
        self.carom("test", self.write("example.yaml", text))

    def check_rules(self, text):
        """The rules must load, once each type that they lack is made up."""
        types = {"any-type"}
        while True:
            shapes = ", ".join(f"{name}: {{shape: {{circle: 1}}}}" for name in sorted(types))
            path = self.write("example.yaml", f"types: {{{shapes}}}\nrules:\n{text}")
            done = self.carom("check", path, status=None)
            said = done.stdout + done.stderr
            lacking = set(re.findall(r"unknown type[\w ]* '([\w-]+)'", said)) - types
            if not lacking:
                return self.assertEqual(done.returncode, 0, said)
            types |= lacking

    def check_session(self, text):
        """One shell runs the block, so `cd` and `$?` work."""
        before, *parts = COMMAND.split(text)
        self.assertEqual(before, "", "a console block begins with a command")
        divide = f"\nstatus=$?; printf '{DIVIDER}'; (exit $status)\n"
        done = subprocess.run(
            ["bash", "-c", "".join(command + divide for command in parts[::2])],
            cwd=self.folder, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT, encoding="utf-8", timeout=4 * support.PATIENCE,
            env={**os.environ, "PATH": f"{support.CAROM.parent}:{os.environ['PATH']}",
                 "LC_ALL": "C.UTF-8"})
        outputs = done.stdout.split(DIVIDER)
        self.assertGreater(len(outputs), len(parts) // 2, done.stdout)
        for command, expected, actual in zip(parts[::2], parts[1::2], outputs):
            self.assertTrue(matches(expected, actual),
                            f"\n$ {command}\n--- shown\n{expected}--- printed\n{actual}")


class TheHarness(Harness):
    def test_dots_match_anything_and_the_rest_must_agree(self):
        self.check_session("$ seq 11 14\n...\n1...\n14\n...\n$ false\n$ echo $?\n1\n")
        for wrong in ["$ echo a\nb\n", "$ echo a\n", "$ seq 3\n...\n2\n", "$ exit\n$ true\n"]:
            with self.assertRaises(AssertionError, msg=wrong):
                self.check_session(wrong)

    def test_rules_need_no_types_but_must_be_sound(self):
        self.check_rules("- {for: gun, use: emit, with: {spawn: shot}}\n")
        with self.assertRaises(AssertionError):
            self.check_rules("- {for: gun, use: emit, with: {spawn: shot, sped: 1}}\n")


class Pages(Harness):
    def check_examples(self, page):
        for line, label, text in blocks(page.read_text("utf-8")):
            with self.subTest(f"{page.name}:{line}"):
                if label == "yaml":
                    self.check_scenario(text)
                elif label == "yaml rules":
                    self.check_rules(text)
                elif label == "console":
                    self.check_session(text)

    def check_links(self, page):
        prose = re.sub(r"`[^`]*`", "", FENCE.sub("", page.read_text("utf-8")))
        for link in re.findall(r"\]\((?!\w+:)([^) ]+)", prose):
            with self.subTest(link):
                path, _, anchor = link.partition("#")
                target = page.parent / path if path else page
                self.assertTrue(target.exists(), f"{page.name} links to nothing")
                if anchor:
                    self.assertIn(anchor, anchors(target))


def add_test(page):
    def test(self):
        self.check_examples(page)
        self.check_links(page)

    setattr(Pages, f"test_{page.stem.replace('-', '_')}", test)


for each in PAGES:
    add_test(each)

if __name__ == "__main__":
    support.main()

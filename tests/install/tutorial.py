"""Follows a page of the docs as its reader would.

A block whose fence ends with a file's name is that file, or if it is a `diff`, a change to it. In
a `shell-session` block each `$ ` line is run, and must print what follows it, where ... matches
anything. A command with nothing after it must only succeed.
"""

import re

BLOCK = re.compile(r"^```(\S+)([^\n]*)\n(.*?)^```$", re.M | re.S)


def change(test, path, diff):
    text = path.read_text()
    for hunk in re.split(r"^@@.*\n", diff, flags=re.M):
        lines = hunk.splitlines()
        old = "".join(line[1:] + "\n" for line in lines if not line.startswith("+"))
        new = "".join(line[1:] + "\n" for line in lines if not line.startswith("-"))
        test.assertEqual(text.count(old), 1, f"{path.name} should hold, once:\n{old}")
        text = text.replace(old, new)
    path.write_text(text)


def converse(test, folder, session):
    """Returns the folder that the session ends in."""
    for exchange in re.split(r"^\$ ", session, flags=re.M)[1:]:
        command, expected = exchange.split("\n", 1)
        if command.startswith("cd "):
            folder /= command.removeprefix("cd ")
        elif expected:
            pattern = ".*".join(map(re.escape, re.split(r"\.\.\.\n?", expected)))
            test.assertRegex(test.use(f"{command} || true", folder=folder), f"(?s)^{pattern}$")
        else:
            test.use(command, folder=folder)
    return folder


def follow(test, page, folder):
    folder.mkdir()
    blocks = BLOCK.findall(page.read_text())
    test.assertIn("shell-session", [language for language, _, _ in blocks])
    for language, words, body in blocks:
        name = re.search(r"\S+\.\w+$", words)
        if language == "shell-session":
            folder = converse(test, folder, body)
        elif language == "diff":
            change(test, folder / name[0], body)
        elif name:
            (folder / name[0]).write_text(body)

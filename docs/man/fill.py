"""Prints a man page, with its template's gaps filled from --help: fill.py TEMPLATE PROGRAM"""

import os
import re
import subprocess
import sys
from pathlib import Path

FLAG = re.compile(r"^  ((?:-\w, )?--[a-z-]+)(?:[ =](\S+))?\s+(.*(?:\n {8,}.*)*)", re.MULTILINE)
COMMAND = re.compile(r"^  (\w[\w-]*)  +[A-Z]", re.MULTILINE)


def ask(*command: str) -> str:
    environment = {**os.environ, "LC_ALL": "C.UTF-8", "LANGUAGE": ""}
    return subprocess.check_output(command, encoding="utf-8", env=environment)


def roff(text: str) -> str:
    escaped = text.replace("\\", r"\e").replace("-", r"\-").replace("'", r"\(aq")
    return re.sub(r"^\.", r"\\&.", escaped, flags=re.MULTILINE)


def flags(help_text: str) -> list[str]:
    lines = []
    for flag, value, meaning in FLAG.findall(help_text):
        if "--help" not in flag:
            heading = rf"\fB{roff(flag)}\fR" + (rf" \fI{roff(value)}\fR" if value else "")
            lines += [".TP", heading, roff(" ".join(meaning.split())) + "."]
    return lines


def command_section(program: str, name: str) -> list[str]:
    prose, _, rest = ask(program, name, "--help").partition("\nOptions:\n")
    options, _, examples = rest.partition("\nExamples:\n")
    usage, *paragraphs = prose.strip().split("\n\n")
    heading = usage.removeprefix("Usage: ").removesuffix(" [OPTION]...")
    return [
        f'.SS "{roff(heading)}"',
        "\n.PP\n".join(map(roff, paragraphs)),
        *flags(options),
        ".PP", "For example:", ".PP", ".EX", roff(examples.rstrip()), ".EE",
    ]


def main() -> None:
    template, program = Path(sys.argv[1]), os.path.abspath(sys.argv[2])
    help_text = ask(program, "--help")
    gaps = {
        "@VERSION@": ask(program, "--version").split()[-1:],
        "@OPTIONS@": flags(help_text),
        "@COMMANDS@": [
            line for name in COMMAND.findall(help_text) for line in command_section(program, name)
        ],
    }
    page = template.read_text(encoding="utf-8")
    for gap, lines in gaps.items():
        page = page.replace(gap, "\n".join(lines))
    sys.stdout.buffer.write(page.encode())


if __name__ == "__main__":
    main()

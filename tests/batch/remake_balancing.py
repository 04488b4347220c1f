"""Runs the commands of docs/balancing.md, and puts their output and plot back into the page.

Usage: python3 tests/batch/remake_balancing.py build/cli/carom

It prints every command's output, for checking the prose against. Run it when the tower defence's
results change.
"""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PAGE = ROOT / "docs" / "balancing.md"
BATCH = re.compile(r"(```sh\n([^`]*)```\n)(\n```text\n[^`]*```\n)?")
CONSOLE = re.compile(r"```console\n\$ (.*)\n[^`]*```\n")


def main(carom):
    path = f"{Path(carom).resolve().parent}{os.pathsep}{os.environ['PATH']}"
    with tempfile.TemporaryDirectory() as folder:
        shutil.copy(ROOT / "data" / "examples" / "tower-defence.yaml", folder)

        def run(command):
            done = subprocess.run(["sh", "-c", command], cwd=folder, check=True, text=True,
                                  capture_output=True, env={**os.environ, "PATH": path})
            print(command, done.stdout + done.stderr, sep="\n")
            return done.stdout + done.stderr

        def batch(match):
            output = run(match[2])
            return match[1] + (f"\n```text\n{output}```\n" if match[3] else "")

        def console(match):
            output = re.sub(", under .*", ", ...", run(match[1]))
            return f"```console\n$ {match[1]}\n{output}```\n"

        text = CONSOLE.sub(console, BATCH.sub(batch, PAGE.read_text()))
        shutil.copy(Path(folder) / "balancing.png", ROOT / "docs" / "images")
        PAGE.write_text(text)


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(sys.argv[1])

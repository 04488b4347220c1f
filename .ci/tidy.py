"""Runs clang-tidy once on each C file of a build, or on those named: tidy.py BUILD [FILE]..."""

import json
import os
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

# The analyser's default budget for each function would take most of CI's time.
ANALYSER_BUDGET = ["-Xclang", "-analyzer-config", "-Xclang", "max-nodes=10000"]

# Plugins that are wrong on purpose.
EXEMPT = "tests/loader/fixtures/*"

# The commands may be gcc's.
EXTRA = [*ANALYSER_BUDGET, "-Wno-unknown-warning-option", "-Wno-ignored-optimization-argument"]


def commands_by_file(build: Path) -> dict[Path, object]:
    """One for each file of ours. Left to itself, clang-tidy repeats a file for each target."""
    commands = json.loads((build / "compile_commands.json").read_text(encoding="utf-8"))
    by_file = {(build / command["file"]).resolve(): command for command in commands}
    return {
        file: command
        for file, command in by_file.items()
        if file.suffix == ".c" and not file.is_relative_to(build) and not file.match(EXEMPT)
    }


def tidy(database: str, file: Path) -> bool:
    done = subprocess.run(
        ["clang-tidy", "--quiet", "-p", database, *(f"--extra-arg={word}" for word in EXTRA), file],
        capture_output=True,
        text=True,
    )
    if done.returncode:
        print(done.stdout or done.stderr, end="", flush=True)
    return not done.returncode


def main() -> None:
    commands = commands_by_file(Path(sys.argv[1]).resolve())
    files = [Path(name).resolve() for name in sys.argv[2:]] or list(commands)

    with tempfile.TemporaryDirectory() as database, ThreadPoolExecutor(os.cpu_count()) as pool:
        Path(database, "compile_commands.json").write_text(json.dumps(list(commands.values())))
        clean = sum(pool.map(partial(tidy, database), files))
    print(f"clang-tidy: {clean} of {len(files)} files are clean")
    sys.exit(0 if files and clean == len(files) else 1)


if __name__ == "__main__":
    main()

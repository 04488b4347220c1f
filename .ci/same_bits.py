"""Checks that several builds give the same events, objects and hash, byte for byte."""

import os
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import zip_longest
from pathlib import Path

FOLDERS = ["tests/cases", "data/examples"]


def play(build: str, scenario: Path) -> list[bytes]:
    done = subprocess.run(
        [f"{build}/cli/carom", "run", scenario, "--events", "-", "--json", "--objects"],
        env={**os.environ, "CAROM_PLUGIN_PATH": f"{build}/plugins", "G_SLICE": "always-malloc"},
        stdout=subprocess.PIPE,
        check=True,
    )
    return re.sub(rb'"seconds":{.*?}', b"", done.stdout).splitlines()


def compare(builds: list[str], scenario: Path) -> str | None:
    """Where the first build and another part, if they do."""
    try:
        logs = [play(build, scenario) for build in builds]
    except subprocess.CalledProcessError as error:
        return f"{scenario}: {error}"
    for build, log in zip(builds[1:], logs[1:]):
        for first, other in zip_longest(logs[0], log, fillvalue=b"nothing"):
            if first != other:
                return f"{scenario}:\n  {builds[0]}: {first[:300]!r}\n  {build}: {other[:300]!r}"
    return None


def main() -> None:
    builds = sys.argv[1:]
    scenarios = sorted(path for folder in FOLDERS for path in Path(folder).rglob("*.yaml"))
    if len(builds) < 2 or not scenarios:
        sys.exit("usage, from the top of the tree: same_bits.py BUILD BUILD...")

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        differences = list(filter(None, pool.map(partial(compare, builds), scenarios)))
    if differences:
        sys.exit("\n".join(differences))
    print(f"{len(scenarios)} scenarios play alike in {', '.join(builds)}")


if __name__ == "__main__":
    main()

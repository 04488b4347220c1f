"""Checks that several builds give the same events, objects and hash, byte for byte.

It plays every scenario under tests/ and data/. One that uses a plugin which is not bundled cannot
be played, and is named. Any other that does not load is a fault.
"""

import os
import re
import subprocess
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from itertools import zip_longest
from pathlib import Path

# Done, an expectation failed, or a limit stopped the run: each has results to compare.
PLAYED = (0, 1, 3)

# Whole games take minutes in an unoptimised build, and the scene of the saves never ends.
LONG_FOLDERS = {"examples", "saves"}
LONG_TICKS = "400"

# A build for another processor has this file, with a line for each word of the command to run it.
EMULATOR = "emulator"


class NeedsPlugin(Exception):
    pass


def is_scenario(path: Path) -> bool:
    if path.suffix == ".json":
        return re.match(rb'\s*{\s*"(carom|include|types)"', path.read_bytes()) is not None
    return path.suffix in (".yaml", ".yml")


def play(build: str, scenario: Path, *flags: str) -> list[bytes]:
    """The events, the summary without its times, and the status."""
    emulator = Path(build, EMULATOR)
    carom = emulator.read_text().splitlines() if emulator.exists() else []
    carom.append(f"{build}/cli/carom")
    limit = ["--ticks", LONG_TICKS] if LONG_FOLDERS & set(scenario.parts) else []
    done = subprocess.run(
        [*carom, "run", scenario, "--events", "-", "--json", "--objects", *limit, *flags],
        env={**os.environ, "CAROM_PLUGIN_PATH": f"{build}/plugins", "G_SLICE": "always-malloc"},
        capture_output=True,
        check=False,
    )
    lacking = re.search(rb'there is no plugin "([\w-]+)"', done.stderr)
    if lacking and not Path("plugins", lacking[1].decode()).exists():
        raise NeedsPlugin
    # A sanitizer exits with 1 too, so the status alone does not show that the run ended.
    if done.returncode not in PLAYED or b'"seconds":' not in done.stdout:
        raise ChildProcessError(f"{build} gave status {done.returncode}\n{done.stderr.decode()}")
    lines = re.sub(rb'"seconds":{.*?}', b'"seconds":{}', done.stdout).splitlines()
    return [*lines, b"status %d" % done.returncode]


def compare(builds: list[str], scenario: Path) -> str | None:
    """Where the first build and another part, if they do."""
    try:
        logs = [play(build, scenario) for build in builds]
    except ChildProcessError as error:
        return f"{scenario}: {error}"
    for build, log in zip(builds[1:], logs[1:]):
        for first, other in zip_longest(logs[0], log, fillvalue=b"nothing"):
            if first != other:
                return f"{scenario}:\n  {builds[0]}: {first[:300]!r}\n  {build}: {other[:300]!r}"
    return None


def check_all(builds: list[str], check: Callable[[list[str], Path], str | None],
              claim: str) -> None:
    """Exits with the differences that `check` finds in any scenario, or else prints the claim."""
    paths = [*Path("tests").rglob("*"), *Path("data").rglob("*")]
    scenarios = sorted(filter(is_scenario, paths))

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        runs = {scenario: pool.submit(check, builds, scenario) for scenario in scenarios}
    for scenario in scenarios:
        if isinstance(runs[scenario].exception(), NeedsPlugin):
            print(f"{scenario} is left out: it needs a plugin of its own")
            del runs[scenario]

    differences = [difference for run in runs.values() if (difference := run.result())]
    if differences or not runs:
        sys.exit("\n".join(differences) or "no scenario was played")
    print(f"{len(runs)} scenarios {claim} in {', '.join(builds)}")


def main() -> None:
    if len(sys.argv) < 3:
        sys.exit("usage, from the top of the tree: same_bits.py BUILD BUILD...")
    check_all(sys.argv[1:], compare, "play alike")


if __name__ == "__main__":
    main()

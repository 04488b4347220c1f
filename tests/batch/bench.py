"""Measures how `carom batch` uses cores and memory: python3 tests/batch/bench.py BUILD/cli/carom"""

import os
import subprocess
import sys
import time
from pathlib import Path

SCENARIO = Path(__file__).parent / "melee.yaml"
RUNS = 20_000
ROUNDS = 5


def start(carom, runs, cores, output):
    command = [carom, "batch", SCENARIO, "--seeds", f"1..{runs}", "--quiet"]
    return subprocess.Popen(command, stdout=output,
                            preexec_fn=lambda: os.sched_setaffinity(0, cores))


def seconds(carom, cores):
    began = time.perf_counter()
    if start(carom, RUNS, cores, subprocess.DEVNULL).wait() != 0:
        sys.exit("the batch failed")
    return time.perf_counter() - began


def peaks(carom, cores, marks):
    """The most memory that one long batch has held, in KiB, as it passes each number of runs."""
    with start(carom, 2 * marks[-1], cores, subprocess.PIPE) as batch:
        for run, _ in enumerate(batch.stdout):
            if run in marks:
                status = Path(f"/proc/{batch.pid}/status").read_text()
                yield int(status.split("VmHWM:")[1].split()[0])
            if run == marks[-1]:
                batch.kill()
                return


def main():
    carom, cores = sys.argv[1], sorted(os.sched_getaffinity(0))[:2]
    if len(cores) < 2:
        sys.exit("this needs two cores")
    rounds = [(seconds(carom, cores[:1]), seconds(carom, cores)) for _ in range(ROUNDS)]
    one, two = map(min, zip(*rounds))
    print(f"{RUNS:,} runs, best of {ROUNDS}: {one:.2f} s on one core, {two:.2f} s on two: "
          f"{one / two:.2f} times as fast")
    few, many = peaks(carom, cores, (2_000, 200_000))
    print(f"peak memory: {few:,} KiB after 2,000 runs, {many:,} KiB after 200,000: "
          f"{many / few:.2f} times as much")


if __name__ == "__main__":
    main()

"""Steps scenarios and reads all positions each tick, from Python and from C: bench.py BUILD"""

import subprocess
import sys
import time
from pathlib import Path

BUILD = Path(sys.argv[1]).resolve()
EXAMPLES = Path(__file__).resolve().parents[2] / "data/examples"
ROUNDS = 7

sys.path.insert(0, str(BUILD / "python"))
import carom  # noqa: E402


def in_python(path, ticks):
    world = carom.World.load(path, threads=1, ticks=ticks)
    read, start = 0, time.process_time()
    while world.step():
        read += len(world.positions())
    return time.process_time() - start, read, world.hash


def in_c(path, ticks):
    said = subprocess.check_output([BUILD / "tests/python/bench-horde", path, str(ticks)]).split()
    return float(said[0]), int(said[1]), said[2].decode()


for name in ("plays/horde-play.yaml", "horde.yaml", "spacewar-duel.yaml"):
    path = EXAMPLES / name
    world = carom.World.load(path)
    world.run()
    rounds = [(in_python(path, world.tick), in_c(path, world.tick)) for _ in range(ROUNDS)]
    (ours, *result), (theirs, *expected) = map(min, zip(*rounds))
    if result != expected:
        sys.exit(f"{name}: Python and C did not play alike")
    print(f"{name:22} {result[0] / world.tick:5.0f} objects: {ours / world.tick * 1e6:6.1f} us a"
          f" tick, against {theirs / world.tick * 1e6:6.1f} in C: {ours / theirs:.2f}")

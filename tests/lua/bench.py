"""Times a battle with the bundled plugins, and with their ports to Lua. See docs/lua.md.

Usage: bench.py CAROM [BULLETS]...
"""

import json
import math
import random
import resource
import subprocess
import sys
import tempfile
from pathlib import Path

PORTS = Path(__file__).resolve().parent / "ports"
TICKS, ROUNDS = 200, 5

# As the scene of that name in tests/bench: each bullet and ship that dies is replaced.
BATTLE = """\
types:
  bullet: {shape: {circle: 1}, lifetime: 150}
  ship: {shape: {circle: 8}, health: 5}
rules:
  - {between: [bullet, ship], use: tally}
  - {between: [bullet, ship], use: damage, with: {max-hits: 1}}
  - {for: ship, use: immunity, with: {after-hit: 3}}
  - {for: bullet, use: spawn-on-death, with: {spawn: bullet, offset: 20, speed: 1, random: true}}
  - {for: ship, use: spawn-on-death, with: {spawn: ship, inherit: 1}}
"""

# The worst case: a hook for every object on every tick, and nothing else to do.
TICKING = """\
types:
  bullet: {shape: {circle: 1}}
  ship: {shape: {circle: 8}}
rules:
  - {for: any, use: immunity, with: {cycle: [1, 99]}}
"""


def scenario(rules, bullets):
    """The objects cover a tenth of a wrapped square."""
    draw, ships = random.Random(1), bullets // 100
    side = math.sqrt(10 * math.pi * (bullets + 64 * ships))
    lines = [f"ticks: {TICKS}\nworld: {{size: [{side}, {side}], edges: wrap}}\n{rules}objects:"]
    for i in range(bullets + ships):
        speed, angle = draw.uniform(0, 2 if i < bullets else 0.5), draw.uniform(0, math.tau)
        life = f", lifetime: {1 + i % 150}" if i < bullets and rules is BATTLE else ""
        lines.append(f"  - {{type: {'bullet' if i < bullets else 'ship'}{life}, "
                     f"at: [{draw.uniform(0, side):.3f}, {draw.uniform(0, side):.3f}], velocity: "
                     f"[{speed * math.cos(angle):.3f}, {speed * math.sin(angle):.3f}]}}")
    return "\n".join(lines)


def processor_time():
    used = resource.getrusage(resource.RUSAGE_CHILDREN)
    return used.ru_utime + used.ru_stime


def play(carom, path, *flags):
    before = processor_time()
    done = subprocess.run([carom, "run", path, "--json", "--threads", "1", *flags], check=True,
                          capture_output=True)
    return processor_time() - before, json.loads(done.stdout)["events"]


def main():
    carom, sizes = sys.argv[1], [int(size) for size in sys.argv[2:]] or [10_000, 100_000]
    scenes = [("battle", BATTLE, size) for size in sizes] + [("ticking", TICKING, sizes[0])]
    print("scene    bullets  C, ms a tick  Lua, ms a tick  ratio")
    for name, rules, size in scenes:
        with tempfile.NamedTemporaryFile("w", suffix=".yaml") as file:
            print(scenario(rules, size), file=file, flush=True)
            runs = [(play(carom, file.name), play(carom, file.name, "--plugin-path", PORTS))
                    for _ in range(ROUNDS)]
            loading = min(play(carom, file.name, "--ticks", "0")[0] for _ in range(ROUNDS))
        if any(c[1] != lua[1] for c, lua in runs):
            sys.exit(f"{name}: the two did not give the same events")
        c, lua = (1000 * (min(time for time, _ in side) - loading) / TICKS for side in zip(*runs))
        print(f"{name:8} {size:7} {c:13.3f} {lua:15.3f} {lua / c:6.1f}")


if __name__ == "__main__":
    main()

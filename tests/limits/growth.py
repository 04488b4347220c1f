#!/usr/bin/env python3
"""Shows how time and memory grow when a scenario is made ten times as large.

Usage: tests/limits/growth.py CAROM [NAME...]
"""

import os
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path

DOT = "{shape: {circle: 1}}"


def scattered(type_, count, among):
    side = round((among * 31.4) ** 0.5)
    scatter = f"{{count: {count}, area: [0, 0, {side}, {side}], speed: 0.3}}"
    return f"- {{type: {type_}, scatter: {scatter}}}\n"


def objects(count):
    yield f"ticks: 50\ntypes: {{a: {DOT}}}\nrules: [{{between: [a, a], use: tally}}]\nobjects:\n"
    yield scattered("a", count, count)


def listed(count):
    yield f"ticks: 1\ntypes: {{a: {DOT}}}\nobjects:\n"
    for i in range(count):
        at = [i % 1000 * 3.125, i // 1000 * 3.125]
        yield f"- {{type: a, at: {at}, velocity: [0.25, -0.5]}}\n"


def types(count):
    yield "ticks: 50\ntypes:\n"
    yield from (f"  t{i}: {DOT}\n" for i in range(count))
    yield "rules:\n"
    yield from (f"- {{between: [t{i}, t{(i + 1) % count}], use: tally}}\n" for i in range(count))
    yield "objects:\n"
    yield from (scattered(f"t{i}", 20, count * 20) for i in range(count))


def rules(count):
    yield f"ticks: 50\ntypes: {{a: {DOT}}}\nobjects:\n" + scattered("a", 100, 100) + "rules:\n"
    for i in range(count):
        yield f"- {{between: [a, a], use: tally, with: {{counter: c{i}}}}}\n"


def actions(count):
    yield f"ticks: {count // 2 + 10}\ntypes: {{a: {DOT}}}\nscript:\n"
    for i in range(count // 2):
        yield f"- {{tick: {i + 1}, spawn: {{type: a, name: n{i}}}}}\n"
        yield f"- {{tick: {i + 9}, kill: n{i}}}\n"


def spawns(count):
    yield f"ticks: 1\ntypes: {{a: {DOT}}}\nscript:\n"
    yield from (f"- {{tick: 1, spawn: {{type: a, name: n{i}}}}}\n" for i in range(count // 2))
    yield from (f"- {{tick: 1, kill: n{i}}}\n" for i in range(count // 2))


def barrels(count):
    """Every row of 100 burns from its left end, a barrel a tick."""
    grid = f"rows: {count // 100}, step: [16, 40]"
    yield f"""\
ticks: 101
types: {{barrel: {{shape: {{circle: 4}}}}, blast: {{shape: {{circle: 14}}, lifetime: 1}}}}
rules:
- {{between: [blast, barrel], use: damage}}
- {{for: barrel, use: spawn-on-death, with: {{spawn: blast}}}}
objects:
- {{type: barrel, grid: {{columns: 100, {grid}}}}}
- {{type: blast, at: [-16, 0], grid: {{{grid}}}}}
expect: [{{count: any, is: 0}}]
"""


def fuse(count):
    """One row, which takes as many ticks as it has barrels."""
    text = next(barrels(100))
    yield text.replace("columns: 100", f"columns: {count}").replace("101", str(count + 1))


def churn(count):
    yield f"""\
ticks: {count}
types:
  gun: {{shape: {{circle: 1}}}}
  shot: {{shape: {{circle: 1}}, velocity: [3, 0], lifetime: 20, props: {{power: 1}}}}
  rock: {{shape: {{circle: 1}}}}
  dust: {{shape: {{circle: 1}}, ghost: true, lifetime: 5}}
rules:
- {{between: [shot, rock], use: damage, with: {{amount: power, max-hits: 2}}}}
- {{between: [shot, gun], use: damage, with: {{amount: 0, every: 3}}}}
- {{for: rock, use: spawn-on-death, with: {{spawn: dust, count: 2}}}}
- {{for: rock, use: tally}}
objects: [{{type: gun, name: me}}]
script:
- {{tick: 1, every: 1, spawn: {{type: shot, owner: me, props: {{power: 2}}}}}}
- {{tick: 1, every: 1, spawn: {{type: rock, name: latest, at: [20, 0]}}}}
expect: [{{counter: score, is: {{min: {count - 100}}}}}]
"""


def scripted(count):
    Path("count.lua").write_text(
        'return {help = "Counts neighbours", form = "for", state = {seen = 0},\n'
        '  tick = function(self) self.state.seen = #carom.in_circle("a", self, 3) end}')
    yield f"ticks: 20\ntypes: {{a: {DOT}}}\nrules: [{{for: a, use: count}}]\nobjects:\n"
    yield scattered("a", count, count)


def level(content, keys, rest=""):
    Path("level.tmx").write_text(
        f'<map orientation="orthogonal" tilewidth="16" tileheight="16">{"".join(content)}</map>')
    yield f"types: {{a: {DOT}, wall: {DOT}}}\nobjects:\n- map: {{file: level.tmx, {keys}}}\n{rest}"


def tiles(count):
    data = f'<data encoding="csv">{",".join("1" * count)}</data>'
    return level(['<tileset firstgid="1" tilecount="1"/>',
                  f'<layer name="L" width="1000" height="{count // 1000}">{data}</layer>'],
                 "layers: {L: wall}")


def drawn(count):
    each = (f'<object name="n{i}" x="{i}" width="1.{i}" height="3"><properties>'
            f'<property name="p{i}" type="int" value="1"/></properties></object>'
            for i in range(count))
    return level(['<objectgroup name="L">', *each, "</objectgroup>"], "layers: {L: wall}")


def layers(count):
    each = (f'<tileset firstgid="{i + 1}" tilecount="1"/><layer name="L{i}" width="1" height="1">'
            f'<data encoding="csv">{i + 1}</data></layer>' for i in range(count))
    return level(each, f"layers: {{{', '.join(f'L{i}: wall' for i in range(count))}}}")


def terrain(count):
    points = " ".join(f"{4 * i},{i % 3}" for i in range(count))
    return level(
        [f'<objectgroup name="L"><object><polyline points="{points}"/></object></objectgroup>'],
        "layers: {L: wall}",
        f"- {{type: a, at: [9, -3], grid: {{columns: {count // 20}, step: [79, 0]}}}}\n"
        "ticks: 50\n"
        "rules: [{for: a, use: force, with: {along: [0, 0.1]}},\n"
        "        {between: [a, wall], use: solid}, {between: [a, wall], use: tally}]\n")


WORKLOADS = {objects: 100_000, listed: 100_000, types: 400, rules: 6_000, actions: 20_000,
             spawns: 20_000, barrels: 10_000, fuse: 10_000, churn: 100_000, scripted: 2_000,
             tiles: 100_000, drawn: 5_000, layers: 2_000, terrain: 2_000}


def run(command):
    """Memory is polled, since the kernel's own figure for a child starts at Python's size."""
    peak = 0
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
        while not (ended := os.wait4(process.pid, os.WNOHANG))[0]:
            found = re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{process.pid}/status").read_text())
            peak = int(found[1]) if found else peak
            time.sleep(0.002)
    _, status, usage = ended
    if status != 0:
        sys.exit("carom failed")
    return usage.ru_utime + usage.ru_stime, peak / 1024


def measure(carom, lines):
    """The least CPU seconds of three runs, and the peak memory in MB."""
    with open("growth.yaml", "w") as file:
        file.writelines(lines)
    runs = []
    while len(runs) < 3 and sum(seconds for seconds, _ in runs) < 20:
        runs.append(run([carom, "run", "growth.yaml", "--json", "--threads", "1"]))
    return min(runs)


def main():
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    carom = Path(sys.argv[1]).resolve()
    print("| Workload | Size | CPU seconds | Ratio | Peak MB |\n|---|---|---|---|---|")
    for workload, size in WORKLOADS.items():
        if sys.argv[2:] and workload.__name__ not in sys.argv[2:]:
            continue
        with tempfile.TemporaryDirectory() as folder:
            os.chdir(folder)  # where a workload leaves its other files
            small, large = (measure(carom, workload(n)) for n in (size, size * 10))
        print(f"| {workload.__name__} | {size:,} → {size * 10:,} | {small[0]:.2f} → {large[0]:.2f} "
              f"| {large[0] / small[0]:.1f} | {small[1]:.0f} → {large[1]:.0f} |", flush=True)


if __name__ == "__main__":
    main()

#!/usr/bin/env python3
"""Runs each kind of runaway into --max-memory, and shows what the process really took.

Usage: memory.py CAROM [MIB]
"""

import os
import subprocess
import sys

DOT = "shape: {circle: 1}"
PILE = "objects: [{type: a, grid: {columns: 30000, step: [0, 0]}}]"
STREAM = ("ticks: 100000\nworld: {size: [1e5, 1e5]}\nscript: [{tick: 1, every: 1, "
          "spawn: {type: a, scatter: {count: 40000, speed: %s}}}]")

RUNAWAYS = {
    "breeding": f"types: {{a: {{{DOT}, lifetime: 1}}}}\nobjects: [{{type: a}}]\n"
                "rules: [{for: a, use: spawn-on-death, with: {spawn: a, count: 2}}]",
    "respawning": f"types: {{a: {{{DOT}, lifetime: 1}}}}\nobjects: [{{type: a}}]\nrules: "
                  "[{for: a, use: spawn-on-death, with: {spawn: a}}, {for: a, use: respawn}]",
    "gas": f"types: {{a: {{{DOT}}}}}\nrules: [{{between: [a, a], use: tally}}]\n" + STREAM % 1,
    "level": "types: {a: {shape: {box: [1, 1]}}}\nrules: [{between: [a, a], use: tally}]\n"
             + STREAM % 0,
    "crowd": f"types: {{a: {{{DOT}}}}}\nrules: [{{between: [a, a], use: crowd}}]\n" + STREAM % 1,
    "solids": f"types: {{a: {{{DOT}}}, b: {{{DOT}}}}}\n"
              "rules: [{between: [b, a], use: solid}]\n" + STREAM % 1,
    "parts": f"types: {{a: {{{DOT}, spin: 1, parts: [{{type: b, at: [3, 0]}}]}}, b: {{{DOT}}}}}\n"
             + STREAM % 1,
    "pile": f"types: {{a: {{{DOT}}}}}\nrules: [{{between: [a, a], use: tally}}]\n" + PILE,
    "crush": f"types: {{a: {{{DOT}}}}}\nrules: [{{between: [a, a], use: crowd}}]\n" + PILE,
}


def main():
    limit = int(sys.argv[2]) if len(sys.argv) > 2 else 256
    for name, text in RUNAWAYS.items():
        process = subprocess.Popen([sys.argv[1], "run", "-", "--max-memory", f"{limit}M"],
                                   stdin=subprocess.PIPE, stdout=subprocess.DEVNULL,
                                   stderr=subprocess.PIPE, text=True)
        with process.stdin:
            process.stdin.write(text)
        said = process.stderr.read()
        peak = os.wait4(process.pid, 0)[2].ru_maxrss / 1024
        if "--max-memory" not in said:
            sys.exit(f"{name} did not stop at the limit: {said}")
        print(f"{name:12} peak {peak:6.0f} MiB, {peak / limit:.2f} times the limit", flush=True)


if __name__ == "__main__":
    main()

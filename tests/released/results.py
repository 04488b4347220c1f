#!/usr/bin/env python3
"""Keeps the results that the cases must give. See docs/compatibility.md.

results.json is as released, and no result in it is ever replaced. Where one was wrong, a file in
corrections/ holds the right one, and the reason. This records such a correction from the build:

  PYTHONPATH=tests/support tests/released/results.py --reason "route cut its corners" CASE...

With no reason it records a new case. Set CAROM_BUILD to a build of the release for that.
"""

import argparse
import json
import math

import support
from cases import CASES, HERE

RELEASED = HERE / "results.json"
CORRECTIONS = HERE / "corrections"


def load(path):
    return json.loads(path.read_text("utf-8")) if path.exists() else {}


def expected(name):
    return load(CORRECTIONS / f"{name}.json").get("result") or load(RELEASED)[name]


def changes(old, new, place=""):
    """Each way in which `new` is not `old`, other than by more keys or a number's last bits."""
    if isinstance(old, dict) and isinstance(new, dict):
        for key, value in old.items():
            if key in new:
                yield from changes(value, new[key], f"{place}/{key}")
            else:
                yield f"{place}/{key} is gone"
    elif isinstance(old, list) and isinstance(new, list):
        if len(old) != len(new):
            yield f"{place} had {len(old)} items, and has {len(new)}"
        for index, pair in enumerate(zip(old, new)):
            yield from changes(*pair, f"{place}/{index}")
    elif not alike(old, new):
        yield f"{place} was {json.dumps(old)}, and is {json.dumps(new)}"


def alike(old, new):
    if {type(old), type(new)} in ({float}, {int, float}):
        return math.isclose(old, new, rel_tol=1e-9, abs_tol=1e-9)
    return type(old) is type(new) and old == new


def layout(value, indent=""):
    """JSON with each short value on one line, so that its changes are easy to read."""
    text, inner = json.dumps(value), indent + "  "
    if len(text) <= 160 or isinstance(value, str):
        return text
    if isinstance(value, dict):
        items = [f"{json.dumps(key)}: {layout(item, inner)}" for key, item in value.items()]
    else:
        items = [layout(item, inner) for item in value]
    return f"{text[0]}\n{inner}" + f",\n{inner}".join(items) + f"\n{indent}{text[-1]}"


def observe(name):
    test = support.TestCase()
    test.setUp()
    try:
        return CASES[name](test)
    finally:
        test.doCleanups()


def correct(name, reason):
    result, path = observe(name), CORRECTIONS / f"{name}.json"
    found = list(changes(expected(name), result))
    print(f"{name}:", *found or ["nothing to correct"], sep="\n  ")
    if found:
        reasons = [*load(path).get("reasons", []), reason]
        CORRECTIONS.mkdir(exist_ok=True)
        path.write_text(layout({"reasons": reasons, "result": result}) + "\n", "utf-8")


def main():
    parser = argparse.ArgumentParser(description=__doc__,
                                     formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--reason", help="why the result was wrong")
    parser.add_argument("names", nargs="+", choices=CASES, metavar="CASE")
    arguments, released = parser.parse_args(), load(RELEASED)

    for name in arguments.names:
        if name not in released:
            released[name] = observe(name)
            RELEASED.write_text(layout(released) + "\n", "utf-8")
        elif arguments.reason:
            correct(name, arguments.reason)
        else:
            parser.error(f"{name} has a released result: say with --reason why that was wrong")


if __name__ == "__main__":
    main()

"""Prints "passed" or "failed" for each test in a Meson log, counting each line of TAP as one."""

import json
import re
import sys
from pathlib import Path


def verdicts(result: str, output: str) -> list[str]:
    points = re.findall(r"^(ok|not ok)\b(.*)", output, re.MULTILINE)
    found = [
        "passed" if word == "ok" else "failed"
        for word, rest in points
        if not re.search(r"# *(SKIP|TODO)", rest, re.IGNORECASE)
    ]
    if result in ("OK", "EXPECTEDFAIL"):
        return found if points else ["passed"]
    # A crash or a timeout may follow nothing but passes.
    return found if result == "SKIP" or "failed" in found else [*found, "failed"]


def main() -> None:
    log = Path(sys.argv[1])
    tests = log.read_text(encoding="utf-8").splitlines() if log.exists() else []
    if not tests:
        sys.exit("no test was run")
    for test in map(json.loads, tests):
        for verdict in verdicts(test["result"], test.get("stdout") or ""):
            print(verdict)


if __name__ == "__main__":
    main()

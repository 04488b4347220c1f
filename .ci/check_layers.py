"""Checks from the #include lines that dependencies point one way."""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

# Each of these may include those before it.
ENGINE = ["base", "geometry", "space", "model", "policy", "world", "scenario"]

# For each part, the others whose internal headers it may include.
MAY_USE = {
    **{f"core/{layer}": {f"core/{below}" for below in ENGINE[:place]}
       for place, layer in enumerate(ENGINE)},
    **{part: set() for part in ["core/include", "core/explain", "core/draw", "cli", "gui"]},
}

# Headers that belong to one part, and all the parts that may include them.
RESERVED = {
    r"carom/explain\.h": {"core/include", "core/explain", "cli", "gui"},
    r"carom/draw\.h|cairo.*|pango/.*": {"core/include", "core/draw", "cli", "gui"},
    r"g[dst]k/.*": {"gui"},
}

INCLUDE = re.compile(r'\s*#\s*include\s*[<"]([^>"]+)[>"]')


def part_of(path: Path) -> str:
    return "/".join(path.parts[:2]) if path.parts[0] in ("core", "plugins") else path.parts[0]


def find_header(root: Path, source: Path, name: str) -> Path | None:
    """The header as a path from the root, or None for one of the system's."""
    for folder in (str(source.parent), source.parts[0], "core", "core/include", "."):
        header = (root / folder / name).resolve()
        if header.is_file() and header.is_relative_to(root):
            return header.relative_to(root)
    return None


def objection(source: Path, name: str, header: Path | None) -> str | None:
    part = part_of(source)
    if part.startswith("plugins/") or source.name == "plugin.h" and part == "core/include":
        ours = header and part_of(header) != part and name != "carom/plugin.h"
        if ours or source.name == "plugin.h" and header or name.startswith(("glib", "gio")):
            return "a plugin needs nothing but carom/plugin.h and the C library"
        return None
    if part not in MAY_USE:
        return f"{part} has no place in the order of the parts"
    for pattern, users in RESERVED.items():
        if re.fullmatch(pattern, name) and part not in users:
            return f"{part} may not depend on that"
    if header and part_of(header) not in {part, "core/include", *MAY_USE[part]}:
        return f"{part} may not depend on {part_of(header)}"
    return None


def faults(root: Path) -> Iterator[str]:
    for top in ("core", "plugins", "cli", "gui"):
        for path in sorted((root / top).rglob("*.[ch]")):
            source = path.relative_to(root)
            for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
                include = INCLUDE.match(line)
                if not include:
                    continue
                why = objection(source, include[1], find_header(root, source, include[1]))
                if why:
                    yield f"{source}:{number}: includes {include[1]}, but {why}"


if __name__ == "__main__":
    sys.exit("\n".join(faults(Path(sys.argv[1]).resolve())) or 0)

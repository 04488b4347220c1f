"""Checks that dependencies point one way, from the #include lines, and that folders stay small."""

import re
import sys
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from graphlib import CycleError, TopologicalSorter
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

# The folders of the core. Each may include those before it.
ENGINE = [
    "base", "geometry", "space", "yaml", "model", "formula", "plugin", "rules", "state", "collide",
    "sim", "tick", "host", "maps", "scenario", "api", "save",
]

# These see the engine through its public headers alone.
CLIENTS = ["core/explain", "core/draw", "cli/shared"]

# So do these, which may also include cli/shared.
PROGRAMS = ["cli", "gui"]

# About 30 is the aim.
MOST_FILES = 36

# For each part, the others whose internal headers it may include.
MAY_USE = {
    **{f"core/{layer}": {f"core/{below}" for below in ENGINE[:place]}
       for place, layer in enumerate(ENGINE)},
    **{part: set() for part in ["core/include", *CLIENTS]},
    **{part: {"cli/shared"} for part in PROGRAMS},
}

# Headers that belong to one part, and all the parts that may include them.
RESERVED = {
    r"carom/explain\.h": {"core/include", "core/explain", "cli", "gui"},
    r"carom/draw\.h|cairo.*|pango/.*": {"core/include", "core/draw", "cli/shared", "cli", "gui"},
    r"g[dst]k/.*": {"gui"},
    r"lua\.h|lauxlib\.h|lualib\.h": {"plugins/lua"},
}

# All that the module which runs Lua plugins knows of the core. Unlike a plugin, it may use GLib.
INTERPRETER = ["carom/plugin.h", "plugin/interpreter.h"]

INCLUDE = re.compile(r'\s*#\s*include\s*[<"]([^>"]+)[>"]')


class Include(NamedTuple):
    source: Path
    line: int
    name: str
    header: Path | None

    def __str__(self) -> str:
        return f"{self.source}:{self.line}: includes {self.name}"


def part_of(path: Path) -> str:
    has_own = path.parts[0] in ("core", "plugins") or path.is_relative_to("cli/shared")
    return "/".join(path.parts[:2]) if has_own else path.parts[0]


def find_header(root: Path, source: Path, name: str) -> Path | None:
    """The header as a path from the root, or None for one of the system's."""
    for folder in (str(source.parent), source.parts[0], "core", "core/include", "cli", "."):
        header = (root / folder / name).resolve()
        if header.is_file() and header.is_relative_to(root):
            return header.relative_to(root)
    return None


def objection(source: Path, name: str, header: Path | None) -> str | None:
    part = part_of(source)
    if part == "plugins/lua":
        ours = header and part_of(header) != part and name not in INTERPRETER
        return f"the Lua module may include only {' and '.join(INTERPRETER)}" if ours else None
    if part.startswith("plugins/") or source.name == "plugin.h" and part == "core/include":
        ours = header and part_of(header) != part and name != "carom/plugin.h"
        if ours or source.name == "plugin.h" and header or name.startswith(("glib", "gio")):
            return "a plugin needs nothing but carom/plugin.h and the C library"
        return None
    if part not in MAY_USE:
        return None  # reported once, by misplaced()
    for pattern, users in RESERVED.items():
        if re.fullmatch(pattern, name) and part not in users:
            return f"{part} may not depend on that"
    if header and part_of(header) not in {part, "core/include", *MAY_USE[part]}:
        return f"{part} may not depend on {part_of(header)}"
    return None


def read_includes(root: Path, source: Path) -> Iterator[Include]:
    for number, line in enumerate((root / source).read_text(encoding="utf-8").splitlines(), 1):
        if found := INCLUDE.match(line):
            yield Include(source, number, found[1], find_header(root, source, found[1]))


def circles(includes: Iterable[Include], kind: str, unit: Callable[[Path], Path]) -> Iterator[str]:
    """Circles among the units that files belong to, each with the lines that make it."""
    uses: dict[Path, dict[Path, Include]] = {}
    for include in includes:
        if include.header and unit(include.source) != unit(include.header):
            uses.setdefault(unit(include.source), {}).setdefault(unit(include.header), include)

    while True:
        try:
            TopologicalSorter(uses).prepare()
            return
        except CycleError as error:
            circle = error.args[1][::-1]
        lines = [f"\n  {uses[user].pop(used)}" for user, used in pairwise(circle)]
        yield f"{kind} use each other in a circle: {' -> '.join(map(str, circle))}{''.join(lines)}"


def misplaced(sources: list[Path]) -> Iterator[str]:
    for part in sorted({part_of(source) for source in sources} - MAY_USE.keys()):
        if not part.startswith("plugins/"):
            yield f"{part} has no place in the order of the parts: add it to .ci/check_layers.py"
    for folder, count in Counter(source.parent for source in sources).items():
        if count > MOST_FILES:
            yield f"{folder} holds {count} source files, and {MOST_FILES} is the most: split it"


def faults(root: Path) -> Iterator[str]:
    paths = [path for top in ("core", "plugins", "cli", "gui") for path in root.glob(f"{top}/**/*")]
    sources = sorted(path.relative_to(root) for path in paths if path.suffix in (".c", ".h"))
    includes = [include for source in sources for include in read_includes(root, source)]
    in_programs = [include for include in includes if part_of(include.source) in PROGRAMS]

    if not sources:
        yield f"{root} holds no sources"
    yield from misplaced(sources)
    for include in includes:
        if why := objection(include.source, include.name, include.header):
            yield f"{include}, but {why}"
    yield from circles(includes, "modules", lambda path: path.with_suffix(""))
    yield from circles(in_programs, "folders", lambda path: path.parent)


if __name__ == "__main__":
    sys.exit("\n".join(faults(Path(sys.argv[1]).resolve())) or 0)

"""Compares the ABI of a set of headers with that of the released ones. See docs/compatibility.md.

abidw is not shown the libraries themselves. Their debugging information holds every private
struct, and it can drop those only together with the parameters that point to them. It reads a probe
instead: a library with a variable for each function, public type and constant.

The comparing is done here, since abidiff cannot be told that reserved room may be used, or that one
struct may grow and another may not, without also passing over real changes to them.
"""

import functools
import re
import subprocess
import tempfile
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree

RELEASED = Path(__file__).resolve().parents[1] / "released/include"

# Structs that may grow at the end: the library hands them out one at a time, by pointer, or as with
# CaromPlugin is told their size. Callers allocate or index the rest.
MAY_GROW = {
    "CaromCall", "CaromCheck", "CaromFrameInfo", "CaromHit", "CaromHost", "CaromListedPlugin",
    "CaromPart", "CaromPlugin", "CaromPluginInfo", "CaromProblem", "CaromRuleInfo",
    "CaromScenarioInfo", "CaromSentence", "CaromStory", "CaromTrial", "CaromTypeInfo",
}

OWN_HEADERS = {"libcarom-draw": "draw.h", "plugin": "plugin.h"}

FUNCTION = re.compile(r"^CAROM_EXPORT[^;(]*?(carom_\w+)\(", re.M)
INLINE_FUNCTION = re.compile(r"^static inline[^;(]*?(carom_\w+)\(", re.M)
TYPE = re.compile(r"^\} (Carom\w+);", re.M)
NAMELESS_ENUM = re.compile(r"^enum \{(.*?)\};", re.M | re.S)
NUMBER_MACRO = re.compile(r"^#define (CAROM_\w+) \d+$", re.M)


class Member(NamedTuple):
    offset: int  # in bits, as are sizes
    size: int
    type: str


class Struct(NamedTuple):
    size: int
    members: dict


class Abi(NamedTuple):
    facts: dict  # the type of each function and typedef, and the value of each constant
    structs: dict


def run(*command):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout


def without_comments(paths):
    return re.sub(r"/\*.*?\*/", "", "".join(path.read_text() for path in paths), flags=re.S)


def declarations(interface, headers):
    """The text of an interface's headers, without comments."""
    paths = sorted(headers.glob(f"carom/{OWN_HEADERS.get(interface, '*.h')}"))
    if interface not in OWN_HEADERS:
        paths = [path for path in paths if path.name not in OWN_HEADERS.values()]
    return without_comments(paths)


def probe(headers):
    paths = sorted(headers.glob("carom/*.h"))
    text = without_comments(paths)
    functions = FUNCTION.findall(text) + INLINE_FUNCTION.findall(text)
    constants = NUMBER_MACRO.findall(text)
    constants += re.findall(r"(CAROM_\w+)[^,]*", ",".join(NAMELESS_ENUM.findall(text)))
    lines = [f"#include <carom/{path.name}>" for path in paths]
    lines += [f"__typeof__({name}) *function_{name};" for name in functions]
    lines += [f"{name} type_{name};" for name in TYPE.findall(text)]
    lines += [f"enum of_{name} {{ is_{name} = {name} }} constant_{name};" for name in constants]
    return "\n".join(lines) + "\n"


class Types:
    """The types of abidw's output, by id."""

    def __init__(self, root):
        self.nodes = {node.get("id"): node for node in root.iter() if node.get("id")}

    def target(self, node):
        return self.nodes[node.get("type-id")]

    def size(self, node):
        if node.tag == "enum-decl":
            return self.size(self.target(node.find("underlying-type")))
        return int(node.get("size-in-bits") or self.size(self.target(node)))

    def spell(self, node):
        if node.tag == "pointer-type-def":
            return f"{self.spell(self.target(node))} *"
        if node.tag == "qualified-type-def":
            return f"{self.spell(self.target(node))}{' const' * bool(node.get('const'))}"
        if node.tag == "array-type-def":
            return f"{self.spell(self.target(node))}[{node.find('subrange').get('length')}]"
        if node.tag == "function-type":
            *taken, given = (self.spell(self.target(it)) if it.get("type-id") else "..."
                             for it in node)
            return f"{given} ({', '.join(taken)})"
        if node.tag == "typedef-decl" and not node.get("name").startswith("Carom"):
            return self.spell(self.target(node))
        return node.get("name")

    def members(self, struct):
        for member in struct.findall("data-member"):
            offset, variable = int(member.get("layout-offset-in-bits")), member.find("var-decl")
            kind = self.target(variable)
            yield variable.get("name"), Member(offset, self.size(kind), self.spell(kind))


def describe(headers):
    flags = run("pkg-config", "--cflags", "glib-2.0", "cairo").split()
    with tempfile.TemporaryDirectory() as scratch:
        source, library = Path(scratch, "probe.c"), Path(scratch, "probe.so")
        source.write_text(probe(headers))
        run("gcc", "-g", "-shared", "-I", headers, *flags, source, "-o", library)
        root = ElementTree.fromstring(run("abidw", library))

    types, abi = Types(root), Abi({}, {})
    for node in root.iter():
        name = node.get("name", "")
        if node.tag == "var-decl" and name.startswith("function_"):
            abi.facts[name.removeprefix("function_")] = types.spell(types.target(node))
        elif node.tag == "enumerator" and "CAROM_" in name:
            abi.facts[name.removeprefix("is_")] = node.get("value")
        elif node.tag == "typedef-decl" and name.startswith("Carom"):
            abi.facts[name] = types.spell(types.target(node))
        elif node.tag == "enum-decl" and name.startswith("Carom"):
            abi.facts[f"the size of {name}"] = types.size(node)
        elif node.tag == "class-decl" and name.startswith("Carom") and len(node):
            abi.structs[name] = Struct(types.size(node), dict(types.members(node)))
    return abi


def struct_changes(name, old, new):
    if new.size != old.size and not (name in MAY_GROW and new.size > old.size):
        yield f"{name} had {old.size // 8} bytes, and has {new.size // 8}"

    kept = dict(old.members)
    room = kept.pop("reserved", Member(0, 0, ""))
    for member, was in kept.items():
        if new.members.get(member) != was:
            yield f"{name}.{member} was {was}, and is {new.members.get(member, 'gone')}"

    # Padding is no room: an old program may have left anything there.
    for member, now in new.members.items():
        in_room = room.offset <= now.offset and now.offset + now.size <= room.offset + room.size
        at_end = name in MAY_GROW and now.offset >= max(it.offset + it.size for it in kept.values())
        if member not in kept and not in_room and not at_end:
            yield f"{name}.{member} is neither in reserved room nor at an end that may grow"


@functools.cache
def released():
    return describe(RELEASED)


def changes(headers):
    """All that differs from the release, other than by addition."""
    old, new = released(), describe(headers)
    found = [
        f"{name} was {was}, and is {new.facts.get(name, 'gone')}"
        for name, was in old.facts.items()
        if new.facts.get(name) != was
    ]
    for name, struct in old.structs.items():
        found += struct_changes(name, struct, new.structs.get(name, Struct(0, {})))
    return found

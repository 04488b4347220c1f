#!/usr/bin/env python3
"""Refreshes the ABI baselines in abi/ from the public headers. See docs/compatibility.md.

abidw is not shown the libraries themselves. Their debugging information holds every private
struct, and it can drop those only together with the parameters that point to them. It reads a probe
instead: a library with a variable for each exported function, public type and constant.
"""

import argparse
import re
import shutil
import subprocess
import tempfile
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[2]
HEADERS = SOURCE / "core/include"
BASELINES = SOURCE / "tests/install/abi"
FROZEN_HEADER = SOURCE / "tests/loader/abi-1/carom/plugin.h"

INTERFACES = ("libcarom", "libcarom-draw", "plugin")
OWN_HEADERS = {"libcarom-draw": "draw.h", "plugin": "plugin.h"}

FUNCTION = re.compile(r"^CAROM_EXPORT[^;(]*?(carom_\w+)\(", re.M)
TYPE = re.compile(r"^\} (Carom\w+);", re.M)
NAMELESS_ENUM = re.compile(r"^enum \{(.*?)\};", re.M | re.S)
NUMBER_MACRO = re.compile(r"^#define (CAROM_\w+) \d+$", re.M)

PORTABLE = ["--no-architecture", "--no-corpus-path", "--no-comp-dir-path", "--no-elf-needed"]
BRIEF = ["--no-show-locs", "--short-locs", "--type-id-style", "hash"]


def run(*command):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout


def declarations(interface, headers):
    """The text of an interface's headers, without comments."""
    paths = sorted(headers.glob(f"carom/{OWN_HEADERS.get(interface, '*.h')}"))
    if interface not in OWN_HEADERS:
        paths = [path for path in paths if path.name not in OWN_HEADERS.values()]
    return re.sub(r"/\*.*?\*/", "", "".join(path.read_text() for path in paths), flags=re.S)


def probe(interface, headers, functions):
    text = declarations(interface, headers)
    constants = NUMBER_MACRO.findall(text)
    constants += re.findall(r"CAROM_\w+", "".join(NAMELESS_ENUM.findall(text)))
    lines = [f"#include <carom/{OWN_HEADERS.get(interface, 'carom.h')}>"]
    lines += [f"__typeof__({name}) *function_{name};" for name in sorted(functions)]
    lines += [f"{name} type_{name};" for name in TYPE.findall(text)]
    lines += [f"enum of_{name} {{ is_{name} = {name} }} constant_{name};" for name in constants]
    return "\n".join(lines) + "\n"


def describe(interface, headers, functions, path):
    """Writes to a file the ABI of these functions, and of the interface's types and constants."""
    flags = run("pkg-config", "--cflags", "glib-2.0", "cairo").split()
    with tempfile.TemporaryDirectory() as scratch:
        source, library = Path(scratch, "probe.c"), Path(scratch, "probe.so")
        source.write_text(probe(interface, headers, functions))
        run("gcc", "-g", "-shared", "-I", headers, *flags, source, "-o", library)
        run("abidw", *PORTABLE, *BRIEF, "--out-file", path, library)


def compare(baseline, current):
    """What has changed, other than by new functions, types and constants; empty if nothing has."""
    command = ["abidiff", "--no-default-suppression", "--no-added-syms", baseline, current]
    done = subprocess.run(command, capture_output=True, encoding="utf-8", check=False)
    return f"status {done.returncode}\n{done.stdout}{done.stderr}" if done.returncode else ""


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--freeze",
        action="store_true",
        help="also replace the frozen version 1 header: never once that version is released",
    )
    if parser.parse_args().freeze:
        shutil.copyfile(HEADERS / "carom/plugin.h", FROZEN_HEADER)

    for interface in INTERFACES:
        functions = FUNCTION.findall(declarations(interface, HEADERS))
        describe(interface, HEADERS, functions, BASELINES / f"{interface}.abi")


if __name__ == "__main__":
    main()

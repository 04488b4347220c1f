#!/usr/bin/env python3
"""Refreshes the ABI baselines in abi/ from the sources, with GCC. See docs/compatibility.md."""

import argparse
import os
import shutil
import subprocess
import tempfile
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[2]
BASELINES = SOURCE / "tests/install/abi"
FROZEN_HEADER = SOURCE / "tests/loader/abi-1/carom/plugin.h"

# A quick build, with the debugging information that abidw reads.
OPTIONS = ["--libdir=lib", "--buildtype=debug", "-Dtests=false", "-Dviewer=disabled"]
COMPILER = {"CC": "ccache gcc" if shutil.which("ccache") else "gcc", "CCACHE_NOHASHDIR": "1"}

LIBRARIES = ("libcarom", "libcarom-draw")
PROBES = ("plugin", "unreached")

PORTABLE = ["--no-architecture", "--no-corpus-path", "--no-comp-dir-path", "--no-elf-needed"]
BRIEF = ["--no-show-locs", "--short-locs", "--drop-undefined-syms", "--type-id-style", "hash"]


def run(*command, **options):
    return subprocess.run([str(word) for word in command], check=True, **options)


def describe_probe(name, headers, path):
    """Builds abi/NAME.c against the headers in a folder, and writes its ABI to a file."""
    flags = run("pkg-config", "--cflags", "glib-2.0", "cairo", capture_output=True, text=True)
    with tempfile.TemporaryDirectory() as scratch:
        source, library = BASELINES / f"{name}.c", Path(scratch) / f"{name}.so"
        run("gcc", "-g", "-shared", "-I", headers, *flags.stdout.split(), source, "-o", library)
        run("abidw", *PORTABLE, *BRIEF, "--out-file", path, library)


def describe(prefix, folder):
    """Writes the ABIs of an installation to files in a folder."""
    public = ["--suppressions", BASELINES / "private.abignore"]
    for name in LIBRARIES:
        output = ["--out-file", folder / f"{name}.abi"]
        run("abidw", *PORTABLE, *BRIEF, *public, *output, prefix / f"lib/{name}.so")
    for name in PROBES:
        describe_probe(name, prefix / "include", folder / f"{name}.abi")


def compare(baseline, current):
    """What has changed, other than by new functions; empty if nothing has."""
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
        shutil.copyfile(SOURCE / "core/include/carom/plugin.h", FROZEN_HEADER)

    with tempfile.TemporaryDirectory() as scratch:
        build, prefix = Path(scratch) / "build", Path(scratch) / "prefix"
        quiet = {"stdout": subprocess.DEVNULL, "env": {**os.environ, **COMPILER}}
        run("meson", "setup", build, SOURCE, f"--prefix={prefix}", *OPTIONS, **quiet)
        run("meson", "install", "-C", build, **quiet)
        describe(prefix, BASELINES)


if __name__ == "__main__":
    main()

"""What a user of version 1 could rely on. Each case runs something and returns that, as JSON data.

What a release may change is left out here: wording, timings, the state hash and last bits.
"""

import csv
import hashlib
import json
import math
import re
import shutil
import subprocess
from functools import partial
from pathlib import Path
from xml.etree import ElementTree

import support

HERE = Path(__file__).resolve().parent
EXAMPLES = HERE / "examples"
STORED = HERE / "stored"
PROGRAMS = support.BUILD / "tests" / "released"
DUEL = EXAMPLES / "spacewar-duel.yaml"

COMMANDS = "run test check watch render explain matrix diff batch plugins schema new-plugin".split()
BATCH = [DUEL, "--seeds", "1..2", "--vary", "types.ship.health=1,2", "--ticks", 200, "--quiet"]

# Later releases may add kinds of event, and fields to these.
EVENT_FIELDS = {
    "spawn": "id type at source rule",
    "begin": "a b time within",
    "end": "a b within",
    "hit": "source target amount kind credit health rule by asked at time",
    "blocked": "source target amount kind credit rule by at time",
    "death": "id type cause at source credit kind time rule",
    "refused": "a b time within rule",
    "skipped": "a b time within rule",
    "deflect": "id at velocity time rule",
    "become": "id type was at rule",
    "heal": "id amount health at rule",
    "note": "id text rule",
}

CASES = {}


def case(function):
    CASES[function.__name__.replace("_", "-")] = function
    return function


def loosely(record, *fields):
    """The record with each of these fields cut down to the type of its value."""
    return {**record, **{field: type(record[field]).__name__ for field in fields}}


def lines(text):
    return [json.loads(line) for line in text.splitlines()]


def coarse(value):
    """In thousandths, cut at an odd place so that no round number lies on an edge."""
    if isinstance(value, list):
        return [coarse(item) for item in value]
    return math.floor(value * 1000 + 0.381966) if isinstance(value, (int, float)) else value


def digest(events):
    rows = [
        [coarse(event.get(field)) for field in ["tick", "event", *fields.split()]]
        for event in events
        if (fields := EVENT_FIELDS.get(event["event"]))
    ]
    return hashlib.sha256(json.dumps(rows).encode()).hexdigest()[:16]


def play(test, *arguments):
    """The events of a run, and its result with their digest."""
    done = test.carom("run", *arguments, "--events", "-", "--json", status=None)
    test.assertIn('"hash"', done.stdout, done.stderr)
    *events, result = lines(done.stdout)
    test.assertRegex(result.pop("hash"), "^[0-9a-f]{16}$")
    test.assertGreaterEqual(result["seconds"]["load"] + result.pop("seconds")["run"], 0)
    return events, {"status": done.returncode, "digest": digest(events), **result}


def example(path, test):
    return play(test, path)[1]


for each in sorted(EXAMPLES.rglob("*.yaml")):
    CASES[f"example-{each.stem}"] = partial(example, each)


# ---- Programs in C -------------------------------------------------------------------------------


def plugin_as(build, test):
    shutil.copy(PROGRAMS / f"frozen-{build}.so", test.folder / "frozen.so")
    scenario = [HERE / "frozen.yaml", "--plugin-path", "."]
    test.carom("test", *scenario, "--deterministic")
    test.assertIn("unlucky", test.carom("run", *scenario, "--set", "rules.1.with.number=13",
                                        status=2).stderr)
    test.assertIn("asked to fail", test.carom("run", *scenario, "--set", "rules.1.with.integer=-1",
                                              status=3).stderr)
    events, result = play(test, *scenario, "--objects")
    notes = [f"{it['tick']} #{it['id']} {it['text']}" for it in events if it["event"] == "note"]
    return {**result, "notes": notes}


@case
def plugin(test):
    result = plugin_as("binary", test)
    test.assertEqual(plugin_as("source", test), result)
    return result


@case
def embedder(test):
    binary, source = (subprocess.check_output(PROGRAMS / f"embedder-{build}", text=True)
                      for build in ("binary", "source"))
    test.assertEqual(source, binary)
    return {"lines": binary.splitlines()}


# ---- The command line ----------------------------------------------------------------------------


def flags_of(text):
    """Each flag of a --help, and whether it takes a value."""
    found = re.findall(r"^  (?:(-\w), )?(--[a-z-]+)([ =]\S)?", text, re.MULTILINE)
    return {flag: bool(value) for *flags, value in found for flag in flags if flag}


@case
def flags(test):
    return {command: flags_of(test.carom(command, "--help").stdout) for command in COMMANDS}


@case
def viewer_flags(test):
    viewer = support.BUILD / "gui" / "carom-view"
    if not viewer.exists():
        test.skipTest("the viewer is not built")
    return flags_of(subprocess.check_output([viewer, "--help"], text=True))


@case
def statuses(test):
    commands = {
        "version": ["--version"],
        "failed expectation": ["run", DUEL, "--set", "types.ship.health=50"],
        "runs differ": ["diff", DUEL, DUEL, "--set-b", "types.ship.health=1"],
        "bad usage": ["run", DUEL, "--ticks", "soon"],
        "bad input": ["run", "absent.yaml"],
        "limit": ["run", DUEL, "--max-objects", 5],
    }
    return {name: test.carom(*words, status=None).returncode for name, words in commands.items()}


@case
def run_stopped(test):
    return loosely(play(test, DUEL, "--max-objects", 70, "--seed", 3, "--portable")[1], "error")


@case
def reports_of_tests(test):
    tap = test.carom("test", DUEL, "--tap", "--junit", "out.xml").stdout
    elements = ElementTree.parse(test.folder / "out.xml").iter()
    return {
        "tap": sorted(re.findall(r"^(ok 1|1\.\.1)\b", tap, re.MULTILINE)),
        "junit": {element.tag: loosely(element.attrib, *element.attrib) for element in elements},
    }


@case
def check(test):
    test.write("a.yaml", "types:\n  rock: {shape: {circle: -1}}\n")
    return loosely(lines(test.carom("check", "a.yaml", "--json", status=2).stdout)[0], "message")


@case
def explain(test):
    story = json.loads(test.carom("explain", DUEL, "red", "blue", "--json").stdout)
    return {**story, "sentences": loosely(story["sentences"][0], "text")}


@case
def matrix(test):
    table = json.loads(test.carom("matrix", DUEL, "--json").stdout)
    table["rules"] = [loosely(rule, "file") for rule in table["rules"]]
    return {**table, "csv": test.carom("matrix", DUEL, "--format", "csv").stdout.splitlines()}


@case
def diff(test):
    change = ["--set-b", "types.ship.health=1", "--kinds", "hit,death", "-C", 1]
    return json.loads(test.carom("diff", DUEL, DUEL, *change, "--json", status=1).stdout)


@case
def plugin_listing(test):
    listing = json.loads(test.carom("plugins", "sun", "--json").stdout)
    sun = loosely(listing["plugins"][0], "file", "help", "hooks", "parameters")
    amount = json.loads(test.carom("plugins", "damage", "--json").stdout)["plugins"][0]
    return {**loosely(listing, "folders"), "plugins": [sun],
            "parameter": loosely(amount["parameters"][0], "help")}


@case
def plugin_parameters(test):
    return {
        f"{plugin['name']}.{it['name']}": {key: it[key] for key in ("form", "default")}
        for plugin in json.loads(test.carom("plugins", "--json").stdout)["plugins"]
        for it in plugin["parameters"]
    }


def csv_rows(text):
    return list(csv.DictReader(text.splitlines()))


@case
def batch(test):
    table = csv_rows(test.carom("batch", *BATCH).stdout)
    shard = lines(test.carom("batch", *BATCH, "--json", "--shard", "2/2").stdout)
    return {"csv": [loosely(row, "batch") for row in table],
            "jsonl": [loosely(row, "batch") for row in shard]}


# ---- Files that version 1 wrote ------------------------------------------------------------------


@case
def stored_batch(test):
    def merged(*names):
        return test.carom("batch", "--merge", *(STORED / name for name in names)).stdout

    whole = csv_rows((STORED / "runs.csv").read_text())
    test.assertEqual(csv_rows(merged("runs.csv")), whole)
    test.assertEqual(csv_rows(merged("shard-2.csv", "shard-1.csv")), whole)
    test.assertEqual(lines(merged("runs.jsonl")), lines((STORED / "runs.jsonl").read_text()))
    return {"rows": len(whole)}


@case
def stored_log(test):
    """It is read to its end, and a replay still agrees with it."""
    log = STORED / "duel.jsonl"
    replay = ["--ticks", 150, "--kinds", ",".join(EVENT_FIELDS), "--json"]
    return {
        "itself": json.loads(test.carom("diff", log, log, "--json").stdout),
        "replay": json.loads(test.carom("diff", log, DUEL, *replay, status=None).stdout),
    }

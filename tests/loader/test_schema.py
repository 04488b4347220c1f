"""`carom schema` takes what the reader takes, and refuses what it refuses of a file's form."""

import copy
import json
import re
from pathlib import Path

import jsonschema
import support
import yaml

FIXTURES = support.BUILD / "tests" / "loader"
TYPES = "types: {a: {shape: {circle: 1}, props: {p: 1}}}\n"


class Loader(getattr(yaml, "CSafeLoader", yaml.SafeLoader)):
    """YAML 1.2, as editors read it: `on` and `no` are words, and 1e3 is a number."""

    yaml_implicit_resolvers = {}


for tag, pattern in (
    ("null", r"~|null|Null|NULL|"),
    ("bool", r"true|false|True|False|TRUE|FALSE"),
    ("int", r"[-+]?\d+"),
    ("float", r"[-+]?(\.\d+|\d+\.?\d*)([eE][-+]?\d+)?"),
    ("merge", r"<<"),
):
    Loader.add_implicit_resolver(f"tag:yaml.org,2002:{tag}", re.compile(f"({pattern})$"), None)


def scenario_texts():
    """Every case, example and scenario of the docs, by its place."""
    folders = (support.CASES, support.EXAMPLES, support.SOURCE / "tests/plugins")
    texts = {path: path.read_text() for folder in folders for path in folder.rglob("*.yaml")}
    for page in support.SOURCE.glob("docs/*.md"):
        for block in re.finditer(r"^```yaml\n(.*?)^```", page.read_text(), re.M | re.S):
            texts[page, block.start()] = block[1]
    return texts


def values_in(node, path=(), kind=()):
    """The path of each value, its kind of place, as in rules.#.for, and the value."""
    for key, value in node.items() if isinstance(node, dict) else enumerate(node):
        is_named = kind[-1:] in (("types",), ("props",), ("legend",), ("measure",))
        word = "#" if is_named or isinstance(node, list) else node["use"] if key == "with" else key
        yield (*path, key), (*kind, word), value
        if isinstance(value, (dict, list)):
            yield from values_in(value, (*path, key), (*kind, word))


def replaced(document, path, value):
    node = document = copy.copy(document)
    for key in path[:-1]:
        node[key] = node = copy.copy(node[key])
    node[path[-1]] = value
    return document


def emptied_scenarios():
    """For each kind of place, the shortest scenario with one, and its value there emptied."""
    seen = set()
    for text in sorted(scenario_texts().values(), key=lambda text: (len(text), text)):
        document = yaml.load(text, Loader)
        if "include" in document or "file:" in text:
            continue
        for path, kind, value in values_in(document):
            if kind not in seen:
                seen.add(kind)
                others = {bool: ["Yes", "OFF"], dict: [{}], list: [[]]}.get(type(value), [])
                for other in (None, *others):
                    yield path, other, replaced(document, path, other)


class Schema(support.TestCase):
    def validator(self, *arguments):
        schema = json.loads(self.carom("schema", *arguments).stdout)
        jsonschema.Draft7Validator.check_schema(schema)
        return jsonschema.Draft7Validator(schema)

    def test_the_shipped_schema_is_current(self):
        self.assertEqual(
            (support.SOURCE / "data/schema/carom.schema.json").read_text(encoding="utf-8"),
            self.carom("schema").stdout,
            "run: carom schema > data/schema/carom.schema.json",
        )

    def test_every_case_and_example_is_valid(self):
        validator = self.validator()
        texts = scenario_texts()
        self.assertGreater(len(texts), 40)
        for place, text in texts.items():
            with self.subTest(place):
                # The schema knows a plugin in Lua only if it is told the folder.
                has_own = isinstance(place, Path) and place.with_suffix(".lua").exists()
                judge = self.validator("--plugin-path", place.parent) if has_own else validator
                error = jsonschema.exceptions.best_match(
                    judge.iter_errors(yaml.load(text, Loader))
                )
                self.assertIsNone(error and f"{list(error.absolute_path)}: {error.message}")

    def test_both_agree_on_empty_values_and_on_words_for_truth(self):
        validator = self.validator()
        changes = list(emptied_scenarios())
        self.assertGreater(len(changes), 400)
        for number, (_, _, document) in enumerate(changes):
            self.write(str(number), json.dumps(document))
        lines = self.carom("check", "--json", *range(len(changes)), status=2).stdout.splitlines()
        errors = {int(problem["file"]): problem["message"]
                  for problem in map(json.loads, lines) if problem["severity"] == "error"}

        # A schema knows nothing of names, nor of what a plugin's parameters need of each other.
        about_form = re.compile(r"must be a|has no value|under 'with'")
        for number, ((section, *inner), value, document) in enumerate(changes):
            error, part = errors.get(number), document[section]
            if inner and isinstance(part, list):
                part = [part[inner[0]]]
            if not error or about_form.search(error):
                with self.subTest(path=(section, *inner), value=value, error=error):
                    self.assertEqual(validator.is_valid({"types": {}, section: part}), not error)

    def assert_verdicts(self, texts, valid):
        self.write("p/every-kind.so", (FIXTURES / "every-kind.so").read_bytes())
        validator = self.validator("--plugin-path", "p")
        for text in texts:
            with self.subTest(text):
                self.write("a.yaml", text)
                self.carom("check", "a.yaml", "--plugin-path", "p", status=0 if valid else 2)
                self.assertEqual(validator.is_valid(yaml.load(text, Loader)), valid)

    @staticmethod
    def rules(*withs):
        return [TYPES + f"rules: [{{for: a, use: every-kind, with: {{{w}}}}}]" for w in withs]

    def test_both_take(self):
        self.assert_verdicts(
            self.rules(
                "child: a",
                "child: a, share: 1, max-count: 20.0, if: False, mood: glad, label: 7",
                "child: a, aim: [1e3, .5], among: [a], power: p, path: [1, 2], prices: {x: 0}",
                "child: a, share: null, if: off",
                "child: a, share: ~, if: Yes, among: []",
                "child: a, if: 'yes'",
                "child: a, power: infinite, path: [[1, 2], [3, 4]]",
            )
            + [
                TYPES + "$schema: carom.schema.json",
                TYPES + "world:\nrules:\nobjects:\nscript:\nexpect:\n",
                "types: {no: &t {shape: {circle: 0}}, on: {<<: *t, ghost: true}}",
            ],
            True,
        )

    def test_both_refuse(self):
        self.assert_verdicts(
            self.rules(
                "",
                "child: null",
                "child: a, shar: 1",
                "child: a, if: 'true'",
                "child: a, share: 0",
                "child: a, share: 1.5",
                "child: a, share: infinite",
                "child: a, max-count: 1.5",
                "child: a, mood: sad",
                "child: a, aim: [1]",
                "child: a, power: -1",
                "child: a, prices: {x: -1}",
            )
            + [
                "ticks: 3",
                "types: {a: {health: 1}}",
                "types: {a: {shape: {circle: 1, box: [1, 1]}}}",
                "types: {a: {shape: {circle: 1}, health: 0}}",
                TYPES + "carom: 2",
                TYPES + "wrold: {}",
                TYPES + "rules: [{for: a, use: damage}]",
                TYPES + "rules: [{for: a, use: dammage}]",
                TYPES + "rules: [{for: a, use: every-kind}]",
                TYPES + "rules: [{for: a, use: every-kind, with: }]",
                TYPES + "rules: [{for: a, use: tally, within: 1}]",
                TYPES + "rules: [{between: [a, a], use: tally, chance: 2}]",
                TYPES + "objects: [{type: a, name: n, scatter: {count: 2, area: [0, 0, 1, 1]}}]",
                TYPES + "script: [{tick: 0, kill: a}]",
                TYPES + "script: [{tick: 1, kill: a, press: x}]",
                TYPES + "expect: [{count: a}]",
                TYPES + "expect: [{events: dance, is: 1}]",
            ],
            False,
        )

    def test_a_rejected_plugin_is_left_out_with_a_warning(self):
        done = self.carom("schema", "--plugin-path", FIXTURES)
        self.assertIn("newer-abi.so is left out", done.stderr)
        self.assertNotIn("newer-abi", done.stdout)


if __name__ == "__main__":
    support.main()

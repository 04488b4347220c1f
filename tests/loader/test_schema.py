"""`carom schema` takes what the reader takes, and refuses what it refuses of a file's form."""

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
    ("null", r"~|null|"),
    ("bool", r"true|false|True|False"),
    ("int", r"[-+]?\d+"),
    ("float", r"[-+]?(\.\d+|\d+\.?\d*)([eE][-+]?\d+)?"),
    ("merge", r"<<"),
):
    Loader.add_implicit_resolver(f"tag:yaml.org,2002:{tag}", re.compile(f"({pattern})$"), None)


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
        folders = (support.CASES, support.EXAMPLES, support.SOURCE / "tests/plugins")
        texts = {path: path.read_text() for folder in folders for path in folder.rglob("*.yaml")}
        for page in support.SOURCE.glob("docs/*.md"):
            for block in re.finditer(r"^```yaml\n(.*?)^```", page.read_text(), re.M | re.S):
                texts[page, block.start()] = block[1]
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
                "child: a, power: infinite, path: [[1, 2], [3, 4]]",
            )
            + [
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

"""carom matrix."""

import csv
import json

import support

SPACE = """\
types:
  ship: {shape: {circle: 1}}
  shot: {shape: {circle: 1}}
  "=a|b": {shape: {circle: 1}}
rules:
  - {name: gun, between: [shot, ship], use: damage}
  - {between: [shot, ship], use: ignore, with: {if: owner}}
  - {between: [ship, ship], use: tally, within: 5}
  - {for: ship, use: immunity}
"""


class Matrix(support.TestCase):
    def matrix(self, *flags, scenario=SPACE):
        self.write("s.yaml", scenario)
        return self.carom("matrix", "s.yaml", *flags).stdout

    def test_text(self):
        lines = self.matrix().splitlines()
        self.assertEqual(lines[:4], [
            "      ship                    shot                    =a|b",
            "ship  3 tally                 1 damage <, (2 ignore)  .",
            "shot  1 damage >, (2 ignore)  .                       .",
            "=a|b  .                       .                       .",
        ])
        self.assertIn('1  damage "gun"  s.yaml:6  between shot and ship', lines)

    def test_csv_keeps_names_as_text(self):
        self.assertEqual(list(csv.reader(self.matrix("--format", "csv").splitlines())), [
            ["type", "ship", "shot", "'=a|b"],
            ["ship", "3 tally", "1 damage <, (2 ignore)", ""],
            ["shot", "1 damage >, (2 ignore)", "", ""],
            ["'=a|b", "", "", ""],
        ])

    def test_markdown_keeps_names_as_text(self):
        lines = self.matrix("--format", "markdown").splitlines()
        self.assertEqual(lines[:2], [r"| type | ship | shot | =a\|b |", "|---|---|---|---|"])
        self.assertIn("| 3 |  | tally | between ship and ship, within 5 | s.yaml:8 |", lines)

    def test_json(self):
        matrix = json.loads(self.matrix("--json"))
        self.assertEqual(matrix["types"], ["ship", "shot", "=a|b"])
        self.assertEqual([rule["line"] for rule in matrix["rules"]], [6, 7, 8, 9])
        self.assertEqual([rule["pairs"] for rule in matrix["rules"]], [True, False, True, False])
        self.assertEqual([(cell["first"], cell["second"]) for cell in matrix["cells"]],
                         [("ship", "ship"), ("ship", "shot")])
        self.assertEqual(matrix["cells"][1]["rules"][0],
                         {"rule": 1, "use": "damage", "forward": False, "backward": True})

    def test_a_wide_table_becomes_a_list(self):
        scenario = json.dumps({"types": {f"t{n}": {"shape": {"circle": 1}} for n in range(99)},
                               "rules": [{"between": ["t98", "t7"], "use": "sun"}]})
        self.assertEqual(self.matrix(scenario=scenario).split("\n\n")[0], "t7, t98:  1 sun <")

    def test_an_unknown_format_is_refused(self):
        self.assertIn("markdown", self.carom("matrix", "s.yaml", "--format=md", status=2).stderr)


if __name__ == "__main__":
    support.main()

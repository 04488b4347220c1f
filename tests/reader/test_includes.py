"""What an including file gets from the files that it includes."""

import support

GAME = """\
name: Game
ticks: 7
world: {size: [100, 100], edges: wrap, seed: 3}
types: {ship: {shape: {circle: 1}}}
rules: [{for: ship, use: tally, name: points}]
objects: [{type: ship, name: first, at: [150, 0]}]
script: [{tick: 2, set: first, angle: 10}]
until: {count: ship, is: 0, outcome: lost}
expect: [{count: ship, is: 99}]
"""


class Includes(support.TestCase):
    def setUp(self):
        super().setUp()
        self.write("parts/game.yaml", GAME)

    def play(self, text, *flags):
        return self.run_json(self.write("main.yaml", text), "--objects", *flags)

    def refusal(self, text):
        return self.carom("run", self.write("main.yaml", text).name, status=2).stderr

    def test_included_entries_come_first_wherever_the_key_stands(self):
        summary = self.play("objects: [{type: ship, name: second, owner: first}]\n"
                            "script: [{tick: 2, set: first, angle: 20}]\n"
                            "include: [parts/game.yaml]\n")
        self.assertEqual([(o["name"], o["angle"]) for o in summary["objects"]],
                         [("first", 20), ("second", 0)])

    def test_settings_are_inherited_and_expectations_are_not(self):
        summary = self.play("include: parts/game.yaml")
        self.assertEqual((summary["tick"], summary["objects"][0]["at"]), (7, [50, 0]))

    def test_the_world_is_overridden_key_by_key(self):
        summary = self.play("include: parts/game.yaml\nticks: 2\nworld: {size: [40, 40]}")
        self.assertEqual((summary["tick"], summary["objects"][0]["at"]), (2, [30, 0]))

    def test_until_is_inherited_or_replaced(self):
        text = "include: parts/game.yaml\nscript: [{tick: 3, kill: first}]\n"
        self.assertEqual(self.play(text)["tick"], 3)
        self.assertEqual(self.play(text + "until: []")["tick"], 7)

    def test_paths_are_relative_to_the_file_that_gives_them(self):
        self.write("parts/level.yaml", "include: [game.yaml]")
        absolute = self.folder / "parts" / "level.yaml"
        self.assertEqual(self.play(f"include: ['{absolute}']")["counts"], {"ship": 1})

    def test_a_file_reached_twice_is_read_once(self):
        self.write("level.yaml", "include: [parts/../parts/game.yaml]")
        summary = self.play("include: [level.yaml, parts/game.yaml]")
        self.assertEqual(summary["counts"], {"ship": 1})

    def test_standard_input_includes_from_the_current_folder(self):
        summary = self.run_json("-", input="include: [parts/game.yaml]")
        self.assertEqual(summary["tick"], 7)

    def test_later_settings_win(self):
        self.write("level.yaml", "include: parts/game.yaml\n"
                                 "set: [ticks=4, rules.points.with.add=5]\n"
                                 "script: [{tick: 1, kill: first}]\nuntil: []")
        summary = self.play("include: level.yaml\nticks: 5")
        self.assertEqual((summary["tick"], summary["counters"]), (5, {"score": 5}))
        summary = self.play("include: level.yaml", "--set", "rules.1.with.add=6")
        self.assertEqual((summary["tick"], summary["counters"]), (4, {"score": 6}))

    def test_errors_name_the_file_that_holds_them(self):
        self.write("parts/bad.yaml", "\nobjects: [{type: shp}]")
        self.assertIn("parts/bad.yaml:2:18: unknown type",
                      self.refusal("include: [parts/game.yaml, parts/bad.yaml]"))
        self.assertIn("main.yaml:1:11: cannot read 'gone.yaml'",
                      self.refusal("include: [gone.yaml]"))
        self.assertIn("write / between folders", self.refusal("include: [parts\\game.yaml]"))
        self.assertIn("not a regular file", self.refusal("include: [parts]"))
        self.assertIn("main.yaml:2:7: set rules.pints.name=a: 'rules' has no entry",
                      self.refusal("include: parts/game.yaml\nset: [rules.pints.name=a]"))

    def test_a_type_cannot_be_defined_again(self):
        error = self.refusal("include: parts/game.yaml\ntypes: {ship: {shape: {circle: 2}}}")
        self.assertIn("main.yaml:2:9: the name 'ship' is defined twice", error)
        self.assertIn("parts/game.yaml:4:9", error)


if __name__ == "__main__":
    support.main()

"""--set PATH=VALUE."""

import support

SCENARIO = """\
ticks: 1
types:
  ship: &craft {shape: {circle: 5}, health: 3}
  twin: *craft
  mk.2: {<<: *craft}
  shot: {shape: {circle: 1}}
rules:
  - {between: [shot, ship], use: damage, name: hurt}
objects:
  - {type: ship, name: red, at: &origin [0, 0]}
  - {type: twin, at: *origin}
  - {type: mk.2}
  - {type: shot}
"""


class Settings(support.TestCase):
    def flags(self, settings):
        self.write("a.yaml", SCENARIO)
        return ["a.yaml", *(word for setting in settings for word in ("--set", setting))]

    def field(self, name, *settings):
        return [o[name] for o in self.run_json(*self.flags(settings), "--objects")["objects"]]

    def test_names_are_followed_through_removals_renamings_and_additions(self):
        settings = ["objects.3.name=b", "objects.5={type: shot, name: b.c}", "objects.red=null",
                    "objects.b.angle=1", "objects.b.c.angle=2", "objects.b.name=red",
                    "objects.1=null", "objects.red.spin=3", "objects.b.c.spin=4"]
        self.assertEqual(self.field("angle", *settings), [4, 0, 6])
        self.carom("run", *self.flags([*settings, "objects.b.spin=1"]), status=2)

    def test_of_two_with_one_name_the_first_is_meant(self):
        settings = ["objects.4.name=red", "objects.red.spin=1", "objects.red.name=pink",
                    "objects.red.spin=2"]
        self.assertEqual(self.field("angle", *settings), [1, 0, 0, 2])

    def test_a_value_changes_in_one_place_though_aliases_share_it(self):
        self.assertEqual(self.field("health", "types.ship.health=9"), [8, 3, 3, 1])
        self.assertEqual(self.field("at", "objects.2.at.1=7")[:2], [[0, 0], [7, 0]])
        self.assertEqual(self.field("health", "types.mk.2.shape.circle=0", "objects.4.at=[3, 0]"),
                         [2, 3, 3, 1])

    def test_entries_go_by_name_or_number_and_absent_keys_are_made(self):
        for rule in ("hurt", "1"):
            self.assertEqual(self.field("health", f"rules.{rule}.with.amount=0.5")[0], 2.5)
        self.assertEqual(self.field("angle", "objects.red.angle=4", "objects.3.angle=5"),
                         [4, 0, 5, 0])

    def test_a_name_may_hold_a_dot(self):
        self.assertEqual(self.field("health", "types.mk.2.health=7"), [2, 3, 7, 1])

    def test_entries_are_added_and_removed(self):
        self.assertEqual(self.field("health", "rules.hurt=null")[0], 3)
        self.assertEqual(self.field("health", "types.twin.health=null")[:2], [2, 1])
        self.assertEqual(self.field("type", "objects.2=null", "types.new={shape: {circle: 1}}",
                                    "objects.4={type: new}", "script.1={tick: 1, kill: red}"),
                         ["mk.2", "shot", "new"])

    def test_later_settings_win_and_a_colour_needs_no_quotes(self):
        flags = self.flags(["ticks=5", "types.ship.color=#8cf", "world.seed=2", "ticks=3"])
        self.assertEqual(self.run_json(*flags)["tick"], 3)

    def test_removing_nothing_is_a_warning(self):
        self.assertEqual(self.carom("run", *self.flags(["types.ship.helth=null"])).stderr,
                         "--set types.ship.helth=null: warning: there is no 'helth', so nothing "
                         "is removed; did you mean 'health'?\n")

    def test_errors_name_the_setting(self):
        for setting, words in {
            "ticks": "PATH=VALUE",
            "ticks=": "PATH=VALUE",
            "=1": "path is empty",
            "world..seed=1": "path is empty",
            "tick=1": "did you mean 'ticks'?",
            "ticks=many": "must be a number",
            "ticks.x=1": "the one value '1'",
            "types.shp.health=1": "did you mean 'ship'?",
            "types.ship.helth=1": "did you mean 'health'?",
            "types.ship.velocity=[1": "closing ]",
            "rules.hrt.within=1": "did you mean 'hurt'?",
            "rules.0.within=1": "by number from 1",
            "rules.2.within=1": "it has 1",
            "rules.hurt.with.amont=1": "did you mean 'amount'?",
            "include=[b.yaml]": "only in the file",
            "a." * 100 + "a=1": "64 levels",
        }.items():
            with self.subTest(setting):
                error = self.carom("run", *self.flags([setting]), status=2).stderr
                self.assertTrue(error.startswith(f"--set {setting}: "), error)
                self.assertIn(words, error)


if __name__ == "__main__":
    support.main()

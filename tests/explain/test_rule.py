"""carom explain --rule: why a rule never fired, or stopped."""

import json

import support

TYPES = """\
ticks: 20
types:
  gun: {shape: {circle: 1}, props: {shells: 2, power: 4}}
  shot: {shape: {circle: 1}}
  tank: {shape: {circle: 2}, health: 9, props: {armour: 7}}
  wall: {shape: {box: [2, 40]}}
  mist: {shape: {circle: 5}, ghost: true}
"""
GUN = "{type: gun, name: bess, team: red}"
TANK = "{type: tank, name: tiger, at: [50, 0]}"
SHOT = "{type: shot, name: dart, velocity: [10, 0]}"
HIT = "between: [shot, tank], use: damage"
FIRE = "for: gun, use: emit, with: {spawn: shot, "


class Rule(support.TestCase):
    def ask(self, rule, objects, *flags, more=""):
        self.write("a.yaml", f"{TYPES}rules: [{{name: it, {rule}}}{more}]\n"
                             f"objects: [{', '.join(objects)}]\n")
        return json.loads(self.carom("explain", "a.yaml", "--rule", "it", "--json", *flags).stdout)

    def check(self, story, reason, *words):
        answer = story["sentences"][0]["text"]
        self.assertEqual(story["reason"], reason, answer)
        for word in words:
            self.assertIn(word, answer)

    def test_nothing_matched(self):
        self.check(self.ask(HIT, [SHOT]), "unmatched", "never fired", "nothing matched 'tank'")
        self.check(self.ask(HIT, [TANK]), "unmatched", "nothing matched 'shot'")
        self.check(self.ask(FIRE + "}", [TANK]), "unmatched", "nothing matched 'gun'")
        self.check(self.ask(HIT, [TANK, "{type: shot, ghost: true}"]), "ghost", "only ghosts")

    def test_the_nearest_miss_is_found_within_a_tick_from_each_direction(self):
        slow = "{type: shot, at: [50, 9]}"
        for at, velocity in (([-125, 3.5], [70, 0]), ([225, -3.5], [-70, 0]),
                             ([53.5, -175], [0, 70]), ([46.5, 175], [0, -70])):
            fast = f"{{type: shot, name: dart, at: {at}, velocity: {velocity}}}"
            for objects in ([TANK, slow, fast], [fast, slow, TANK]):
                story = self.ask(HIT, objects)
                self.check(story, "missed", "by 0.5 ", "dart", "tiger", "tick 3")
                self.assertAlmostEqual(story["gap"], 0.5)

    def test_a_shot_that_dies_on_its_way_is_measured_where_it_died(self):
        objects = [TANK, "{type: shot, velocity: [99, 0]}", "{type: wall, at: [40, 0]}"]
        story = self.ask(HIT, objects, more=", {between: [wall, shot], use: damage}")
        self.check(story, "missed", "by 9 ", "tick 1")

    def test_a_miss_is_of_the_rules_reach(self):
        self.check(self.ask(HIT + ", within: 40", [TANK, "{type: shot}"]), "missed", "by 7 ")

    def test_a_condition_gives_its_values(self):
        for condition, words in (("{health: {max: 3}, of: second}", "and it was 9"),
                                 ("'other.armour < 2 + 3'", "7 < 2 + 3"),
                                 ("{team: same}", "they are not teammates")):
            self.check(self.ask(f"{HIT}, if: {condition}", [SHOT, TANK]), "condition-failed", words)
        self.check(self.ask(FIRE + "}, if: power > 5", [GUN]), "condition-failed", "4 > 5", "bess")
        self.check(self.ask(HIT + ", chance: 0", [SHOT, TANK]), "condition-failed", "chance of 0")

    def test_another_rule_refused(self):
        story = self.ask(HIT, [SHOT, TANK], more=", {between: [shot, tank], use: ignore}")
        self.check(story, "refused", "rule 2 (ignore", "dart and tiger")

    def test_it_ran_out_of_ammunition(self):
        story = self.ask(FIRE + "ammo: shells, every: 3, aim: tank, face: true}", [GUN, TANK])
        self.check(story, "declined", "fired 2 times, from tick 1 to tick 4", "no ammunition",
                   "shells")
        self.assertEqual((story["acts"], story["last-act"]), (2, 4))
        self.check(self.ask(FIRE + "ammo: shells, every: 3}", [GUN], "--tick", 4), "fired")

    def test_no_target_in_range_or_in_sight(self):
        passing = "{type: tank, name: tiger, at: [-50, 30], velocity: [10, 0]}"
        for rule in (FIRE + "aim: tank, ", "for: gun, use: steer, with: {toward: tank, "):
            self.check(self.ask(rule + "range: 20}", [GUN, passing]), "declined", "range of 20",
                       "tiger, was 28 away", "tick 6")
            story = self.ask(rule + "blocked-by: wall}", [GUN, TANK, "{type: wall, at: [9, 0]}"])
            self.check(story, "declined", "in sight: wall hid tiger")

    def test_upkeep_is_no_firing(self):
        for plugin, words in (("immunity", "was hit"), ("respawn, with: {lives: 2}", "died"),
                              ("resist, with: {shield: 3}", "was hit")):
            self.check(self.ask(f"for: tank, use: {plugin}", [TANK]), "idle", "never fired", words)

    def test_two_that_met_and_parted_did_not_miss(self):
        story = self.ask(HIT, [SHOT, TANK])
        self.check(story, "fired", "fired 1 time, at tick 5")

    def test_a_script_gives_its_own_reason(self):
        self.write("picky.lua", """return {form = "for", params = {needs = 9},
            tick = function(self, with)
              assert(carom.is_watched())
              carom.decline("{object} was {value} short of {needs} {other}", self, 30 - carom.tick)
            end}""")
        self.check(self.ask("for: gun, use: picky", [GUN]), "declined",
                   "bess was 10 short of 9 {other}", "tick 20")

    def test_naming_the_rule(self):
        self.ask(HIT, [SHOT], more=f", {{{HIT}}}, {{for: tank, use: immunity}}")
        for word, number in (("2", 2), ("immunity", 3)):
            done = self.carom("explain", "a.yaml", "--rule", word)
            self.assertIn(f"Rule {number} (", done.stdout)
        for words, message in ((["damage"], "2 rules use 'damage'"), (["4"], "no rule 4"),
                               (["imunity"], "did you mean 'immunity'"),
                               (["it", "dart"], "leave out"), (["it", "--tick", 21], "no tick 21")):
            done = self.carom("explain", "a.yaml", "--rule", *words, status=2)
            self.assertIn(message, done.stderr)


class Words(support.TestCase):
    def scene(self, rules, *objects):
        self.write("a.yaml", f"{TYPES}rules: [{rules}]\nobjects: [{', '.join(objects)}]\n")

    def test_a_shooter_is_credited_with_its_shots(self):
        self.scene(f"{{{FIRE}ammo: shells, speed: 10}}}}, {{{HIT}}}", GUN, TANK)
        self.assertIn("2 dealt by what it owned", self.carom("explain", "a.yaml", "bess").stdout)

    def test_becoming_and_using_up_say_who_caused_them(self):
        self.scene("{between: [tank, shot], use: modify, with: {uses: 1}}, "
                   "{between: [tank, shot], use: become, with: {into: mist}}",
                   "{type: shot, velocity: [10, 0]}", TANK)
        summary = self.carom("run", "a.yaml").stdout
        self.assertIn("1 change of type", summary)
        self.assertIn("shot became mist, because of tiger", summary)
        self.assertIn("tiger died: used, because of shot", summary)
        story = self.carom("explain", "a.yaml", "tiger").stdout
        self.assertIn("shot #1 became mist, because of tiger", story)
        self.assertIn("tiger died (used), because of shot #1", story.splitlines()[0])


if __name__ == "__main__":
    support.main()

"""Formulas in each place that takes one, and what `explain` says of them."""

import json

import support

SCENE = """
ticks: 12
types:
  hero: {shape: {circle: 2}, health: 5, max-health: 50, team: red, props: {might: 2, gold: 9}}
  bolt: {shape: {circle: 1}, props: {power: 4, one: 1}}
  foe:  {shape: {circle: 4}, health: 20, props: {armour: 1, one: 1}}
  seed: {shape: {circle: 1}}
objects:
  - {type: hero, name: me, at: [0, 50]}
  - {type: bolt, name: shot, owner: me, velocity: [4, 0]}
  - {type: foe, name: orc, at: [10, 0]}
  - {type: foe, name: golem, at: [30, 1], props: {armour: 9}}
"""
HIT = "{between: [bolt, foe], use: damage}, "
OLD_PLUGINS = {"CAROM_PLUGIN_PATH": f"{support.BUILD}/tests/formulas:{support.BUILD}/plugins"}


class Case(support.TestCase):
    def scene(self, rules, more=""):
        return self.write("a.yaml", f"{SCENE}rules: [{rules}]\n{more}\n")

    def expect(self, rules, *expectations, **options):
        self.carom("run", self.scene(rules, f"expect: [{', '.join(expectations)}]"), **options)


class Numbers(Case):
    def test_each_acts_as_its_constant_does(self):
        pair, each = "between: [bolt, foe]", "for: foe"
        for head, params in [
            (f"{pair}, use: damage", "amount: <3>, every: <2>"),
            (f"{pair}, use: damage", "max-hits: <1>"),
            (f"{pair}, use: bounce", "restitution: <0.5>, steer: <20>, max-speed: <1>"),
            (f"{pair}, use: bounce", "restitution: <0.5>, rest: <9>"),
            (f"{pair}, use: force", "pull: <-1>, along: [<1>, <2>], drag: <0.5>, max: <1>"),
            (f"{pair}, use: ignore", "first: <2>"),
            (f"{pair}, use: tally", "add: <3>"),
            (f"{pair}, use: modify", "health: <-1>, every: <2>, uses: <3>, counters: {n: <2>}"),
            (f"{pair}, use: modify", "set: {a: <2>}, add: {armour: <3>}, max: {armour: <5>}"),
            (f"{each}, use: immunity", "first: <2>, after-hit: <1>, cycle: [<1>, <6>]"),
            (f"{each}, use: resist", "armour: <0.5>, factor: <4>, shield: <1>, regen: <0.25>, "
                                     "delay: <2>"),
            (f"{each}, use: status", "kinds: impact, ticks: <5>, damage: <2>, every: <2>, "
                                     "slow: <0.5>, stacks: <2>"),
            (f"{each}, use: emit", "spawn: seed, every: <3>, delay: <2>, max-alive: <5>, "
                                   "speed: <2>, offset: <3>, inherit: <1>, angle: <9>, count: <2>, "
                                   "spread: <20>, jitter: <5>, aim: hero, range: <55>, lead: true"),
            ("for: bolt, use: spawn-on-death", "spawn: seed, count: <3>, speed: <1>, offset: <2>, "
                                               "inherit: <0.5>, chance: <0.99>"),
        ]:
            def play(before, after):
                given = params.replace("<", before).replace(">", after)
                self.scene(f"{HIT}{{{head}, with: {{{given}}}}}",
                           "script: [{tick: 11, kill: shot}]")
                return self.run_events("a.yaml"), self.run_json("a.yaml")["counters"]

            with self.subTest(params):
                self.assertEqual(play("'one * ", "'"), play("", ""))

    def test_results_are_clamped_and_rounded_down(self):
        for count, spawned in [("2.9 + 0", 2), ("-5 + 0", 1), ("4.35 * 100 - 430", 5)]:
            self.expect("{for: hero, use: emit,"
                        f" with: {{spawn: seed, every: 99, count: {count}}}}}",
                        f"{{count: seed, is: {spawned}}}")

    def test_a_prop_by_any_name_is_that_prop(self):
        self.scene("{between: [bolt, foe], use: damage, with: {amount: power - 1}}",
                   "expect: [{object: orc, health: 13}]")
        self.carom("run", "a.yaml", "--set", "types.bolt.props={power: 4, power - 1: 7}")

    def test_a_limit_on_children_can_rise_and_fall(self):
        self.expect("{for: hero, use: emit, with: {spawn: seed, count: 99,"
                    " max-alive: 'if(tick < 3, 20, if(tick < 6, 5, 40))'}}",
                    "{tick: 5, count: seed, is: 20}", "{count: seed, is: 40}")

    def test_under_for_the_other_is_the_source(self):
        self.expect(HIT + "{for: foe, use: status, if: other.power > armour,"
                    " with: {kinds: impact, ticks: 2, damage: other.power}}",
                    "{object: orc, health: 11}", "{object: golem, health: 19}")

    def test_parent(self):
        self.scene("{for: seed, use: modify, with: {target: parent, health: parent.might}}",
                   "expect: [{object: me, health: 29}]")
        self.carom("run", "a.yaml", "--set", "types.hero.parts=[seed]")

    def test_a_plugin_built_before_formulas(self):
        self.expect("{between: [bolt, foe], use: old-blow,"
                    " with: {counters: {n: armour * other.power},"
                    " amount: power * owner.might * 2 - other.armour}}",
                    "{object: orc, health: 10}", "{object: golem, health: 13}",
                    "{counter: n, is: 40}", env=OLD_PLUGINS)


class Gates(Case):
    def test_chance(self):
        self.expect("{between: [bolt, foe], use: damage, chance: 5 - other.armour}",
                    "{object: orc, health: 19}", "{object: golem, health: 20}")

    def test_a_chance_draws_as_its_constant_does(self):
        def play(chance):
            return self.run_events(self.scene(
                f"{{for: any, use: emit, with: {{spawn: seed}}, chance: {chance}}}"))

        self.assertEqual(play("1 / 4"), play(0.25))

    def test_for_rules_that_admit_and_move(self):
        self.expect(HIT + "{between: [bolt, foe], use: ignore, if: other.armour < power}",
                    "{object: orc, health: 20}", "{object: golem, health: 19}")
        for gate in ["if", "chance"]:
            self.expect(f"{{between: [bolt, foe], use: solid, {gate}: other.armour > power}}",
                        "{object: shot, at: [{min: 24, max: 40}, {max: -0.1}]}")

    def test_until(self):
        self.scene(HIT, "until: [{when: tick > 99}, {all: [{count: foe, is: 2},"
                        " {when: 'sum(foe, health) < 39'}], outcome: both}]")
        result = self.run_json("a.yaml")
        self.assertEqual((result["tick"], result["outcome"]), (7, "both"))


class Modify(Case):
    def test_every(self):
        self.expect("{for: hero, use: modify, with: {add: {gold: 1}, every: 5}}",
                    *[f"{{tick: {tick}, object: me, props: {{gold: {gold}}}}}"
                      for tick, gold in [(1, 10), (5, 10), (6, 11), (11, 12)]])

    def test_at_birth(self):
        self.expect("{for: foe, use: modify, with: {once: true, set: {luck: 'random(1, 2)'},"
                    " add: {armour: 1}}}, {for: hero, use: modify,"
                    " with: {set: {gap: abs(orc.luck - golem.luck)}}}",
                    "{object: orc, props: {luck: {min: 1, max: 2}, armour: 2}}",
                    "{object: me, props: {gap: {min: 0.001}}}")
        self.expect("{for: foe, use: modify, with: {once: true, health: -1}, if: armour > 5}",
                    "{object: orc, health: 20}", "{object: golem, health: 19}")

    def test_costs_and_life_steal(self):
        self.expect("{between: [bolt, foe], use: modify, with: {target: owner, health: power / 2}},"
                    "{between: [bolt, foe], use: modify, with: {target: self, add: {power: -1}}},"
                    "{for: bolt, use: modify, with: {target: owner, add: {gold: -0.5}}}",
                    "{object: me, health: 8.5, props: {gold: 3}}",
                    "{object: shot, props: {power: 2}}", "{object: orc, health: 20}")

    def test_refusals(self):
        for params, words in [("target: other", "there is no other"),
                              ("once: true, every: 2", "give only one")]:
            self.scene(f"{{for: foe, use: modify, with: {{health: 1, {params}}}}}")
            self.assertIn(words, self.carom("run", "a.yaml", status=2).stderr)


class Children(Case):
    def test_props_team_and_owner(self):
        for maker in ["for: hero, use: emit, with: {every: 99, ",
                      "for: bolt, use: spawn-on-death, with: {"]:
            for params, gold, blue in [("", 2, 0), ("owned: false, team: blue, ", 0, 1)]:
                self.scene(f"{{{maker}{params}spawn: seed, props: {{worth: might + power + 1}}}}}},"
                           "{for: seed, use: tally, with: {add: worth, by: own-team}},"
                           "{for: seed, use: tally, with: {counter: owed, add: owner.might}}",
                           "script: [{tick: 1, kill: shot}, {tick: 5, kill: seed}]")
                counters = self.run_json("a.yaml")["counters"]
                self.assertEqual(counters["score"], 3 if "emit" in maker else 5)
                self.assertEqual((counters["owed"], "score.blue" in counters), (gold, blue))

    def test_breeding_under_a_formula_draws_no_warning(self):
        for gate, warns in [("", True), (", if: count(foe) < 9", False)]:
            self.scene(f"{{for: foe, use: emit, with: {{spawn: foe}}{gate}}}")
            self.assertEqual("spawn cycle" in self.carom("check", "a.yaml").stderr, warns)


class Explain(Case):
    def story(self, rules, *question):
        return self.carom("explain", self.scene(rules), *question).stdout

    def test_a_hit(self):
        rule = "{between: [bolt, foe], use: damage, with: {amount: power - other.armour}}"
        self.assertIn("[amount: power - other.armour = 4 - 9 = -5, taken as 0].",
                      self.story(rule, "shot", "golem").split("\n")[0])
        life = self.story(rule, "shot")
        self.assertIn("= 4 - 1 = 3]", life)
        self.assertIn("= 4 - 9 = -5", life)

    def test_a_guard(self):
        self.assertIn("[factor: other.power / 8 = 4 / 8 = 0.5]", self.story(
            HIT + "{for: foe, use: resist, with: {factor: other.power / 8}}", "shot", "orc"))

    def test_a_condition(self):
        story = self.story("{between: [bolt, foe], use: damage, if: power > 5 and x > 0}",
                           "shot", "orc")
        self.assertIn("that is 4 > 5 and x > 0, which fails", story.split("\n")[0])

    def test_what_makes_no_event(self):
        rule = "{for: hero, use: modify, with: {add: {gold: 'sum(foe, armour) - tick'}}}"
        self.assertIn("[gold: sum(foe, armour) - tick = 10 - 3 = 7]",
                      self.story(rule, "me", "--tick", 3))

    def test_asking_draws_no_random_number(self):
        rule = "{between: [bolt, foe], use: damage, with: {amount: 'round(random(1, 19))'}}"
        hit = [e for e in self.run_events(self.scene(rule)) if e["event"] == "hit"][1]
        self.assertIn(f"hit golem for {hit['amount']} ", self.story(rule, "shot"))

    def test_the_matrix_shows_a_chance(self):
        self.scene("{between: [bolt, foe], use: damage, chance: one / 2}")
        rule = json.loads(self.carom("matrix", "a.yaml", "--json").stdout)["rules"][0]
        self.assertEqual(rule["chance-formula"], "one / 2")


if __name__ == "__main__":
    support.main()

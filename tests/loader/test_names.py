"""An object's name as a selector."""

import json

import support

SHIP = "{shape: {circle: 6}, health: 50, tags: [craft], props: {fuel: 9}}"
SCENE = """\
ticks: 60
world: {size: [120, 120], edges: bounce}
types:
  rock: {shape: {circle: 4}, health: 3}
  ship: %(ship)s
  %(type)s: %(ship)s
  wall: {shape: {box: [4, 60]}, health: 99}
  shot: {shape: {circle: 1}, lifetime: 50}
objects:
  - {type: ship, at: [20, 60], velocity: [3, 0.2]}
  - {type: rock, scatter: {count: 40, speed: 2}}
  - {%(hero)s, at: [45, 60], velocity: [-3, 0.1]}
  - {type: ship, at: [60, 62], velocity: [-2, 0]}
  - {type: wall, at: [70, 60]}
"""
RULES = [
    "{for: hero, use: steer, with: {toward: rock, speed: 1}}",
    "{for: rock, use: steer, with: {toward: hero, speed: 1}}",
    "{for: craft, use: steer, with: {toward: [hero, wall], speed: 1}}",
    "{for: rock, use: steer, with: {toward: [hero, rock], speed: 1}}",
    "{for: rock, use: steer, with: {toward: wall, blocked-by: hero, speed: 1}}",
    "{for: hero, use: force, with: {along: [0, 0.2]}}",
    "{for: hero, use: route, with: {points: [[9, 9], [99, 9]], speed: 2}}",
    "{for: [wall, hero], use: emit, with: {spawn: shot, every: 7}}",
    "{for: wall, use: emit, with: {spawn: shot, every: 7, aim: hero, speed: 2}}",
    "{between: [rock, hero], use: damage}",
    "{between: [hero, rock], use: damage, both-ways: true, within: 3, chance: 0.5}",
    "{between: [hero, craft], use: damage}",
    "{between: [craft, hero], use: damage, both-ways: true}",
    "{between: [hero, craft], use: bounce}",
    "{between: [craft, hero], use: bounce}",
    "{between: [hero, craft], use: crowd}",
    "{between: [hero, wall], use: solid}",
    "{between: [rock, hero], use: solid}",
    "{between: [rock, craft], use: damage}, {between: [hero, rock], use: ignore}",
    "{between: [rock, craft], use: damage}, {for: hero, use: immunity}",
    "{between: [rock, craft], use: damage}, "
    "{for: hero, use: status, with: {kinds: impact, ticks: 9, damage: 1, every: 2}}",
    "{between: [craft, rock], use: damage}, {for: rock, use: immunity, with: {from: hero}}",
    "{between: [craft, rock], use: damage, with: {amount: 3}}, "
    "{for: rock, use: tally, with: {from: hero}}",
    "{between: [rock, craft], use: damage, with: {amount: 'count([hero, wall])'}}",
]


class Names(support.TestCase):
    def play(self, rules, **words):
        self.write("a.yaml", SCENE % {"ship": SHIP, **words} + f"rules: [{rules}]\n")
        result = self.run_json("a.yaml", "--objects", "--events", "a.jsonl")
        objects = [[each[key] for key in ("id", "at", "velocity", "health")]
                   for each in result["objects"]]
        events = [json.loads(line) for line in self.read("a.jsonl").splitlines()]
        return objects, result["counters"], [
            {key: value for key, value in event.items() if "type" not in key and "name" not in key}
            for event in events]

    def test_a_name_acts_as_a_type_of_its_own_would(self):
        for rules in RULES:
            with self.subTest(rules):
                named = self.play(rules, type="spare", hero="type: ship, name: hero")
                self.assertEqual(named, self.play(rules, type="hero", hero="type: hero"))
                self.assertNotEqual(named, self.play(rules.replace("hero", "ship"), type="spare",
                                                     hero="type: ship"))

    def test_a_slip_is_told_of_the_name(self):
        for rule in ("{for: herp, use: respawn}", "{for: ship, use: respawn, if: count(herp)}"):
            self.write("a.yaml", SCENE % {"ship": SHIP, "type": "spare",
                                          "hero": "type: ship, name: hero"} + f"rules: [{rule}]")
            self.assertIn("did you mean 'hero'", self.carom("run", "a.yaml", status=2).stderr)

    def test_stories_leave_out_the_rules_of_others(self):
        scene = SCENE % {"ship": SHIP, "type": "spare", "hero": "type: ship, name: hero"}
        self.write("a.yaml", scene + "rules: [{between: [hero, wall], use: damage, name: ram}]")
        self.assertIn("No rule pairs this ship with this wall",
                      self.carom("explain", "a.yaml", "#1", "#44").stdout)
        self.assertIn("ram", self.carom("explain", "a.yaml", "hero").stdout)
        self.assertNotIn("ram", self.carom("explain", "a.yaml", "#1").stdout)
        said = self.carom("explain", "a.yaml", "--rule", "ram").stdout
        self.assertIn("hero", said.splitlines()[0])


if __name__ == "__main__":
    support.main()

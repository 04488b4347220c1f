"""What explain, matrix and diff say of rules that shape moves."""

import json

import support
from test_explain import Explaining

# The hero meets the wall half way through tick 3.
ROOM = """\
ticks: 10
types:
  hero: {shape: {box: [10, 10]}}
  wall: {shape: {box: [10, 40]}}
  coin: {shape: {circle: 1}}
rules:
  - {between: [hero, wall], use: solid}
  - {between: [hero, coin], use: damage}
objects:
  - {type: hero, name: me, at: [0, 0], velocity: [4, 0]}
  - {type: wall, name: east, at: [20, 0]}
  - {type: coin, name: gold, at: [30, 0]}
"""
SOLID = "under rule 1 (solid, range.yaml:7)"
PRESS = ("objects.1.velocity=[0, 0]",
         "script=[{tick: 1, spawn: {type: wall, name: press, at: [-14, 0], velocity: [3, 0]}}]")


class Solids(Explaining):
    def setUp(self):
        super().setUp()
        self.write("range.yaml", ROOM)

    def test_what_stopped_it(self):
        for question in ("me east", "east me", "me east --tick 3"):
            self.check(self.ask(question), "stopped", "me was stopped by east at (10, 0)", SOLID,
                       tick=3, rule=1, gap=0)

    def test_a_later_tick_recalls_the_stop(self):
        story = self.ask("me east --tick 8")
        self.check(story, "met", "in contact since tick 3")
        self.assertIn("At tick 3, me was stopped by east", self.texts(story, "remark")[0])

    def test_a_miss_names_what_was_in_the_way(self):
        story = self.ask("me gold")
        self.check(story, "missed", "missed by 14")
        self.assertIn("At tick 3, me was stopped by east", self.texts(story, "remark")[0])

    def test_a_life_tells_what_holds_it_on_each_side(self):
        for x, y, side in ((1, 0, "on its right"), (-1, 0, "on its left"), (0, 1, "below it"),
                           (0, -1, "above it")):
            story = self.ask("me", f"objects.1.velocity=[{4 * x}, {4 * y}]",
                             f"objects.2.at=[{20 * x}, {35 * y}]")
            self.assertIn("Tick 3: me was stopped by east", "\n".join(self.texts(story, "event")))
            self.assertEqual(self.texts(story, "remark"),
                             [f"It was then touching east {side}, {SOLID}."])

    def test_what_shoved_and_crushed_it(self):
        self.check(self.ask("me press --ticks 3", *PRESS), "shoved", "me was shoved by press")
        story = self.ask("me", *PRESS)
        self.check(story, "died", "of damage (crush) from press")
        self.assertRegex("\n".join(self.texts(story, "event")),
                         r"(?s)shoved by press.*crushed by press.*press hit me")

    def test_one_that_began_inside(self):
        self.check(self.ask("me east", "objects.1={type: hero, name: me, at: [12, 0]}"),
                   "diverted", "me was freed", tick=1)

    def test_many_stops_are_counted_but_that_of_the_tick_is_told(self):
        script = ", ".join(f"{{tick: {tick}, set: me, at: [8, 0], velocity: [4, 0]}}"
                           for tick in range(5, 50, 5))
        story = self.ask("me --tick 45 --ticks 50", f"script=[{script}]")
        stops = [text.split(":")[0] for text in self.texts(story, "event") if "stopped" in text]
        self.assertEqual(stops, ["Tick 3", "Tick 5", "Tick 10", "Tick 45"])
        self.assertIn(f"Its path bent (stopped) 6 more times, {SOLID}, the last at tick 40, "
                      "with east.", self.texts(story, "remark"))

    def test_diff_compares_bends(self):
        done = self.carom("diff", "range.yaml", "range.yaml", "--kinds", "bend", "--json",
                          "--set-b", "objects.2.at=[21, 0]", status=1)
        self.assertEqual(json.loads(done.stdout)["a"][0]["cause"], "stopped")

    def test_the_listing_names_the_hooks(self):
        self.assertRegex(self.carom("plugins", "solid").stdout, "hooks: .*move, reroute, bend")


class Crowds(Explaining):
    CROWD = "rules.1={between: [shot, tank], use: crowd}"

    def test_two_objects(self):
        story = self.ask("dart tiger", self.CROWD)
        self.check(story, "moves-only", "but rule 1 (crowd", "They touched at tick 3", rule=1)
        self.assertEqual(self.texts(story, "remark"), [])
        self.check(self.ask("dart tiger --tick 1", self.CROWD), "moves-only", "least gap was 6")

    def test_two_types(self):
        self.check(self.ask("shot tank", self.CROWD), "moves-only", "changes how they move", rule=1)

    def test_the_matrix(self):
        text = self.carom("matrix", "range.yaml", "--set", self.CROWD).stdout
        self.assertIn("~1 crowd", text)
        self.assertIn("\n~ changes their moves", text)
        self.assertNotIn("~", self.carom("matrix", "range.yaml").stdout)
        done = self.carom("matrix", "range.yaml", "--set", self.CROWD, "--json")
        rule = json.loads(done.stdout)["rules"][0]
        self.assertEqual((rule["pairs"], rule["moves"]), (False, True))


if __name__ == "__main__":
    support.main()

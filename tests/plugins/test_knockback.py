"""A blow moves an object whose velocity a rule sets on every tick."""

import itertools

import scenes
import support

KEYS = {"left": "a", "right": "d", "up": "w", "down": "s"}
DRIVERS = [
    {"for": "hero", "use": "control", "with": KEYS},
    {"for": "hero", "use": "control", "with": {**KEYS, "acceleration": 0.5}},
    {"for": "hero", "use": "steer", "with": {"away": "fist", "speed": 0}},
]
BLOW = {"between": ["fist", "hero"], "use": "force", "with": {"pull": -4, "once": True}}
DRAG = {"for": "hero", "use": "force", "with": {"drag": 0.2}}
WALLS = [{"between": ["hero", "wall"], "use": "bounce", "with": {"restitution": 0}},
         {"between": ["hero", "wall"], "use": "solid"}]


def struck(rules, *objects, ticks=120, **more):
    return {
        "ticks": ticks,
        "types": {"fist": {"shape": {"circle": 4}, "lifetime": 1}, "hero": {"shape": {"circle": 8}},
                  "wall": {"shape": {"box": [2, 50]}, "props": {"mass": 0}, "lifetime": 3}},
        "rules": list(rules),
        "objects": [{"type": "fist"}, {"type": "hero", "name": "me", "at": [10, 0]}, *objects],
        **more,
    }


class Knockback(scenes.TestCase):
    def test_drag_stops_it_where_it_would_stop_a_free_object(self):
        for driver in DRIVERS:
            for rules in itertools.permutations([driver, DRAG]):
                for ends in self.every_way(struck([BLOW, *rules])):
                    self.assert_near(ends["me"]["at"], [26, 0])

    def test_with_no_drag_it_fades_by_recovery(self):
        for driver, (recovery, travel) in itertools.product(DRIVERS, [(0.2, 20), (0.5, 8), (1, 4)]):
            rule = {**driver, "with": {**driver["with"], "recovery": recovery}}
            end = self.play(struck([BLOW, rule]))["me"]
            self.assert_near(end["at"], [10 + travel, 0])
            self.assertEqual(end["velocity"], [0, 0])

    def test_a_wall_takes_it_for_good(self):
        for driver, wall in itertools.product(DRIVERS, WALLS):
            scene = struck([BLOW, driver, wall], {"type": "wall", "at": [21, 0]})
            for ends in self.every_way(scene):
                self.assert_near(ends["me"]["at"], [12, 0])

    def test_it_adds_to_a_chase(self):
        chase = {"for": "hero", "use": "steer", "with": {"toward": "lure"}}
        scene = struck([BLOW, chase], {"type": "lure", "at": [-500, 0]})
        scene["types"]["lure"] = {"shape": {"circle": 1}}
        for ends in self.every_way(scene):
            self.assert_near(ends["me"]["at"], [10 - 120 + 20, 0])

    def test_it_adds_to_walking(self):
        scene = struck([BLOW, DRIVERS[0]], script=[{"tick": 1, "press": "a"}])
        self.assert_near(self.play(scene)["me"]["at"], [10 - 4 * 120 + 20, 0])


if __name__ == "__main__":
    support.main()

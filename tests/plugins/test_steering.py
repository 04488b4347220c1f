"""Whom `steer` chooses, how it wanders, and which way things face."""

import math
import random

import scenes
import support

DOT = {"shape": {"circle": 1}}


def steered(objects, ticks=1, **params):
    return {"ticks": ticks, "types": {"bat": DOT, "hero": DOT, "fox": DOT}, "objects": objects,
            "rules": [{"for": "bat", "use": "steer", "with": params}]}


class Steering(scenes.TestCase):
    def test_few_targets_and_many_give_the_nearest_outline(self):
        for count in (1, 2, 5, 8, 9, 40):
            draw = random.Random(count)

            def point():
                return [draw.uniform(-99, 99), draw.uniform(-99, 99)]

            targets = [{"type": draw.choice(["hero", "fox"]), "at": point(),
                        "scale": draw.uniform(0, 9)} for _ in range(count)]
            bats = [{"type": "bat", "name": f"b{i}", "at": point()} for i in range(150)]
            scene = steered(targets + bats, toward="hero", away="fox", range=50, speed=0.1)
            ends = self.play(scene)
            for bat in bats:
                gaps = [max(0, math.dist(bat["at"], one["at"]) - one["scale"]) for one in targets]
                ties = [each for each, gap in zip(targets, gaps) if gap == min(gaps)]
                nearest = min(ties, key=lambda each: each["type"] != "fox")
                speed = 0 if min(gaps) > 50 else 0.1 if nearest["type"] == "hero" else -0.1
                share = speed / math.dist(bat["at"], nearest["at"])
                self.assert_near(ends[bat["name"]]["velocity"],
                                 [share * (to - at) for at, to in zip(bat["at"], nearest["at"])])

    def test_a_wanderer_keeps_its_speed_and_strays_within_its_limit(self):
        bats = [{"type": "bat", "name": f"b{i}", "velocity": [1, 0]} for i in range(100)]
        ends = self.play(steered(bats, toward="hero", wander=20, speed=3, face=True)).values()
        for bat in ends:
            angle = math.radians(bat["angle"])
            self.assert_near(bat["velocity"], [3 * math.cos(angle), 3 * math.sin(angle)])
        angles = [bat["angle"] for bat in ends]
        self.assertTrue(-20 <= min(angles) < -15 and 15 < max(angles) <= 20, angles)

    def test_with_a_target_it_does_not_wander(self):
        objects = [{"type": "bat", "name": "it"}, {"type": "hero", "at": [0, -50]}]
        end = self.play(steered(objects, ticks=9, toward="hero", wander=90, face=True))["it"]
        self.assertEqual((end["at"], end["angle"]), ([0, -9], -90))

    def test_control_faces_the_way_that_it_last_went(self):
        keys = {"left": "a", "right": "d", "up": "w", "down": "s"}
        for pressed, angle in {"a": 180, "d": 0, "w": -90, "s": 90, "aw": -135, "": 7}.items():
            scene = steered([{"type": "hero", "name": "me", "angle": 7}], ticks=5)
            scene["rules"] = [{"for": "hero", "use": "control", "with": {**keys, "face": True}}]
            scene["script"] = [{"tick": tick, action: key} for key in pressed
                               for tick, action in ((1, "press"), (3, "release"))]
            self.assertEqual(self.play(scene)["me"]["angle"], angle)


if __name__ == "__main__":
    support.main()

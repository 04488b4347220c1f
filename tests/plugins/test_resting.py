"""What `bounce` must get right whichever way is down, and in any order of objects."""

import itertools
import math

import scenes
import support

FLOOR = {"shape": {"box": [4000, 10]}, "props": {"mass": 0}}
TILE = {"shape": {"box": [16, 16]}, "props": {"mass": 0}}


def gravity(whom, size):
    return {"for": whom, "use": "force", "with": {"along": [0, size]}}


def bounce(first, second, **params):
    return {"between": [first, second], "use": "bounce", "with": params}


def hopper(pull, restitution, height=100, **more):
    return {
        "ticks": 600,
        "types": {"floor": FLOOR, "ball": {"shape": {"circle": 5}}},
        "rules": [gravity("ball", pull), bounce("ball", "floor", restitution=restitution)],
        "objects": [{"type": "floor", "at": [0, 5]},
                    {"type": "ball", "name": "it", "at": [0, -5 - height]}],
        **more,
    }


def stack(count, speed, pull, **params):
    return {
        "ticks": 150,
        "types": {"lift": FLOOR, "crate": {"shape": {"box": [10, 10]}}},
        "rules": [gravity("crate", pull), bounce("crate", ["crate", "lift"], **params)],
        "objects": [{"type": "lift", "at": [0, 5], "velocity": speed}] + [
            {"type": "crate", "name": f"c{i}", "at": [0, -5 - 10 * i]} for i in range(count)],
    }


class Resting(scenes.TestCase):
    def test_a_lossy_ball_comes_to_rest(self):
        for pull, restitution, height in itertools.product((0.5, 2, 9), (0.2, 0.5, 0.9), (0, 137)):
            for ends in self.every_way(hopper(pull, restitution, height)):
                self.assert_near(ends["it"]["at"], [0, -5])
                self.assert_near(ends["it"]["velocity"], [0, 0])

    def test_it_does_so_under_drag_and_with_the_floor_named_first(self):
        scene = hopper(2, 0.7)
        drag = {"for": "ball", "use": "force", "with": {"drag": 0.02}}
        scene["rules"] = [gravity("ball", 2), drag, bounce("floor", "ball", restitution=0.7)]
        for ends in self.every_way(scene):
            self.assert_near(ends["it"]["at"], [0, -5])
            self.assert_near(ends["it"]["velocity"], [0, 0])

    def test_a_lively_ball_dies_away_and_does_not_stop_short(self):
        scene = hopper(0.5, 0.95, ticks=1500)
        speeds = [-event["velocity"][1] for event in self.run_events(self.write_scene(scene))
                  if event["event"] == "deflect"]
        hops = list(itertools.takewhile(lambda speed: speed > 0, speeds))
        self.assertGreater(len(hops), 20)
        self.assertLess(hops[-1], 1)
        self.assertEqual(set(speeds[len(hops):]), {0})

    def test_a_resting_ball_still_rebounds_from_a_hard_blow(self):
        scene = hopper(2, 0.5, ticks=301, script=[{"tick": 301, "set": "it", "velocity": [0, 18]}])
        self.assert_near(self.play(scene)["it"]["velocity"], [0, -10])

    def test_a_stack_rides_a_lift(self):
        for count, speed, pull, params in [
            (4, [0, -1], 0.5, {"restitution": 0, "rest": 2}),
            (4, [0, -1], 0.5, {"restitution": 0}),
            (40, [0, -5], 0.2, {"restitution": 0}),
            (6, [0, 1], 0.3, {"restitution": 0}),
            (6, [2, -1], 0.3, {"restitution": 0}),
            (6, [2, 0], 0.3, {"restitution": 0}),
            (6, [0, -2], 0.2, {"restitution": 0.3}),
            (8, [0, -1], 0.5, {"restitution": 0.5}),
            (12, [0, -3], 1, {"restitution": 0.2}),
            (3, [0, -1], 2, {"restitution": 0.5}),
            (5, [0, 0], 2, {"restitution": 0.5}),
        ]:
            with self.subTest(count=count, speed=speed, pull=pull, **params):
                for ends in self.every_way(stack(count, speed, pull, **params)):
                    for i in range(count):
                        self.assert_near(ends[f"c{i}"]["at"], [0, 150 * speed[1] - 5 - 10 * i])

    def test_a_squeezed_ball_keeps_to_its_top_speed(self):
        scene = {
            "ticks": 48,
            "types": {"wall": FLOOR, "ball": {"shape": {"circle": 2}}},
            "rules": [bounce("ball", "wall", **{"max-speed": 9})],
            "objects": [{"type": "wall", "at": [0, 5]},
                        {"type": "wall", "at": [0, -107], "velocity": [0, 2]},
                        {"type": "ball", "name": "it", "at": [0, -50], "velocity": [1, 5]}],
        }
        for ends in self.every_way(scene):
            self.assertAlmostEqual(math.hypot(*ends["it"]["velocity"]), 9)
            self.assertTrue(-4 <= ends["it"]["at"][1] <= -2)


if __name__ == "__main__":
    support.main()

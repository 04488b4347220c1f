"""To `bounce`, tiles are one wall, and a grazed corner is no blow."""

import itertools

import scenes
import support

SHAPES = [{"box": [12, 12]}, {"circle": 6}, {"capsule": [0, 6]},
          {"polygon": [[-6, -6], [6, -6], [6, 6], [-6, 6]]}]


def scene(shape, mover, tiles, ticks, rules=(), **params):
    return {
        "ticks": ticks,
        "types": {"tile": {"shape": {"box": [16, 16]}, "props": {"mass": 0}},
                  "mover": {"shape": shape}},
        "rules": [*rules, {"between": ["mover", "tile"], "use": "bounce", "with": params}],
        "objects": [*({"type": "tile", "at": at} for at in tiles),
                    {"type": "mover", "name": "it", **mover}],
    }


FLOOR = [[8 + 16 * i, 8] for i in range(-12, 12)]
GRAVITY = {"for": "mover", "use": "force", "with": {"along": [0, 0.5]}}


class Seams(scenes.TestCase):
    def check(self, played, at, velocity):
        for ends in self.every_way(played):
            self.assert_near(ends["it"]["at"] + ends["it"]["velocity"], at + velocity)

    def test_it_slides_over_the_seams_of_a_floor(self):
        for shape, speed in itertools.product(SHAPES, (3, -2, 0.7)):
            with self.subTest(shape=shape, speed=speed):
                mover = {"at": [8, -6], "velocity": [speed, 0]}
                self.check(scene(shape, mover, FLOOR, 50, [GRAVITY], restitution=0, rest=1),
                           [8 + 50 * speed, -6], [speed, 0])

    def test_it_drops_through_a_gap_of_its_own_width(self):
        for shape in SHAPES:
            with self.subTest(shape):
                gap = [[-14, 40], [14, 40], [-14, 56], [14, 56]]
                self.check(scene(shape, {"velocity": [0, 5]}, gap, 20), [0, 100], [0, 5])

    def test_it_rebounds_from_a_seam_as_from_a_wall(self):
        # It lands after 9 ticks with its leading corner, its middle or its trailing one on a seam.
        for shape, speed, x in itertools.product(SHAPES[:2], (4, -4, 7, -1), (-6, 0, 6)):
            with self.subTest(shape=shape, speed=speed, x=x):
                mover = {"at": [x - 9 * speed, -42], "velocity": [speed, 4]}
                self.check(scene(shape, mover, FLOOR, 12), [x + 3 * speed, -18], [speed, -4])

    def test_a_lossy_ball_comes_to_rest_as_it_crosses_tiles(self):
        mover = {"at": [-180, -60], "velocity": [3, 0]}
        heavy = {**GRAVITY, "with": {"along": [0, 2]}}
        for shape in SHAPES[:2]:
            with self.subTest(shape):
                self.check(scene(shape, mover, FLOOR, 100, [heavy], restitution=0.5),
                           [120, -6], [3, 0])


if __name__ == "__main__":
    support.main()

"""`bounce` off what turns: flippers throw, drums hold, and a part's parent takes the blow."""

import json
import math

import support


def drum(sides):
    """A ring of thin walls, 60 from the centre to each corner."""
    def corner(k, radius):
        return [radius * f(2 * math.pi * k / sides) for f in (math.cos, math.sin)]
    return [{"polygon": [corner(k, 60), corner(k + 1, 60), corner(k + 1, 61), corner(k, 61)]}
            for k in range(sides)]


class Turning(support.TestCase):
    def check(self, **scenario):
        self.write("a.json", json.dumps({"world": {"sweep-turns": True}, **scenario}))
        self.carom("test", "a.json")

    def test_a_flipper_throws_with_the_speed_of_its_surface(self):
        # It strikes as it passes level, 40 from its pivot, where it goes at 40 x 10 degrees a tick.
        for restitution in (0, 0.5, 1):
            for x, way in [(40, 1), (40, -1), (-40, 1), (-40, -1)]:
                speed = (1 + restitution) * 40 * math.radians(10) * way
                spin = 10 * way * x / 40
                with self.subTest(restitution=restitution, x=x, way=way):
                    self.check(
                        ticks=1,
                        types={"ball": {"shape": {"circle": 2}},
                               "bat": {"shape": {"capsule": [100, 1]}, "props": {"mass": 0}}},
                        rules=[{"between": ["ball", "bat"], "use": "bounce",
                                "with": {"restitution": restitution}}],
                        objects=[{"type": "bat", "angle": -0.99 * spin, "spin": spin},
                                 {"type": "ball", "name": "it", "at": [x, 3 * way]}],
                        expect=[{"object": "it", "velocity": [
                            {"min": -0.05, "max": 0.05},
                            {"min": speed - 0.05, "max": speed + 0.05}]}])

    def test_a_drum_holds_its_balls(self):
        for sides, spin, restitution in [(4, 3, 0.5), (3, -8, 0), (6, 20, 0.8), (4, -45, 0.3)]:
            with self.subTest(sides=sides, spin=spin):
                self.check(
                    ticks=100 if support.SANITIZED else 400,
                    types={"ball": {"shape": {"circle": 3}},
                           "drum": {"shape": drum(sides), "spin": spin, "props": {"mass": 0}},
                           "outside": {"shape": {"circle": 66}}},
                    rules=[{"for": "ball", "use": "force", "with": {"along": [0, 0.2]}},
                           {"between": ["ball", ["ball", "drum"]], "use": "bounce",
                            "with": {"restitution": restitution}},
                           {"between": ["ball", "outside"], "use": "tally",
                            "with": {"when": "end", "counter": "leaks"}}],
                    objects=[{"type": "drum"}, {"type": "outside"},
                             {"type": "ball", "at": [-12, -12],
                              "grid": {"columns": 4, "rows": 3, "step": [8, 8]}}],
                    expect=[{"counter": "leaks", "is": 0}])

    def test_a_parent_takes_the_blow_unless_the_part_is_immovable(self):
        for mass, ball, knight in [(5, 0, 4), (0, -4, 0)]:
            self.check(
                ticks=10,
                types={"ball": {"shape": {"circle": 2}},
                       "knight": {"shape": {"circle": 2},
                                  "parts": [{"type": "shield", "at": [-10, 0]}]},
                       "shield": {"shape": {"box": [2, 20]}, "props": {"mass": mass}}},
                rules=[{"between": ["ball", "shield"], "use": "bounce"}],
                objects=[{"type": "knight", "name": "him"},
                         {"type": "ball", "name": "it", "at": [-30, 0], "velocity": [4, 0]}],
                expect=[{"object": "it", "velocity": [ball, 0]},
                        {"object": "him", "velocity": [knight, 0]}])


if __name__ == "__main__":
    support.main()

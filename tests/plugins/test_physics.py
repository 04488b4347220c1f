"""What bounces must conserve, and that stacks stay at rest."""

import itertools
import math

import support

MASSES = {"light": 1, "heavy": 7, "crate": 3}

GAS = """
    world: {size: [200, 200], edges: wrap}
    types:
      light: {shape: {circle: 2}}
      heavy: {shape: {circle: 4}, props: {mass: 7}}
      crate: {shape: {box: [6, 4]}, angle: 20, props: {mass: 3}}
    rules: [{between: [any, any], use: bounce}]
    objects:
      - {type: light, scatter: {count: 120, speed: [0, 3]}}
      - {type: heavy, scatter: {count: 40, speed: 1}}
      - {type: crate, scatter: {count: 40, speed: 1}}
"""

TRAIN = """
    types: {light: {shape: {circle: 1}}}
    rules: [{between: [light, light], use: bounce, with: {restitution: 0}}]
    objects:
      - {type: light, at: [-2.5, 0], velocity: [1, 0]}
      - {type: light, grid: {columns: 3, rows: 1, step: [2, 0]}}
"""

# The floor and the balls are under different rules.
TUB = """
    types:
      ball: {shape: {circle: 5}}
      tub:
        props: {mass: 0}
        shape: [{box: [40, 2], offset: [0, 6]}, {box: [2, 400], offset: [-21, 0]},
                {box: [2, 400], offset: [21, 0]}]
    rules:
      - {for: ball, use: force, with: {along: [0, 0.2]}}
      - {between: [ball, tub], use: bounce, with: {restitution: 0.3}}
      - {between: [ball, ball], use: bounce, with: {restitution: 0.5}}
    objects:
      - {type: tub}
"""

STACK = TUB + """
      - {type: ball, grid: {columns: 1, rows: 15, step: [0, -10]}}
"""

PILE = TUB + """
      - {type: ball, at: [-14, -5], grid: {columns: 3, rows: 2, step: [12, -24]}}
      - {type: ball, at: [-10, -17], grid: {columns: 3, rows: 2, step: [11.5, -24]}}
"""


def totals(objects):
    """The energy, and the momentum along x and y."""
    moving = [(MASSES[each["type"]], *each["velocity"]) for each in objects]
    return (
        math.fsum(mass * (x * x + y * y) / 2 for mass, x, y in moving),
        math.fsum(mass * x for mass, x, _ in moving),
        math.fsum(mass * y for mass, _, y in moving),
    )


class Physics(support.TestCase):
    def state(self, text, ticks):
        return self.run_json(self.write("case.yaml", text), "--ticks", ticks, "--objects")

    def test_an_elastic_gas_keeps_its_energy_and_momentum(self):
        before, after = self.state(GAS, 0), self.state(GAS, 300)
        self.assertGreater(after["events"]["deflect"], 3000)
        for was, now in zip(totals(before["objects"]), totals(after["objects"])):
            self.assertAlmostEqual(was, now, delta=1e-9)

    def test_sticky_balls_that_lean_on_nothing_share_all_their_momentum(self):
        balls = self.state(TRAIN, 20)["objects"]
        self.assertAlmostEqual(totals(balls)[1], 1, delta=1e-9)
        for ball in balls:
            self.assertAlmostEqual(ball["velocity"][0], 0.25, delta=0.01)

    def balls_at_rest(self, text, ticks):
        """Where the balls are, having checked that they stay there."""
        now, *later = (self.state(text, t)["objects"][1:] for t in (ticks, ticks + 1, ticks + 50))
        for balls in later:
            for was, ball in zip(now, balls):
                self.assertLess(math.dist(was["at"], ball["at"]), 1e-6)
                self.assertLess(math.hypot(*ball["velocity"]), 1e-6)
        return [ball["at"] for ball in now]

    def test_a_stack_neither_sinks_nor_jitters(self):
        for place, at in enumerate(self.balls_at_rest(STACK, 10)):
            self.assertLess(math.dist(at, [0, -10 * place]), 1e-6)

    def test_a_poured_pile_comes_to_rest_without_overlaps(self):
        centres = self.balls_at_rest(PILE, 150)
        for x, y in centres:
            self.assertTrue(abs(x) < 15 + 1e-6 and -35 < y < 1e-6, (x, y))
        for pair in itertools.combinations(centres, 2):
            self.assertGreater(math.dist(*pair), 10 - 1e-6)


if __name__ == "__main__":
    support.main()

"""What bounces must conserve, and that stacks stay at rest."""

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

STACK = """
    types:
      ball: {shape: {circle: 5}}
      floor: {shape: {box: [200, 2]}, props: {mass: 0}}
    rules:
      - {for: ball, use: force, with: {along: [0, 0.1]}}
      - {between: [ball, any], use: bounce, with: {restitution: 0.5}}
    objects:
      - {type: floor, at: [0, 6]}
      - {type: ball, grid: {columns: 1, rows: 5, step: [0, -10]}}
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
        before, after = self.state(GAS, 0), self.state(GAS, 500)
        self.assertGreater(after["events"]["deflect"], 5000)
        for was, now in zip(totals(before["objects"]), totals(after["objects"])):
            self.assertAlmostEqual(was, now, delta=1e-9)

    def test_a_stack_neither_sinks_nor_jitters(self):
        def heights(ticks):
            return [each["at"][1] for each in self.state(STACK, ticks)["objects"][1:]]

        settled = heights(300)
        for ticks in (301, 302, 600):
            for place, (was, now) in enumerate(zip(settled, heights(ticks))):
                self.assertAlmostEqual(now, -10 * place, delta=0.05)
                self.assertAlmostEqual(now, was, delta=1e-3)


if __name__ == "__main__":
    support.main()

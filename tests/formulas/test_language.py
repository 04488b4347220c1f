"""What each name, operator and function comes to."""

import json
import math
import random

import support

SCENE = """
ticks: 3
world: {size: [100, 100], edges: wrap}
types:
  hero: {shape: {circle: 1}, health: 7, props: {might: 3, a: 10, b: 4, a-b: 99, größe: 2}}
  cart: {shape: {circle: 1}, props: {might: 5, speed: 11}}
  bolt: {shape: {circle: 1}, health: 2, max-health: 6, props: {a: 10, b: 4, a-b: 99}}
  orc:  {shape: {circle: 1}, tags: [foe], props: {size: 1}}
  imp:  {shape: {circle: 1}, tags: [foe]}
  elf:  {shape: {circle: 1}}
objects:
  - {type: hero, name: me, at: [50, 50]}
  - {type: cart, name: ride, at: [70, 70], owner: me}
  - {type: bolt, at: [98, 10], velocity: [3, 4], angle: 30, scale: 2, owner: ride}
  - {type: orc, name: boss, at: [2, 13], props: {size: 4}}
  - {type: orc, at: [30, 30], props: {size: -2}}
  - {type: imp, at: [40, 30]}
  - {type: elf, name: gone, at: [60, 30], health: 5}
script: [{tick: 1, kill: gone}]
rules:
  - {for: elf, use: tally, with: {counter: lost, by: own-name, add: 2}}
  - {between: [bolt, orc], within: 9, use: modify, with: {counters: %s}}
"""


class Language(support.TestCase):
    def values(self, formulas, *flags):
        """Each as the bolt meets the boss, at the start of the first move."""
        named = {f"f{i}": formula for i, formula in enumerate(formulas)}
        self.write("a.yaml", SCENE % json.dumps(named, ensure_ascii=False))
        counters = self.run_json("a.yaml", *flags)["counters"]
        return [counters[name] for name in named]

    def check(self, expected):
        self.assertEqual(dict(zip(expected, self.values(expected))), expected)

    def test_the_first_side(self):
        self.check({"health": 2, "max-health": 6, "age": 1, "x": 98, "y": 10, "vx": 3, "vy": 4,
                    "speed": 5, "angle": 30, "scale": 2, "a": 10, "size": 0})

    def test_other_objects(self):
        self.check({"other.size": 4, "other.x": 2, "owner.might": 5, "owner.owner.might": 3,
                    "other.owner.might": 0, "parent.health": 0, "me.health": 7, "gone.health": 0,
                    "ride.owner.größe": 2, "owner.speed": 11})

    def test_the_world(self):
        self.check({"tick": 1, "counter.lost": 2, "counter.lost.gone": 2, "distance": 5,
                    "count(orc)": 2, "count(foe)": 3, "count(any)": 6, "count([imp, hero])": 2,
                    "sum(foe, size)": 2, "mean(orc, size)": 1, "least(foe, size)": -2,
                    "most(orc, size - 9)": -5, "sum(orc, size * other.size)": 8,
                    "sum(cart, owner.might)": 3})

    def test_over_nothing(self):
        self.check({f"{name}(elf, health)": 0 for name in ["sum", "mean", "least", "most"]})

    def test_hyphens(self):
        self.check({"a-b": 99, "a - b": 6, "a -b": 6, "a- b": 6, "1-a": -9, "-a": -10,
                    "a-(b)": 6, "a--b": 14, "1e-1*a": 1})

    def test_precedence(self):
        self.check({"2 + 3 * 4": 14, "10 - 3 - 2": 5, "24 / 4 / 2": 3, "2 ^ 3 ^ 2": 512,
                    "-2 ^ 2": -4, "2 ^ -1": 0.5, "2 ^ -1 * 4": 2, "2 * 3 ^ 2": 18,
                    "1 + 1 == 2": 1, "not 1 == 2": 1, "not 0 and 0": 0, "1 or 1 and 0": 1,
                    "7 % 4 * 2": 6, "5 and 7": 1, "0 or 7": 1, "(1 < 2) + (2 <= 2)": 2,
                    "(1 > 2) + (1 >= 2) + (1 != 1)": 0})

    def test_functions(self):
        self.check({"if(a > b, 1, 2)": 1, "if(0, 1, 2)": 2, "min(3, 1, 2)": 1, "max(1, 2, 3)": 3,
                    "clamp(a, 0, b)": 4, "clamp(-1, 0, b)": 0, "abs(-2)": 2, "floor(-1.5)": -2,
                    "round(2.5)": 3, "round(-2.5)": -3, "sqrt(9)": 3, "sin(90)": 1,
                    "cos(180)": -1, "-30 % 360": 330, "5.5 % 2": 1.5, "min(infinite, 1 / 0, 4)": 4})

    def test_what_is_not_needed_is_not_worked_out(self):
        self.check({"if(1, 2, 0 / 0)": 2, "0 and sqrt(-1)": 0, "1 or 0 / 0": 1})

    def test_random_numbers(self):
        formulas = ["random()"] * 200 + ["random(5, 7)"] * 200
        drawn = self.values(formulas)
        for sample, low, high in [(drawn[:200], 0, 1), (drawn[200:], 5, 7)]:
            self.assertEqual(len(set(sample)), 200)
            self.assertTrue(low <= min(sample) < low + 0.1 and high - 0.1 < max(sample) < high)
        self.assertEqual(self.values(formulas), drawn)
        self.assertNotEqual(self.values(formulas, "--seed", 2), drawn)

    def test_against_python(self):
        dice = random.Random(7)

        def tree(depth):
            if depth == 0:
                return dice.choice(["a", "b", "3", "0.5", "7"])
            form = dice.choice(["{} + {}", "{} - {}", "{} * {}", "{} / 3 - {}", "-{} % 7 + {}",
                                "({} - {})", "max({}, {})", "abs({}) ^ 2 * {}", "({} < {})"])
            return form.format(tree(depth - 1), tree(dice.randrange(depth)))

        formulas = [tree(4) for _ in range(300)]
        for formula, value in zip(formulas, self.values(formulas)):
            expected = eval(formula.replace("^", "**"), {"a": 10, "b": 4})
            self.assertTrue(math.isclose(value, expected, abs_tol=1e-9), formula)


if __name__ == "__main__":
    support.main()

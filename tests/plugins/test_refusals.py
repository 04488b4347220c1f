"""Rules that cannot mean anything are refused at load, with their line and the reason."""

import support

SCENARIO = """\
types: {{a: {{shape: {{circle: 1}}, props: {{low: -1}}}}, b: {{shape: {{circle: 1}}}}}}
objects: [{{type: a}}, {{type: b, props: {{mass: {mass}}}}}]
rules:
  - {{{whom}, use: {plugin}, with: {{{params}}}}}
"""

PAIR, EACH = "between: [a, b]", "for: a"

REFUSED = [
    (PAIR, "damage", "every: 2, max-hits: 1", "give only one"),
    (PAIR, "damage", "every: 0", "every"),
    (PAIR, "damage", "max-hits: 0", "max-hits"),
    (PAIR, "damage", "amount: -1", "amount"),
    (PAIR, "damage", "amount: power", "power"),
    (EACH, "damage", "", "between"),
    (EACH, "immunity", "first: 0", "first"),
    (EACH, "immunity", "after-hit: -3", "after-hit"),
    (EACH, "immunity", "cycle: [3]", "[immune, open]"),
    (EACH, "immunity", "cycle: []", "cycle"),
    (EACH, "immunity", "cycle: [0, 0]", "not both 0"),
    (EACH, "spawn-on-death", "", "spawn"),
    (EACH, "spawn-on-death", "spawn: b, chance: 1.5", "chance"),
    (PAIR, "ignore", "first: 0", "first"),
    (PAIR, "ignore", "if: ownr", "owner"),
    (EACH, "tally", "when: begin", "needs 'between'"),
    (PAIR, "tally", "causes: damage", "need 'for'"),
    (PAIR, "tally", "from: a", "need 'for'"),
    (PAIR, "bounce", "restitution: -1", "restitution"),
    (PAIR, "bounce", "max-speed: 0", "max-speed"),
    (PAIR, "force", "", "does nothing"),
    (EACH, "force", "pull: 1", "needs a source"),
    (PAIR, "force", "drag: 0.5, falloff: inverse", "weakens 'pull'"),
    (PAIR, "force", "pull: 1, falloff: linear", "'within'"),
    (EACH, "resist", "regen: 1", "'shield'"),
    (EACH, "status", "ticks: 5", "kinds"),
    (PAIR, "modify", "every: 2", "modify: it does nothing"),
    (PAIR, "modify", "add: {ammo: 1}", "ammo"),
    (EACH, "emit", "spawn: b, range: 5", "give 'aim'"),
    (EACH, "emit", "spawn: b, aim: b, lead: true", "'speed'"),
    (EACH, "emit", "spawn: b, ammo: rounds", "rounds"),
    (EACH, "control", "speed: 3", "needs a key"),
    (EACH, "control", "left: a, bounds: [0, 0, 9]", "[left, top, right, bottom]"),
    (EACH, "control", "forward: w, bounds: [0, 0, 9, 9]", "limits 'left'"),
    (EACH, "control", "left: a, acceleration: 0", "acceleration"),
    (EACH, "control", "forward: w, acceleration: 1", "goes with 'left'"),
    (EACH, "control", "left: a, turn-left: q, face: true", "'face' would undo"),
    (EACH, "control", "jump: space, up: w", "would undo a jump"),
    (EACH, "control", "left: a, grace: 3", "no jump"),
    (EACH, "control", "jump: space, jump-cut: 2", "jump-cut"),
    (EACH, "steer", "speed: 2", "does nothing"),
    (EACH, "steer", "wander: 5, range: 9", "no target"),
    (EACH, "steer", "toward: b, turn: -1", "turn"),
    (EACH, "steer", "toward: b, speed: pace", "pace"),
    (EACH, "steer", "toward: b, blocked-by: wal", "wal"),
    (EACH, "crowd", "", "between"),
    (PAIR, "crowd", "mass: 2", "no parameters"),
    (PAIR + ", within: 3", "crowd", "", "leave out 'within'"),
    (EACH, "route", "", "either 'points'"),
    (EACH, "route", "march: [9, 0]", "[left, right]"),
    (EACH, "route", "march: [0, 9], then: loop", "go with 'points'"),
    (EACH, "route", "points: [[0, 0]], drop: 1", "go with 'march'"),
    (EACH, "route", "patrol: left, march: [0, 9]", "either 'points'"),
    (EACH, "route", "patrol: left, then: loop", "go with 'points'"),
    (EACH, "route", "march: [0, 9], ground: b", "give 'patrol'"),
    (EACH, "control", "swing: z", "its degrees in 'arc'"),
    (EACH, "control", "left: a, arc: 9", "its key in 'swing'"),
    (EACH, "control", "forward: w, mirror: true", "goes with 'left'"),
    (EACH, "emit", "spawn: b, attach: true, speed: 1", "moves with the subject"),
    (EACH, "respawn", "counter: men", "give 'lives'"),
    (EACH, "respawn", "of: b", "'clear'"),
]

STOPPED = [
    (PAIR, "damage", "amount: low", "negative"),
    (PAIR, "crowd", "", "'mass' is negative"),
    (PAIR, "bounce", "", "'mass' is negative"),
    (PAIR, "force", "pull: 1", "'mass' is negative"),
]


class Refusals(support.TestCase):
    def complaint(self, status, whom, plugin, params, mass=1):
        text = SCENARIO.format(whom=whom, plugin=plugin, params=params, mass=mass)
        return self.carom("run", self.write("case.yaml", text).name, status=status).stderr

    def test_at_load(self):
        for *rule, reason in REFUSED:
            with self.subTest(rule):
                first_line = self.complaint(2, *rule).splitlines()[0]
                self.assertRegex(first_line, r"^case\.yaml:4:\d+: ")
                self.assertIn(reason, first_line)

    def test_in_the_run(self):
        for *rule, reason in STOPPED:
            with self.subTest(rule):
                self.assertIn(reason, self.complaint(3, *rule, mass=-1))

    def test_a_vast_brood_ends_at_the_limit_on_objects(self):
        for plugin in ("emit", "spawn-on-death"):
            with self.subTest(plugin):
                text = SCENARIO.format(whom=EACH, plugin=plugin, mass=1,
                                       params="spawn: b, count: 1e12")
                done = self.carom("run", self.write("case.yaml", text), "--max-objects", 100,
                                  "--set", "types.a.lifetime=1", status=3)
                self.assertIn("--max-objects", done.stderr)


if __name__ == "__main__":
    support.main()

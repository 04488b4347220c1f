"""Expectations and endings: each kind passes when it is true, and fails when it is not."""

import support

# The shot touches `near` in tick 2, `safe` in 4 and 5, and `far` in 6. Its owner dies in tick 1.
GAME = """\
ticks: 10
types:
  gun:  {shape: {circle: 1}}
  shot: {shape: {circle: 1}, velocity: [10, 0], props: {power: 2}}
  rock: {shape: {circle: 4}, health: 2}
  wall: {shape: {circle: 4}}
rules:
  - {between: [shot, [rock, wall]], use: damage, with: {amount: power, kind: blast}, name: shoot}
  - {for: wall, use: immunity, name: armour}
  - {for: rock, use: tally}
objects:
  - {type: gun, name: me, at: [0, 50]}
  - {type: rock, name: near, at: [20, 0]}
  - {type: wall, name: safe, at: [40, 0]}
  - {type: rock, name: far, at: [60, 0], health: 5}
  - {type: shot, name: bolt, owner: me}
script:
  - {tick: 1, kill: me}
  - {tick: 8, spawn: {type: gun, name: late}}
"""

TRUE = """\
{tick: 1, object: near, alive: true, health: 2.0000009}
{object: near, alive: false, health: 0, at: [20, 0]}
{object: bolt, at: [{min: 100}, {max: 0}], velocity: [10, 0], props: {power: {min: 1, max: 2}}}
{tick: 7, object: late, alive: false}
{tick: 8, object: late, alive: true}
{count: [rock, wall], is: 2}
{counter: score, is: 1}
{counter: score.red, is: 0}
{tick: 2, events: hit, is: 1}
{outcome: null}
{events: hit, where: {target: far}, is: 1}
{tick: 5, events: hit, where: {target: far}, is: 0}
{events: hit, where: {source: shot, target: rock, kind: [blast], rule: shoot}, is: 2}
{events: hit, where: {credit: me}, is: 2}
{events: hit, where: {credit: gun}, is: 2}
{events: hit, where: {credit: shot}, is: 0}
{events: hit, where: {rule: 2}, is: 0}
{events: blocked, where: {by: armour, rule: 1}, is: 2}
{events: blocked, where: {by: shoot}, is: 0}
{events: death, where: {cause: killed, id: me}, is: 1}
{events: death, where: {cause: damage, type: gun}, is: 0}
{events: death, where: {kind: blast}, is: 1}
{events: begin, where: {a: bolt, b: rock}, is: 2}
{events: end, where: {a: near, b: bolt}, is: 1}
{events: spawn, where: {type: gun}, is: 2}
{events: spawn, where: {id: late}, is: 1}
"""

FALSE = {
    "{tick: 1, object: near, health: 2.000002}": "2.000002",
    "{object: near, alive: true}": "dead",
    "{tick: 7, object: late, health: 1}": "not spawned yet",
    "{object: bolt, at: [100, 1]}": "[100, 0]",
    "{object: bolt, props: {mass: 0}}": "no such prop",
    "{count: rock, is: {min: 2}}": "at least 2",
    "{events: hit, where: {target: far}, is: 2}": "hit events with {target: far}",
    "{tick: 11, count: rock, is: 1}": "never reached",
}


class Expect(support.TestCase):
    def play(self, more, *flags, status=0):
        return self.carom("run", self.write("a.yaml", GAME + more).name, *flags, status=status)

    def test_what_is_true_passes(self):
        done = self.play("expect:\n" + "".join(f"  - {line}\n" for line in TRUE.splitlines()))
        self.assertNotIn("warning", done.stderr)

    def test_what_is_false_fails(self):
        for entry, words in FALSE.items():
            with self.subTest(entry):
                done = self.play(f"expect: [{entry}]", status=1)
                self.assertIn("a.yaml:20:10", done.stdout + done.stderr)
                self.assertIn(words, done.stdout + done.stderr)

    def test_what_ticks_cuts_off_is_skipped(self):
        done = self.play("expect: [{tick: 9, count: rock, is: 9}, {count: rock, is: 9}]",
                         "--ticks", 5)
        self.assertIn("skipped", done.stderr)
        self.play("expect: [{tick: 5, count: rock, is: 9}]", "--ticks", 5, status=1)

    def test_the_last_tick_is_the_scenarios_own(self):
        self.play("expect: [{object: bolt, at: [100, 0]}]", "--ticks", 20)

    def test_endings(self):
        for until, tick, outcome in (
            ("{count: rock, is: 1}", 2, "done"),
            ("{events: blocked, is: {min: 1}, outcome: stuck}", 4, "stuck"),
            ("{object: bolt, at: [{min: 65}, 0], outcome: out}", 7, "out"),
            ("{object: late, health: {max: 5}, outcome: here}", 8, "here"),
            ("[{counter: score, is: 1, outcome: a}, {count: rock, is: 1, outcome: b}]", 2, "a"),
            ("{all: [{counter: score, is: 1}, {object: far, health: 3}], outcome: both}", 6,
             "both"),
        ):
            with self.subTest(until):
                path = self.write("a.yaml", f"{GAME}until: {until}\n"
                                  f"expect: [{{outcome: {outcome}}}, "
                                  f"{{object: bolt, at: [{tick * 10}, 0]}}]")
                self.assertEqual(self.run_json(path)["tick"], tick)

    def test_an_ending_does_not_excuse_an_expectation(self):
        until = "until: [{count: rock, is: 1, outcome: won}, {count: wall, is: 0, outcome: lost}]\n"
        self.play(until + "expect: [{tick: 3, count: rock, is: 1}]", status=1)
        self.play(until + "expect: [{outcome: lost}]", status=1)
        self.play(until + "expect: [{outcome: null}]", status=1)


if __name__ == "__main__":
    support.main()

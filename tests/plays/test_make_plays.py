"""make-plays finds a play that wins, the same each time, and says why when it cannot."""

import subprocess

import support

GAME = """
ticks: 300
types:
  hero: {shape: {circle: 4}}
  mine: {shape: {circle: 9}}
  goal: {shape: {circle: 4}}
rules:
  - {for: hero, use: control, with: {left: a, right: d, up: w, down: s, speed: 2}}
  - {between: [mine, hero], use: damage}
  - {between: [hero, goal], use: damage, if: {counter: waves, is: 1}}
  - {for: hero, use: emit, with: {spawn: goal, key: x, every: 999, offset: -50}}
  - {for: goal, use: tally, with: {counter: goals}}
  - {between: [hero, goal], use: tally, with: {counter: waves}}
objects: [{type: hero, name: me}, {type: mine, at: [40, 0]}]
until: [{counter: goals, is: 1, outcome: won}, {object: me, alive: false, outcome: lost}]
"""
GUIDE = "[game]\nabout = round the mine\nhero = me\nhold = 4\nwidth = 8\n"
ROUTE = "route = 120 0; x; 70 0\n"


class MakePlays(support.TestCase):
    def make(self, guide):
        self.write("game.yaml", GAME)
        self.write("guides.ini", guide)
        (self.folder / "plays").mkdir(exist_ok=True)
        return subprocess.run([support.BUILD / "tests/plays/make-plays", "guides.ini", "."],
                              cwd=self.folder, capture_output=True, text=True, check=False)

    def test_it_goes_round_a_danger_and_presses_a_key(self):
        plays = []
        for _ in range(2):
            self.assertEqual(self.make(GUIDE + ROUTE + "moves = d; a; d w; d s;").returncode, 0)
            plays.append(self.read("plays/game-play.yaml"))
        self.assertEqual(plays[0], plays[1])
        self.assertEqual(self.run_json("plays/game-play.yaml")["outcome"], "won")

    def test_a_failure_keeps_the_old_play(self):
        self.write("plays/game-play.yaml", "old")
        for guide, words in [(GUIDE + ROUTE + "moves = d", "passed 0 of the route's 3 stages"),
                             (GUIDE + "moves = d q", "'d q' cannot be one of its 'moves'"),
                             (GUIDE + "values = goals", "'goals' cannot be one of its 'values'"),
                             ("[game]\nhero = me", "'hold'")]:
            with self.subTest(words):
                done = self.make(guide)
                self.assertEqual(done.returncode, 1)
                self.assertIn(words, done.stderr)
                self.assertEqual(self.read("plays/game-play.yaml"), "old")


if __name__ == "__main__":
    support.main()

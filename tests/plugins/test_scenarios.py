"""Every plugin's scenarios, the examples and the recorded plays pass, and do so on every run."""

import support

HERE = support.SOURCE / "tests" / "plugins"
PLUGINS = sorted(path.name for path in (support.SOURCE / "plugins").iterdir() if path.is_dir())
GAMES = sorted(path.stem.removesuffix("-play") for path in support.EXAMPLES.glob("plays/*.yaml"))


class Scenarios(support.TestCase):
    def check(self, *paths):
        """Under a sanitizer each is played once, since playing it again finds nothing more."""
        self.carom("test", *([] if support.SANITIZED else ["--deterministic"]), *paths)

    def test_each_plugin(self):
        for plugin in PLUGINS:
            with self.subTest(plugin):
                self.assertTrue(list((HERE / plugin).glob("*.yaml")), "it has no scenarios")
                self.check(HERE / plugin)

    def test_physics(self):
        self.check(HERE / "physics")

    def test_examples(self):
        self.check(*(path for path in support.EXAMPLES.glob("*.yaml") if path.stem not in GAMES))

    def test_games(self):
        for game in GAMES:
            with self.subTest(game):
                # Only the opening: left alone, a game may wait minutes for its player.
                self.carom("run", support.EXAMPLES / f"{game}.yaml", "--ticks", 200)
                self.check(support.EXAMPLES / "plays" / f"{game}-play.yaml")

    def test_what_the_games_promise(self):
        self.check(HERE / "games")

    def test_turning_the_towers_barrels_changes_no_hit(self):
        def hits(face):
            events = self.run_events(support.EXAMPLES / "tower-defence.yaml", "--ticks", 900,
                                     "--set", f"rules.archers.with.face={face}",
                                     "--set", f"rules.mortars.with.face={face}")
            return [event for event in events if event["event"] == "hit"]

        turning = hits("true")
        self.assertIn("siege", {hit["kind"] for hit in turning})
        self.assertEqual(turning, hits("false"))

    def test_invaders_left_alone_land_at_their_seventh_turn(self):
        # Seven drops take the lowest row from y = 230 to 405. The wave is 440 wide, so it first
        # turns after 150 steps, and then after every 180.
        result = self.run_json(support.EXAMPLES / "invaders.yaml", "--set", "rules.bombs.chance=0")
        self.assertEqual((result["outcome"], result["tick"]), ("invaded", 151 + 6 * 180))

    def test_no_example_draws_a_warning(self):
        self.assertEqual(self.carom("check", *support.EXAMPLES.glob("*.yaml")).stderr, "")


if __name__ == "__main__":
    support.main()

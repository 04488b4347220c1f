"""Four bundled plugins, written again in Lua, give the same events as they do in C."""

import json

import support

PORTS = support.SOURCE / "tests/lua/ports"
NAMES = sorted(path.stem for path in PORTS.glob("*.lua"))


class Ports(support.TestCase):
    def play(self, scenario, *flags):
        done = self.carom("run", scenario, "--events", "-", "--json", "--objects", *flags,
                          status=None)
        *events, result = done.stdout.splitlines() or ["{}"]
        return done.returncode, events, json.loads(result).get("objects")

    def compare(self, scenario, *flags):
        expected = self.play(scenario, *flags)
        self.assertTrue(expected[2] is not None, "it was not played")
        self.assertEqual(self.play(scenario, *flags, "--plugin-path", PORTS), expected)

    def test_they_take_the_place_of_the_bundled_ones(self):
        self.assertEqual(NAMES, ["damage", "immunity", "spawn-on-death", "sun"])
        for name in NAMES:
            said = self.carom("plugins", name, "--plugin-path", PORTS).stdout
            self.assertIn(f"file:  {PORTS}/{name}.lua", said)

    def test_the_stored_cases(self):
        cases = sorted(support.CASES.rglob("*.yaml"))
        self.assertGreater(len(cases), 30)
        for case in cases:
            with self.subTest(case.name):
                self.compare(case)

    def test_the_plugins_own_scenarios(self):
        """Those of them that ask for nothing that a port lacks."""
        for name in NAMES:
            scenarios = [
                path for path in sorted(support.SOURCE.glob(f"tests/plugins/{name}/*.yaml"))
                if self.carom("check", path, "--plugin-path", PORTS, status=None).returncode == 0
            ]
            self.assertTrue(scenarios, name)
            for scenario in scenarios:
                with self.subTest(scenario):
                    self.compare(scenario)

    def test_games(self):
        for game in ("spacewar-duel", "splitting-asteroids", "chain-reaction"):
            with self.subTest(game):
                self.compare(support.EXAMPLES / f"{game}.yaml")

    def test_they_can_be_rewound(self):
        self.carom("test", "--deterministic", "--plugin-path", PORTS, support.CASES)


if __name__ == "__main__":
    support.main()

"""To `damage`, a parent and its relaying parts are one target."""

import json

import support

# The orc's body lies from x = -5 to 5. Its head joins on at one side, and its tail is far behind.
SIDES = [(1, 0), (-1, 0), (0, 1), (0, -1)]


class Families(support.TestCase):
    def hits(self, start, speed, with_=None, rules=(), script=(), sweep=True, ticks=60):
        """The tick and amount of each hit that the orc takes, the same from all four sides."""
        found = []
        for x, y in SIDES:
            parts = [{"type": "head", "at": [9 * x, 9 * y]},
                     {"type": "tail", "at": [-30 * x, -30 * y]}]
            self.write("a.json", json.dumps({
                "ticks": ticks,
                "world": {"sweep": sweep},
                "types": {"orc": {"shape": {"box": [10, 10]}, "health": 999, "parts": parts},
                          "head": {"shape": {"circle": 4}, "health": 99},
                          "skull": {"shape": {"circle": 4}, "health": 99},
                          "tail": {"shape": {"circle": 2}},
                          "spear": {"shape": {"circle": 0.5}}},
                "rules": [{"between": ["spear", ["orc", "head", "skull", "tail"]],
                           "use": "damage", "with": with_ or {}},
                          {"for": "head", "use": "relay", "with": {"factor": 2}},
                          {"for": "tail", "use": "relay", "with": {"factor": 0.5}}, *rules],
                "objects": [{"type": "orc"}, {"type": "spear", "at": [start * x, start * y],
                                              "velocity": [speed * x, speed * y]}],
                "script": list(script)}))
            found.append([(event["tick"], event["amount"]) for event in self.run_events("a.json")
                          if event["event"] == "hit" and event["target"] == 1])
        self.assertEqual(found, [found[0]] * 4)
        return found[0]

    def test_one_hit_while_it_touches_any_and_another_after_a_gap(self):
        for sweep in (True, False):
            self.assertEqual(self.hits(20, -1, sweep=sweep), [(7, 2), (48, 0.5)])
            self.assertEqual(self.hits(-40, 1, sweep=sweep), [(8, 0.5), (35, 1)])

    def test_a_step_from_one_to_the_next_is_no_gap_unless_it_is_swept(self):
        self.assertEqual(self.hits(18, -9, sweep=False, ticks=3), [(1, 2)])
        self.assertEqual(self.hits(20, -30, ticks=2), [(1, 2), (2, 0.5)])

    def test_all_that_it_crosses_in_one_tick_is_one_hit(self):
        self.assertEqual(self.hits(50, -200), [(1, 2)])
        self.assertEqual(self.hits(-50, 200), [(1, 0.5)])

    def test_a_blocked_hit_is_tried_again_through_the_first_that_it_still_touches(self):
        for first, amount in [(14, 2), (16, 1)]:  # it is in both in ticks 15 and 16
            immune = {"for": "orc", "use": "immunity", "with": {"first": first}}
            self.assertEqual(self.hits(20, -1, rules=[immune], ticks=30), [(first + 1, amount)])

    def test_every_is_one_clock(self):
        self.assertEqual(self.hits(20, -1, {"every": 8}, ticks=30), [(7, 2), (15, 2), (23, 1)])

    def test_it_is_one_toward_max_hits(self):
        self.assertEqual(self.hits(20, -1, {"max-hits": 2}), [(7, 2)])
        self.assertEqual(self.run_json("a.json")["counts"]["spear"], 1)

    def test_a_part_that_no_longer_relays_is_a_target_of_its_own(self):
        wither = {"for": "head", "use": "become", "with": {"into": "skull"}}
        self.assertEqual(self.hits(20, -1, rules=[wither], ticks=30), [(15, 1)])

    def test_losing_its_parts_brings_no_second_hit(self):
        script = [{"tick": 20, "kill": ["head", "tail"]}]
        self.assertEqual(self.hits(20, -1, script=script), [(7, 2)])


if __name__ == "__main__":
    support.main()

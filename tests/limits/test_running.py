"""The limits at which a run is stopped, each just under and just over."""

import capped
import support
from capped import DOT

HEAD = f"ticks: 2\ntypes: {{a: {DOT}, b: {DOT}}}\n"


def pile(type_, count):
    return f"{{type: {type_}, grid: {{columns: {count}, step: [0, 0]}}}}"


def facing(firsts, seconds, rules="{between: [a, b], use: tally}"):
    return HEAD + f"rules: [{rules}]\nobjects: [{pile('a', firsts)}, {pile('b', seconds)}]"


BREEDING = f"""\
types: {{a: {{shape: {{circle: 1}}, lifetime: 1}}}}
rules: [{{for: a, use: spawn-on-death, with: {{spawn: a, count: 1000}}}}]
objects: [{pile('a', 1)}]
"""


class Running(capped.TestCase):
    def test_objects(self):
        text = HEAD + f"objects: [{pile('a', 99)}]\nscript: [{{tick: 1, spawn: {{type: b}}}}]"
        self.accepts(text, "--max-objects", 100)
        self.stops(text, "limit of 99 ", "--max-objects", 99)

    def test_the_dead_make_room(self):
        text = BREEDING.replace("1000", "1")
        self.assertEqual(self.accepts(text, "--max-objects", 1)["events"]["death"], 600)

    def test_objects_by_default(self):
        self.stops(HEAD + f"objects: [{pile('a', 10_000_001)}]", "limit of 10000000 ")

    @capped.full_size
    def test_objects_by_default_under(self):
        summary = self.accepts(HEAD + f"objects: [{pile('a', 10_000_000)}]")
        self.assertEqual(summary["counts"]["a"], 10_000_000)

    def test_breeding(self):
        self.stops(BREEDING, "tick 2", "--max-objects", 100_000)

    @capped.full_size
    def test_breeding_by_default(self):
        self.stops(BREEDING, "limit of 10000000 ")

    def test_contacts(self):
        summary = self.accepts(facing(10, 10), "--max-contacts", 100)
        self.assertEqual(summary["counters"], {"score": 100})
        self.stops(facing(10, 10), "limit of 99 contacts", "--max-contacts", 99)

    def test_hits(self):
        text = facing(5, 10, "{between: [a, b], use: damage, with: {amount: 0}}, " * 2)
        self.assertEqual(self.accepts(text, "--max-contacts", 100)["events"]["hit"], 100)
        self.stops(text, "limit of 99 hits", "--max-contacts", 99)

    def test_a_pile_of_paired_objects(self):
        for other in "ab":
            self.stops(facing(200_000, 200_000, f"{{between: [a, {other}], use: tally}}"),
                       "limit of 100000 contacts", "--max-contacts", 100_000)

    @capped.full_size
    def test_contacts_by_default(self):
        self.assertEqual(self.accepts(facing(4000, 5000))["counters"], {"score": 20_000_000})
        self.stops(facing(4000, 5001), "limit of 20000000 contacts")
        self.stops(HEAD + "rules: [{between: [a, a], use: tally}]\n"
                   f"objects: [{pile('a', 200_000)}]", "limit of 20000000 contacts")

    def test_reach_in_a_wrapped_world(self):
        def wrapped(radius, within, speed):
            return (HEAD + "world: {size: [10, 500], edges: wrap}\n"
                    f"rules: [{{between: [a, a], use: tally, within: {within}}}]\n"
                    "objects:\n- {type: a}\n"
                    f"- {{type: a, shape: {{circle: {radius}}}, velocity: [{speed}, 0]}}")

        self.accepts(wrapped(20, 200, 400))
        for over in (wrapped(20.1, 200, 400), wrapped(20, 200.1, 400), wrapped(20, 200, 400.1)):
            self.stops(over, "64 times")

    def test_a_lone_ghost_in_a_wrapped_world(self):
        def ghost(radius):
            return (HEAD + "world: {size: [10, 500], edges: wrap}\n"
                    f"objects: [{{type: a, ghost: true, shape: {{circle: {radius}}}}}]")

        self.accepts(ghost(320))
        self.stops(ghost(320.1), "64 times")

    def test_leaving_the_range_of_positions(self):
        text = HEAD + "objects: [{type: a, velocity: [5e11, 0]}]"
        self.accepts(text)
        self.stops(text, "1e12", "--ticks", 3)


if __name__ == "__main__":
    support.main()

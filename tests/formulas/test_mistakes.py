"""A mistake in a formula is shown where it is, at load or as the run stops."""

import support

SCENE = """types:
  bolt: {shape: {circle: 1}, props: {power: 4, größe: 1}}
  foe: {shape: {circle: 5}, props: {armour: 0}}
objects: [{type: bolt}, {type: foe, name: orc}]
rules:
- {for: foe, use: tally, with: {counter: kills}}
"""
DAMAGE = "- between: [bolt, foe]\n  use: damage\n  with:\n    amount: "


class Mistakes(support.TestCase):
    def refusal(self, text, *flags, status=2):
        self.write("a.yaml", SCENE + text + "\n")
        return self.carom("run", "a.yaml", *flags, status=status).stderr

    def assert_caret(self, error, before):
        """The excerpt goes on with `before` from the caret."""
        *_, line, caret = error.rstrip("\n").split("\n")
        self.assertTrue(line[caret.index("^"):].startswith(before), error)

    def test_each_has_its_place_and_a_fix(self):
        for formula, place, words in [
            ("1 + pwoer", "pwoer", "unknown name 'pwoer'; did you mean 'power'?"),
            ("größe * other.armor", "armor", "did you mean 'armour'?"),
            ("2 * helth", "helth", "did you mean 'health'?"),
            ("2 * power-armour", "power-", "a difference needs spaces: power - armour"),
            ("max-health-1 + 2", "max", "a difference needs spaces: max-health - 1"),
            ("power-other.armour", "power-", "a difference needs spaces: power - other"),
            ("1 + ownr.power", "ownr", "did you mean 'owner'?"),
            ("1 + ork.power", "ork", "did you mean 'orc'?"),
            ("1 + foe.armour", "foe", "mean(foe, armour)"),
            ("1 + foe.armour", "foe", "other.armour the second's"),
            ("1 + self.power", "self", "power is the first side's and other.power the second's"),
            ("1 + orc.foe.x", "foe", "only 'owner' or 'parent'"),
            ("counter.kils", "kils", "did you mean 'kills'?"),
            ("1 + kills", "kills", "write counter.kills"),
            ("1 + foe", "foe", "write count(foe)"),
            ("count(foes)", "foes", "did you mean 'foe'?"),
            ("sqr(4)", "sqr", "did you mean 'sqrt'?"),
            ("clamp(1, 2) + 1", ") +", "clamp(X, LOW, HIGH)"),
            ("abs(1, 2)", ", 2", "abs(X)"),
            ("random(5)", ")", "random(LOW, HIGH)"),
            ("(1 + 2", '"', "needs a ')'"),
            ("1 + * 2", "* 2", "needs a number or a name"),
            ("1 + 2 power", "power", "needs an operator"),
            ("1 + 2power", "2power", "a product needs a *"),
            ("power = 1", "= 1", "write '=='"),
            ("power && 1", "&&", "write 'and'"),
            ("power And 1", "And", "write 'and'"),
            ("=power + 1", "=power", "does not begin with '='"),
            ("power * 1,5", ",5", "a decimal point, not a comma"),
            ("power\u00a0* 2", "\u00a0*", "invisible U+00A0"),
            ("power *\u200b 2", "\u200b 2", "invisible U+200B"),
            ("2 * gro\u0308ße", "gro", "'größe' looks the same, but encodes an accent"),
            ("1 < power < 5", "< 5", "do not chain"),
            ("1 + 1e999", "1e999", "too large"),
            ("sum(foe, most(foe, random()))", "most", "cannot use 'random'"),
        ]:
            with self.subTest(formula):
                error = self.refusal(f'{DAMAGE}"{formula}"')
                self.assertIn(words, error)
                self.assert_caret(error, place)

    def test_a_lone_name_with_a_hyphen(self):
        self.assertIn("power - armour", self.refusal(DAMAGE + "power-armour"))

    def test_each_way_to_write_a_text(self):
        for written in ["1 + oops", "'1 + oops'", "&oo !!str 1 + oops", "1 +\n      2 + oops",
                        ">-\n      1 +\n      oops", "| # oops\n      1\n\n      + oops"]:
            with self.subTest(written):
                self.assert_caret(self.refusal(DAMAGE + written), "oops")

    def test_in_a_setting(self):
        error = self.refusal(DAMAGE + "1", "--set", "rules.2.with.amount=1 + oops")
        self.assert_caret(error, "oops")

    def test_a_comma_with_no_quotes(self):
        for rule in ["with: {amount: max(1, power)}", "with: {amount: if(1, 2, 3)}",
                     "if: min(1, power)", "chance: min(1, power)"]:
            with self.subTest(rule):
                self.assertIn("in quotes",
                              self.refusal("- {between: [bolt, foe], use: damage, %s}" % rule))

    def test_each_place_is_checked(self):
        for text in ["- {for: foe, use: immunity, if: 1 + oops}",
                     "- {for: foe, use: immunity, if: [{team: same}, 1 + oops]}",
                     "- {for: foe, use: immunity, chance: 1 + oops}",
                     "- {for: foe, use: immunity, with: {cycle: [1, oops]}}",
                     "- {for: foe, use: force, with: {along: [0, -oops]}}",
                     "- {for: foe, use: modify, with: {add: {oops: 1}}}",
                     "until: {when: orc.oops}"]:
            with self.subTest(text):
                self.assert_caret(self.refusal(text), "oops")

    def test_until_has_no_subject(self):
        for formula, place in [("tick > power", "power"), ("sum(foe, x + other.x)", "other"),
                               ("sum(foe, x) + owner.x", "owner"), ("1 + distance", "distance")]:
            with self.subTest(formula):
                error = self.refusal(f"until: {{when: '{formula}'}}")
                self.assertIn("only the world", error)
                self.assert_caret(error, place)

    def test_no_number_stops_the_run(self):
        error = self.refusal(DAMAGE + "1 + (sqrt(other.armour - power) > 1)", status=3)
        for words in ["tick 1, rule 2", "object 1 (bolt)", "'amount' is not a number",
                      "1 + (sqrt(0 - 4) > 1), which needs sqrt(-4)"]:
            self.assertIn(words, error)

    def test_wherever_it_is(self):
        for text, words in [
            ("- {for: foe, use: modify, with: {health: 1}, if: armour / armour}", "is 0 / 0"),
            ("- {for: foe, use: modify, with: {health: 1}, chance: 1 % armour}", "is 1 % 0"),
            ("- {for: foe, use: modify, with: {health: 1 / armour}}", "'health' is infinite"),
            ("until: {when: 'sum(foe, 0 / armour)'}", "which needs 0 / 0"),
        ]:
            with self.subTest(text):
                self.assertIn(words, self.refusal(text, status=3))


if __name__ == "__main__":
    support.main()

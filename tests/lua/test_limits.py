"""The limits on a script, each just under and just over, under a memory cap."""

import scripts
import support

MIB = 1 << 20


def ticking(statements):
    return f"return {{tick = function(self) {statements} end}}"


class Limits(scripts.TestCase):
    def bounded(self, script, under, over, words, *rules, status=3):
        """Runs a script with each of two numbers in place of its N."""
        with self.subTest(script):
            self.failure(script.replace("N", str(under)), *rules, status=0)
            said = self.failure(script.replace("N", str(over)), *rules, status=status)
            self.assertIn(words, said)

    def test_the_file(self):
        self.failure("return {}".ljust(MIB), status=0)
        self.refuses("return {}".ljust(MIB + 1), "limit of 1 MiB")

    def test_parameters(self):
        self.bounded("local all = {} for i = 1, N do all['p' .. i] = 0 end return {params = all}",
                     256, 257, "over 256 parameters", status=2)

    def test_what_configure_changes(self):
        self.bounded("return {configure = function(with) with.a = ('a'):rep(N) end}",
                     980, 1024, "1024 bytes", status=2)

    def test_instructions(self):
        self.bounded(ticking("for _ = 1, N do end"), 19990000, 20010000, "budget of 20000000")

    def test_memory(self):
        self.bounded(ticking("for _ = 1, N do ('a'):rep(1 << 10):rep(1 << 9) end"), 62, 65,
                     "more memory")

    def test_strings(self):
        for making in ("('a'):rep(N)", "('a'):rep(N - 1) .. 'a'"):
            self.bounded(ticking(f"local _ = {making}"), MIB, MIB + 1, "over 1 MiB")

    def test_names_and_notes(self):
        for use in ("print(%s)", "self.team = %s"):
            self.bounded(ticking(use % "('a'):rep(N)"), 1024, 1025, "at most 1024 bytes")

    def test_state(self):
        for table in ("self.state", "carom.rule_state", "carom.block(nil, 1)"):
            self.bounded(ticking(f"{table}.a = ('a'):rep(N)"), MIB - 32, MIB, "more memory")

    def test_the_state_of_two(self):
        for table in ("carom.contact_state", "self:pair_block(other)"):
            self.bounded("return {contact_state = {}, contact = function(self, other) "
                         f"{table}.a = ('a'):rep(N) end}}", 230, 256, "256 bytes", scripts.BETWEEN)

    def test_tables_in_state(self):
        self.bounded(ticking("local t = self.state for _ = 2, N do t.a = {} t = t.a end"), 32, 33,
                     "over 32 deep")

    def test_legs(self):
        self.bounded("""return {move = function(movers)
            local legs = {}
            for i = 1, N do legs[i] = {time = (i - 1) / N, at = movers[1].at, motion = {0, 0}} end
            carom.set_path(1, legs) end}""", 1024, 1025, "1,024 legs")


if __name__ == "__main__":
    support.main()

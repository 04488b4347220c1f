"""A script cannot make two runs differ, or remember what a rewind would not undo."""

import math
import shutil
import subprocess
import unittest

import scripts
import support

STATE = "keep it in `state`"


class Keeping(scripts.TestCase):
    def test_in_a_global(self):
        self.stops("count = 1", f"global 'count'.*{STATE}")
        self.stops("count = count + 1", STATE, before="count = 0")
        self.stops("_G.count = 1", STATE)
        self.stops("pcall(rawset, _G, 'count', 1)", STATE)

    def test_in_an_upvalue(self):
        self.stops("n = n + 1", f"upvalue 'n'.*{STATE}", before="local n = 0")
        self.stops("n = 0.0", STATE, before="local n = 0")
        self.stops("n = -n", STATE, before="local n = 0.0")
        self.stops("(function() n = {} end)()", STATE, before="local n")
        self.stops("_ENV = {}", STATE)
        self.stops("function n() end", STATE, before="local function n() end")

    def test_however_the_assignment_is_written(self):
        for statement in ("n --[==[ ]] ]==] = 1", "local _ = 1. n = 1", "n, self.vx = 1, 1",
                          "local _ = '\\'' n = 1 --'", "local _ = [[']] n = 1", "goto a ::a:: n=1",
                          "(function(...) local _ = ... n = 1 end)()", "n\v= 1"):
            self.stops(statement, STATE, before="local n = 0")
        self.assertIn(STATE, self.failure("local n return {tick = function() --\rn = 1 end}"))

    def test_in_a_table_that_one_holds(self):
        kept = "local t = {a = 1, list = {3, 2, 1}, deep = {{}}}"
        for change in ("t.a = 2", "t.b = 2", "t.a = nil", "t[self] = true", "t.deep[1].x = 1",
                       "table.insert(t.list, 1)", "table.remove(t.list)", "table.sort(t.list)",
                       "table.move({1}, 1, 1, 1, t)", "rawset(t, 'a', 2)", "setmetatable(t, {})",
                       "select(2, next(t.deep)).x = 1", "for _, v in pairs(t.deep) do v.x = 1 end",
                       "setmetatable({}, {__newindex = t}).a = 2",
                       "getmetatable(setmetatable({}, t)).a = 2"):
            self.stops(change, STATE, before=kept)

    def test_in_what_it_is_given(self):
        for change in ("with.a = 1", "math.a = 1", "string.a = 1", "carom.a = 1"):
            self.stops(change, STATE)
        self.stops("(''):kept().a = 1", STATE,
                   before="local t = {} function string.kept() return t end string = nil")

    def test_in_a_hidden_place(self):
        self.stops("next(t).a = 1", STATE, before="local t = {[{}] = 1}")
        self.stops("getmetatable(t).a = 1", STATE, before="local t = setmetatable({}, {})")
        self.stops("t.me.a = 1", STATE,
                   before="local t = setmetatable({}, {__index = function(t) return t end})")
        for iterator in ("pairs {1, 2}", "('ab'):gmatch('.')"):
            script = f"local f = {iterator} return {{tick = function() f() end}}"
            self.assertRegex(self.failure(script), f"iterator.*{STATE}")

    def test_constants_helpers_and_classes_are_fine(self):
        self.holds("""
            local sum = 0
            local function add(n) sum = sum + n end
            for _, n in ipairs(primes) do add(n) end
            same({sum, #primes, table.concat(primes), rawlen(primes), rawget(primes, 2)},
                 {10, 3, '235', 3, 3})
            same({table.unpack(primes)}, {2, 3, 5})
            same({count, LIMIT, (Vec.new(1) + unit):twice(), unit:twice(), tostring(unit)},
                 {1, 9, 4, 2, 'vec'})
            assert(getmetatable(unit) == Vec and getmetatable(Vec.new(1)) == Vec)
            """, before="""
            local primes, count = {2, 3, 5}, 0
            count = count + 1
            LIMIT = 9
            local Vec = {__tostring = function() return 'vec' end}
            Vec.__index = Vec
            function Vec.new(x) return setmetatable({x = x}, Vec) end
            function Vec.__add(a, b) return Vec.new(a.x + b.x) end
            function Vec:twice() return 2 * self.x end
            local unit = Vec.new(1)""")


class Order(scripts.TestCase):
    def test_pairs_and_next(self):
        script = """return {tick = function(self)
            local old, new = {name = 'old'}, {name = 'new'}
            local t = {[new] = 0, b = 0, [self] = 0, [true] = 0, a = 0, [2] = 0, [old] = 0, Z = 0,
                       [-1.5] = 0, [carom.named('bob')] = 0, [false] = 0, ab = 0}
            local function show(k) print(type(k) == 'table' and k.name or k) end
            for k in pairs(t) do show(k) end
            for k in next, t do show(k) t[k] = nil end end}"""
        keys = ["-1.5", "2", "Z", "a", "ab", "b", "false", "true", "ant 1", "bee 2", "old", "new"]
        self.assertEqual(self.notes(script), keys * 2)

    def test_sorting_keeps_equals_in_order(self):
        self.holds("""
            local list = {}
            for i = 1, 999 do list[i] = {key = i * 7 % 5, place = i} end
            table.sort(list, function(a, b) return a.key < b.key end)
            for i = 2, 999 do
              local a, b = list[i - 1], list[i]
              assert(a.key < b.key or (a.key == b.key and a.place < b.place))
            end""")

    def test_no_address_shows(self):
        self.holds("same({tostring({}), tostring(print), ('%s %s'):format({}, same),"
                   "tostring(0/0)}, {'table', 'function', 'table function', 'nan'})")
        self.stops("('%-9p'):format('')", "address")

    def test_a_weak_table_loses_nothing(self):
        self.holds("local t = setmetatable({{}}, {__mode = 'v'}) "
                   "for _ = 1, 1e5 do local _ = {} end assert(t[1])")


class Numbers(scripts.TestCase):
    def test_random_is_the_rules_stream(self):
        def draws(call, *flags):
            self.prepare(f"return {{tick = function() print({call}) end}}", ticks=40)
            events = self.run_events("s.yaml", *flags)
            return [float(event["text"]) for event in events if event["event"] == "note"]

        fractions = draws("math.random()")
        self.assertEqual(fractions, draws("carom.random()"))
        self.assertNotEqual(fractions, draws("math.random()", "--seed", 2))
        self.assertEqual(draws("math.random(6)"), [int(6 * each) + 1 for each in fractions])
        self.assertEqual(draws("math.random(-1, 1)"), [int(3 * each) - 1 for each in fractions])
        self.stops("math.randomseed(1)", "seed")
        self.refuses("local n = math.random()", "p.lua:1: .*while the file loads")

    def test_the_trigonometry_is_caroms(self):
        # From libm, the first two would not be exact.
        self.holds("assert(math.sin(math.pi) == 0 and math.cos(math.pi / 2) == 0)\n"
                   "assert(math.log(1000, 10) == 3 and 2^31 | 0 == 1 << 31 and 9^0.5 == 3)")
        for name in ("sin", "cos", "tan", "asin", "acos", "atan", "exp", "log"):
            self.holds(f"same(math.{name}(0.3), {getattr(math, name)(0.3)})")

    def test_powers_are_caroms(self):
        self.holds("for i = 1, 200 do assert(i ^ 1.3 == carom.exp(1.3 * carom.log(i))) end")
        self.holds("same({-2^2, 2^-1, 2^3^2, (2^3)^2, 2^(1^2 + 2), '2'^'3', 2 ^--[[^]]\n3, #'^'},"
                   "{-4, 0.5, 512, 64, 8, 8, 8, 1})")
        self.stops("return 2 ^ with.none", "arithmetic on a nil value")


@unittest.skipUnless(shutil.which("lua5.4"), "there is no lua5.4 to compare with")
class Library(scripts.TestCase):
    def test_what_was_rewritten_agrees_with_luas_own(self):
        script = (support.SOURCE / "tests/lua/library.lua").read_text()
        self.write("stock.lua", f"(function() {script} end)().tick()")
        expected = subprocess.run(["lua5.4", "stock.lua"], cwd=self.folder, check=True,
                                  capture_output=True, text=True).stdout.splitlines()
        actual = self.notes(script)
        self.assertGreater(len(expected), 10000)
        self.assertEqual(len(actual), len(expected))
        self.assertEqual([pair for pair in zip(actual, expected) if pair[0] != pair[1]][:5], [])


if __name__ == "__main__":
    support.main()

"""A script has no way out, and cannot take more than its budgets."""

import scripts
import support

STEPS = "budget of 20000000 instructions"
LOOP = "function() while true do end end"


class Loops(scripts.TestCase):
    def test_plain(self):
        self.stops("while true do end", STEPS)
        self.stops("::again:: goto again", STEPS)
        self.stops("local function f() return f() end f()", STEPS)

    def test_no_handler_swallows_the_budget(self):
        self.stops(f"while true do pcall({LOOP}) end", STEPS)
        self.stops(f"pcall(pcall, {LOOP})", STEPS)
        self.stops(f"xpcall({LOOP}, {LOOP})", STEPS)
        self.stops(f"xpcall(error, {LOOP})", STEPS)
        self.stops(f"local x <close> = setmetatable({{}}, {{__close = {LOOP}}}) error('a')", STEPS)

    def test_in_a_metamethod(self):
        self.stops(f"return setmetatable({{}}, {{__index = {LOOP}}}).a", STEPS)
        self.stops(f"tostring(setmetatable({{}}, {{__tostring = {LOOP}}}))", STEPS)
        self.stops(f"setmetatable({{}}, {{__gc = {LOOP}}})", "sandbox, which has no '__gc'")

    def test_a_finalizer_that_is_added_late_never_runs(self):
        self.holds("same(kept.a, nil)",
                   before=f"local mt = {{}} local kept = setmetatable({{}}, mt) mt.__gc = {LOOP}")

    def test_in_a_pattern(self):
        text = "('a'):rep(5000)"
        self.stops(f"pcall(string.find, {text}, ('a*'):rep(20) .. 'b')", STEPS)
        self.stops(f"{text}:match('.-.-.-.-b')", STEPS)
        self.stops(f"{text}:gsub(('a?'):rep(40) .. 'b', '')", STEPS)
        self.stops("for _ in ('('):rep(1e6):gmatch('%b()') do end", STEPS)

    def test_in_a_library_call(self):
        endless = "setmetatable({}, {__len = function() return 1 << 50 end})"
        self.stops("(''):rep(1e15)", STEPS)
        self.stops("table.move({}, 1, 1 << 50, 2)", STEPS)
        self.stops("table.concat(setmetatable({}, {__index = table.concat}), '', 1, 1e15)", STEPS)
        for call in ("table.insert(%s, 1, 0)", "table.remove(%s, 1)", "table.sort(%s)",
                     "table.unpack(%s)"):
            self.stops(call % endless, STEPS)
        self.stops("local s = ('a'):rep(1e6) while true do utf8.len(s) end", STEPS)
        self.stops(f"table.sort({{1, 2}}, {LOOP})", STEPS)

    def test_slow_instructions_run_out_of_time(self):
        self.stops("local a = ('\\0'):rep(1e6) while a <= a do end", "budget of 5 seconds")

    def test_as_the_file_loads(self):
        self.refuses("\nwhile true do end", f"p.lua:2: .*{STEPS}")
        self.refuses(f"return {{configure = {LOOP}}}", f"p.lua:1: .*{STEPS}")

    def test_a_hook_that_another_causes_shares_its_budget(self):
        said = self.failure("""return {
            guard = function() for _ = 1, 5e6 do end end,
            tick = function(self) for _ = 1, 9 do self:hit(self, 0) end end}""")
        self.assertRegex(said, f"p.lua:2: .*{STEPS}")

    def test_each_call_has_a_budget_of_its_own(self):
        script = "return {tick = function() for _ = 1, 8e6 do end print(carom.tick) end}"
        self.assertEqual(self.notes(script, ticks=3), ["1", "2", "3"])

    def test_recursion(self):
        self.stops("local function f() return 1 + f() end f()", "stack overflow|memory")
        self.stops("local function f() ('a'):gsub('a', f) end f()", "stack overflow")


class Memory(scripts.TestCase):
    def test_hogs(self):
        self.stops("local t = {} for i = 1, 1e9 do t[i] = {} end", "more memory")
        self.stops("local t = {} for i = 1, 1e9 do t[i] = i end", "more memory")
        self.stops("local s = 'a' while true do s = s .. s end", "more memory")
        self.stops("pcall(string.rep, 'a', 1e10)", "more memory")
        self.stops("pcall(string.pack, 'c2000000000', '')", "more memory")
        self.stops("local s = ('a'):rep(1e5) pcall(s.gsub, s, '.', {a = s})", "more memory")
        self.stops("while true do pcall(function() return ('a'):rep(1e3):rep(1e3) end) end",
                   "more memory")
        self.refuses("local t = {} for i = 1, 1e9 do t[i] = {} end", "p.lua:1: .*more memory")

    def test_what_the_host_keeps_counts(self):
        self.stops("while true do self:spawn('bee') end", "more memory")

    def test_state_cannot_grow_for_ever(self):
        said = self.failure("""return {tick = function(self)
            self.state[carom.tick] = ('a'):rep(1e5) end}""", ticks=99)
        self.assertRegex(said, r"tick 11, .*p.lua:1: state would take more memory")

    def test_nor_can_the_worlds_blocks(self):
        said = self.failure("""local text = ('a'):rep(53e4) return {tick = function()
            for i = 1, 50 do carom.block(nil, 50 * carom.tick + i).a = text end end}""", ticks=30)
        self.assertRegex(said, r"tick 2\d, rule 1.*GiB")

    def test_nor_its_names(self):
        said = self.failure("""return {tick = function(self)
            for i = 1, 2e5 do self.team = carom.tick .. '-' .. i end end}""", ticks=9)
        self.assertRegex(said, r"tick [56], rule 1.*names")

    def test_garbage_is_collected(self):
        script = """local text = ('a'):rep(1e5) return {tick = function()
            for i = 1, 100 do local _ = text .. i end
            if carom.tick == 250 then print('ran') end end}"""
        self.assertEqual(self.notes(script, ticks=250), ["ran"])


class WaysOut(scripts.TestCase):
    def test_the_globals_are_these_and_no_more(self):
        script = "return {tick = function() for name in pairs(_G) do print(name) end end}"
        self.assertEqual(self.notes(script), """
            _G _VERSION assert carom error getmetatable ipairs math next pairs pcall print rawequal
            rawget rawlen rawset select setmetatable string table tonumber tostring type utf8 xpcall
            """.split())

    def test_files_processes_modules_and_bytecode(self):
        self.write("other.lua", "return {}")
        for attempt in ("io.open('made', 'w')", "os.execute('touch made')", "require('other')",
                        "dofile('other.lua')", "loadfile('other.lua')", "load('return 1')",
                        "package.loadlib('a', 'b')", "debug.sethook()", "string.dump(print)",
                        "(''):dump()", "coroutine.wrap(print)", "collectgarbage()"):
            self.stops(attempt, "runs in a sandbox")
            self.refuses(attempt, "p.lua:1: .*runs in a sandbox")
        self.assertFalse((self.folder / "made").exists())

    def test_a_compiled_file_is_refused(self):
        self.refuses("\x1bLuaT\0", "binary chunk")

    def test_shared_metatables_are_hidden(self):
        self.holds("for _, value in ipairs {'', true, self, carom.subjects, with} do "
                   "same(getmetatable(value), nil) end")

    def test_a_message_cannot_write_to_the_terminal(self):
        self.assertNotIn("\x1b", self.failure("return {tick = function() error('\\27[2J') end}"))
        self.assertNotIn("\x1b", self.failure("error('\\27[2J')", status=2))


if __name__ == "__main__":
    support.main()

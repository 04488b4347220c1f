"""A script is a plugin like any other: how it is found, what it declares, and what it keeps."""

import json
import shutil

import scripts
import support
from scripts import BETWEEN, FOR


def saying(text):
    return f"return {{tick = function() print('{text}') end}}"


class Finding(scripts.TestCase):
    def said(self, *arguments):
        return [event["text"] for event in self.run_events(*arguments) if event["event"] == "note"]

    def test_beside_the_file_that_names_it(self):
        self.prepare(saying("here"))
        self.write("far/s.yaml", "include: [../s.yaml]\nrules: [{for: bee, use: p}]")
        self.write("far/p.lua", saying("far"))
        self.assertEqual(self.said("far/s.yaml"), ["here", "far"])
        self.assertEqual(self.said("s.yaml", "--set", "rules.1.use=p"), ["here"])
        (self.folder / "p.lua").unlink()
        self.assertEqual(self.said("far/s.yaml"), ["far", "far"])

    def test_the_path_comes_first(self):
        self.prepare(saying("beside"))
        self.write("path/p.lua", saying("path"))
        self.assertEqual(self.said("s.yaml", "--plugin-path", "path"), ["path"])
        self.assertRegex(self.carom("check", "s.yaml", "--plugin-path", "path").stderr,
                         "p.lua is not used, since .*path/p.lua comes first")
        self.assertNotIn("p.lua", self.carom("check", "s.yaml", "--plugin-path", ".").stderr)

    def test_only_the_names_of_version_1_are_reserved(self):
        released = {"become", "bounce", "control", "damage", "emit", "force", "ignore", "immunity",
                    "modify", "resist", "respawn", "route", "spawn-on-death", "status", "sun",
                    "tally"}
        later = sorted({file.stem for file in (support.BUILD / "plugins").glob("*.so")} - released)
        self.assertIn("solid", later)
        self.prepare("", *(f"{{for: ant, use: {name}}}" for name in later))
        for name in later:
            self.write(f"{name}.lua", saying(name))
        self.assertEqual(self.said("s.yaml"), later)

        self.write("t.yaml", "types: {a: {shape: {circle: 1}}}\nrules:\n"
                   + "".join(f"- {{for: a, use: {name}}}\n" for name in released))
        for name in released:
            self.write(f"{name}.lua", "a game's own file")
        said = self.carom("check", "t.yaml", status=2).stderr
        for name in released:
            self.assertIn(f"{name}.lua is not used", said)

    def test_a_newer_bundled_plugin_gives_way_to_folders_that_are_named_after_its_own(self):
        self.prepare("", "{for: ant, use: solid}")
        self.write("mine/solid.lua", saying("mine"))
        self.write("solid.lua", saying("beside"))
        path = ["--plugin-path", support.BUILD / "plugins", "--plugin-path", "mine"]
        self.assertEqual(self.said("s.yaml", *path), ["mine"])

    def test_native_code_is_never_found_beside_a_scenario(self):
        self.prepare("", "{between: [ant, bee], use: mine}")
        shutil.copy(support.BUILD / "plugins/sun.so", self.folder / "mine.so")
        self.assertIn('no plugin "mine"', self.carom("run", "s.yaml", status=2).stderr)
        (self.folder / "mine.so").rename(self.folder / "mine.lua")
        self.assertIn("mine.lua:1: ", self.carom("run", "s.yaml", status=2).stderr)

    def test_a_name_is_no_path(self):
        self.write("deep/q.lua", saying("deep"))
        self.refuses("", "name, not its file", "{for: ant, use: deep/q}")
        self.refuses("", "without .lua", "{for: ant, use: p.lua}")
        self.write("leech.lua", "")
        self.refuses("", 'did you mean "leech"', "{for: ant, use: leach}")

    def test_a_file_that_is_no_plugin(self):
        self.refuses("", "it is empty")
        self.refuses("\nreturn {", "s.yaml:8:.*p.lua:2: unexpected symbol")
        self.refuses("local a", "must return a table")
        self.refuses("return {contcat = print}", "did you mean 'contact'")
        self.refuses("return {parms = {}}", "did you mean 'params'")
        self.refuses("return {tick = 1}", "must be a function")
        self.refuses("return {form = 'betwen'}", "did you mean 'between'")
        self.refuses("return {form = 'for', contact = print}", "could never run")
        self.refuses("return {state = {f = print}}", "state holds a function")
        self.refuses("return {}" + " " * (1 << 20), "limit of 1 MiB")

    def test_texts_from_other_systems(self):
        self.prepare("")
        for encoding in ("utf-8", "utf-8-sig", "utf-16", "utf-16-be"):
            for end in (" \n", "\r\n", "\r"):
                text = end.join(["local n -- é", "return {tick = function()", "print('fée') n = 1",
                                 "end}"])
                self.write("p.lua", text.encode(encoding))
                done = self.carom("run", "s.yaml", "--events", "-", status=3)
                self.assertIn('"fée"', done.stdout)
                self.assertIn("p.lua:3: setting the upvalue", done.stderr)

    def test_accents_that_would_match_no_name_are_refused(self):
        self.refuses("\nreturn {help = 'fe\u0301e'}", "p.lua:2: this string has an accent")
        self.holds("same(#'fe\\u{301}e', 5) same(#'\u0915\u093c', 6) -- fe\u0301e")
        self.write("p.lua", "\nreturn {help = 'fée'}".encode("cp1252"))
        self.assertIn("p.lua:2: this is not UTF-8", self.carom("run", "s.yaml", status=2).stderr)

    def test_a_character_that_lua_lacks_is_named(self):
        self.refuses("-- ü\nlocal été", r"p.lua:2: .*'é' \(U\+00E9\).*only ASCII")
        self.refuses("return\u00a0{}", r"p.lua:1: .*U\+00A0")
        self.refuses("return {help = “a”}", r"p.lua:1: .*U\+201C")
        self.assertNotIn("ASCII", self.failure("local a = 'x\nlocal b = 'é'", status=2))

    def test_a_file_with_nearly_the_right_name(self):
        self.refuses("", "name, not its file", "{for: ant, use: deep\\q}")
        for name in ("q.LUA", "Q.lua.txt"):
            file = self.write(name, "return {}")
            self.refuses("", f"if it is {name}, rename", "{for: ant, use: q}")
            file.unlink()

    def test_without_lua(self):
        self.prepare(saying("here"))
        for library in support.BUILD.glob("core/libcarom.so.1"):
            shutil.copy(library, self.folder)
        said = self.carom("run", "s.yaml", status=2, env={"LD_PRELOAD": "./libcarom.so.1",
                          "ASAN_OPTIONS": "verify_asan_link_order=0"}).stderr
        self.assertRegex(said, "p.lua was rejected: .* built without Lua.*liblua5.4-dev")

    def test_it_is_one_of_the_scenarios_files(self):
        self.prepare(saying("here"))
        self.carom("run", "s.yaml", "--events", "p.lua", status=2)
        self.assertEqual(self.read("p.lua"), saying("here"))


class Parameters(scripts.TestCase):
    SCRIPT = """return {help = 'Helps', form = {'for', 'mutual'}, params = {
        bite = 1.5, on = true, word = "it's", at = {1, 2}, tags = {'a', 'b'},
        max_hits = {kind = 'integer', default = 3, range = '1..', help = 'How many'},
        way = {default = 'up', choices = {'down', 'up'}},
        share = {0.5, min = 0, max = 1},
        child = {kind = 'type'}, prey = {kind = 'selector', default = 'any'},
        gains = {kind = 'number', form = 'map'}},
      tick = function(self, with) %s print('ran') end}"""

    def check(self, given, body):
        notes = self.notes(self.SCRIPT % body, f"{{for: ant, use: p, with: {{{given}}}}}")
        self.assertEqual(notes, ["ran"])

    def test_defaults(self):
        self.check("", """same(with, {bite = 1.5, on = true, word = "it's", at = {x = 1, y = 2},
            tags = {'a', 'b'}, max_hits = 3, way = 'up', share = 0.5, prey = with.prey, gains = {}})
            same({math.type(with.max_hits), carom.count(with.prey), carom.given('on')},
                 {'integer', 3, false})""")

    def test_given(self):
        self.check("max-hits: 2, way: down, child: bee, prey: [bee, wall], gains: {a: 1}, tags: c",
                   """same({with.max_hits, with.way, with.child, carom.count(with.prey), with.gains,
                            with.tags, carom.given('max_hits')},
                        {2, 'down', 'bee', 2, {a = 1}, {'c'}, true})""")

    def test_a_number_may_be_a_prop(self):
        self.check("bite: power", """same({with.bite, carom.named('bob'):amount('bite')}, {3, 0})
            local seen = {} for key, value in pairs(with) do seen[key] = value end
            same({seen.bite, seen.on}, {3, true})""")
        script = """return {params = {n = 0},
            tick = function(self, with) print(with.n) self.power = 9 print(with.n) end}"""
        self.assertEqual(self.notes(script, "{for: ant, use: p, with: {n: power}}", ticks=2),
                         ["3.0", "3.0", "9.0", "9.0"])

    def test_a_file_is_checked_against_them(self):
        for given, message in (("bit: 1", "did you mean 'bite'"), ("share: 2", "share"),
                               ("max-hits: 1.5", "whole"), ("way: left", "down")):
            self.refuses(self.SCRIPT % "", message, f"{{for: ant, use: p, with: {{{given}}}}}")
        self.refuses("return {params = {n = {required = true}}}", "needs 'n'")
        self.refuses("return {params = {n = {defalt = 1}}}", "did you mean 'default'")
        self.refuses("return {params = {n = {default = 0, range = '1..'}}}", 'its default "0"')

    def test_plugins_and_schema_show_them(self):
        self.prepare(self.SCRIPT % "")
        listed = self.carom("plugins", "p", "--plugin-path", ".", "--json").stdout
        plugin = json.loads(listed)["plugins"][0]
        found = {each["name"]: each for each in plugin["parameters"]}
        self.assertEqual((plugin["help"], len(found)), ("Helps", 11))
        self.assertIn("tick", plugin["hooks"])
        self.assertEqual([found["max-hits"][key] for key in ("kind", "range", "help")],
                         ["integer", "1..", "How many"])
        self.assertIn("How many", self.carom("schema", "--plugin-path", ".").stdout)

    def test_configure_completes_and_rejects_them(self):
        script = """return {params = {n = 1, gone = 1},
            configure = function(with)
              if with.n > 5 then carom.reject('n', 'too many') end
              with.squares, with.n, with.gone = {with.n ^ 2}, with.n + 1, nil
            end,
            tick = function(_, with) print(with.n, with.squares[1], with.gone) end}"""
        self.assertEqual(self.notes(script, FOR, "{for: ant, use: p, with: {n: 3}}"),
                         ["2.0 1.0 nil", "4.0 9.0 nil"])
        self.refuses(script, "s.yaml:8:34: p: too many", "{for: ant, use: p, with: {n: 6}}")

    def test_names_that_calls_spell_out_are_declared(self):
        rules = (FOR, "{for: bee, use: immunity, with: {kinds: [bite, later]}}",
                 "{for: bee, use: spawn-on-death, with: {spawn: wall, causes: sated}}")
        self.prepare("""return {configure = function() carom.declare('makes-kind', 'later') end,
            tick = function(self) self:hit(self, math.min(1, 2), "bite") self:kill('sated')
                                  carom.add("score", 2) carom.add("by." .. self.type) end}""",
                     *rules)
        self.write("t.yaml", "include: [s.yaml]\nexpect: [{counter: score, is: 2}]")
        self.assertNotRegex(self.carom("check", "t.yaml").stderr, "nothing (deals|dies)")
        self.carom("test", "t.yaml")
        self.assertEqual(self.run_json("t.yaml")["counters"], {"score": 2, "by.ant": 1})


class State(scripts.TestCase):
    def test_each_kind_lasts_as_long_as_it_should(self):
        script = """
            local function count(t) t.n = (t.n or 0) + 1 return t.n end
            return {state = {n = 10}, rule_state = {n = 20}, contact_state = {n = 30},
              tick = function(self)
                self.ghost = carom.tick == 3
                if carom.tick == 3 then carom.drop_block(nil, 'a') end
              end,
              contact = function(self, other)
                print(count(self.state), count(carom.rule_state), count(carom.contact_state),
                      count(self:pair_block(other)), count(carom.block(nil, 'a')),
                      count(self:block(0)))
              end}"""
        self.assertEqual(self.notes(script, BETWEEN, ticks=4),
                         ["11 21 31 1 1 1", "12 22 32 2 2 2", "13 23 31 3 1 3"])

    def test_each_rule_and_object_has_its_own(self):
        script = """return {state = {list = {}}, tick = function(self)
            table.insert(self.state.list, self.id) print(table.concat(self.state.list)) end}"""
        self.assertEqual(self.notes(script, "{for: bug, use: p}", FOR, ticks=2),
                         ["1", "2", "1", "11", "22", "11"])

    def test_plain_data_comes_back_as_it_was(self):
        script = """return {state = {gone = 1}, tick = function(self)
            local data = {1, 2.0, -math.huge, 'a\\0b', false, who = self, [self] = {{}}, [0.5] = 1}
            if carom.tick == 1 then self.state = data return end
            same(self.state, data)
            print(self.state[1], self.state[2], self.state.gone) end}"""
        self.assertEqual(self.notes(script, ticks=2), ["1 2.0 nil"])

    def test_what_is_not_plain_is_refused(self):
        for value, what in (("print", "a function"), ("0 / 0", "NaN"), ("self.state", "itself"),
                            ("setmetatable({}, {})", "metatable"), ("{[{}] = 1}", "key")):
            said = self.failure(f"return {{tick = function(self) self.state.a = {value} end}}")
            self.assertRegex(said, f"p.lua:1: state holds .*{what}")

    def test_a_hook_that_another_causes_shares_it(self):
        script = """return {state = {n = 0},
            hurt = function(self) self.state.n = self.state.n + 1 end,
            tick = function(self)
              self:hit(self, 0)
              local state = self.state
              self:hit(self, 0)
              state.n = state.n + 10
              print(state.n)
            end}"""
        self.assertEqual(self.notes(script, ticks=2), ["12", "24"])

    def test_a_child_can_be_given_some(self):
        script = """return {state = {depth = 0}, born = function(self) print(self.state.depth) end,
            tick = function(self)
              if self.age == 1 then self:spawn('ant').state.depth = self.state.depth + 1 end end}"""
        self.assertEqual(self.notes(script, ticks=1)[:2], ["0", "1"])

    def test_the_hash_follows_what_it_holds_and_nothing_else(self):
        def hash_after(first, second):
            self.prepare(f"return {{tick = function(self) if carom.tick == 1 then {first} "
                         f"else {second} end end}}", ticks=2)
            return self.run_json("s.yaml")["hash"]

        plain = hash_after("", "self.state.a, self.state.b = 1, 2")
        self.assertEqual(hash_after("self.state.b = ('x'):rep(999)",
                                    "self.state.b = 2 self.state.a = 1"), plain)
        many = "for i = %s do self.state['k' .. i] = i end"
        self.assertEqual(hash_after("", many % "1, 20"), hash_after(many % "20, 1, -1", ""))
        self.assertNotEqual(hash_after("", "self.state.a, self.state.b = 1, 3"), plain)


class Template(scripts.TestCase):
    def test_it_passes_with_no_flag(self):
        self.carom("new-plugin", "--lua", "sand-storm")
        self.assertEqual(sorted(path.name for path in (self.folder / "sand-storm").iterdir()),
                         [".luarc.json", "README.md", "carom.d.lua", "sand-storm.lua",
                          "sand-storm.yaml"])
        self.carom("test", "--deterministic", "sand-storm/sand-storm.yaml")
        self.assertEqual(self.carom("check", "sand-storm/sand-storm.yaml").stderr, "")
        self.carom("new-plugin", "--lua", "sand-storm", status=2)


if __name__ == "__main__":
    support.main()

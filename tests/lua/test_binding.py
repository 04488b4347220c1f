"""Every hook and host call has its like in Lua, and does what it does in C."""

import re

import scripts
import support
from scripts import BETWEEN

HEADER = (support.SOURCE / "core/include/carom/plugin.h").read_text()
ANNOTATIONS = (support.SOURCE / "data/lua/carom.d.lua").read_text()
MANUAL = (support.SOURCE / "docs/lua.md").read_text()

# Lua's strings and tables stand for the calls, and the running of the file for the hooks.
# A script's formulas are all amounts.
BUILT_IN = {"name", "text", "scratch", "open", "close", "compute", "number", "integer", "point",
            "saved_name", "saved_type", "saved_origin"}


def in_header(pattern, text=HEADER):
    return sorted({name.lower() for name in re.findall(pattern, text, re.M)} - BUILT_IN)


CALLS = in_header(r"^static inline .*?\bcarom_(\w+)\(")
HOOKS = in_header(r"^  CaromHook (\w+);")
FIELDS = in_header(r"^  CAROM_(\w+)", re.search(r"{[^{]*} CaromField;", HEADER)[0])


class Completeness(scripts.TestCase):
    def test_each_host_call(self):
        """To mend it, add to a list of calls in plugins/lua/, as docs/contributing.md says."""
        have = self.notes("return {tick = function() for k in pairs(carom) do print(k) end end}")
        self.assertGreater(len(CALLS), 70)
        self.assertEqual([name for name in CALLS if name not in have], [])
        self.assertEqual([name for name in have if f" carom.{name}(" not in ANNOTATIONS], [])
        self.assertEqual([name for name in have if not re.search(rf"[`.:]{name}[`(]", MANUAL)], [])

    def test_each_hook(self):
        self.assertGreater(len(HOOKS), 13)
        self.prepare("return {%s}" % "".join(f"['{hook}'] = function() end," for hook in HOOKS),
                     BETWEEN)
        self.carom("run", "s.yaml")
        for hook in HOOKS:
            self.assertRegex(ANNOTATIONS, rf"@field {hook}_?\? fun")

    def test_each_field(self):
        self.assertGreater(len(FIELDS), 18)
        self.holds("\n".join(f"assert(self.{name} ~= nil, '{name}')" for name in FIELDS))
        self.assertEqual([name for name in FIELDS if f"@field {name} " not in ANNOTATIONS], [])


class Hooks(scripts.TestCase):
    def test_their_arguments_and_order(self):
        script = """
            local function pair(name)
              return function(self, other, with) print(name, self, other, with.n, carom.begins) end
            end
            local function hit(name)
              return function(self, with, h) print(name, self, with.n, h.source, h.kind, h.lost) end
            end
            return {
              params = {n = "n"},
              born = function(self, with) print("born", self, with.n) end,
              pulse = function(with) print("pulse", with.n, carom.tick) end,
              tick = function(self)
                if carom.tick == 2 then carom.named("bob"):hit(self, 99) end
              end,
              admit = pair("admit"), contact = pair("contact"), ["end"] = pair("end"),
              guard = hit("guard"), hurt = hit("hurt"),
              death = function(self, with, why, h) print("death", self, with.n, why, h.asked) end,
            }"""
        self.assertEqual(self.notes(script, BETWEEN, ticks=2), [
            "born ant 1 n", "pulse n 1", "admit ant 1 bee 2 n true", "contact ant 1 bee 2 n true",
            "pulse n 2", "guard ant 1 n bee 2 impact 0.0", "hurt ant 1 n bee 2 impact 10.0",
            "death ant 1 n damage 99.0", "end ant 1 bee 2 n false"])

    def test_verdicts(self):
        contact = "contact = function() print('met') end"
        for answer, met in (("false", []), ("'refuse'", []), ("true", ["met"]), ("", ["met"])):
            script = f"return {{admit = function() return {answer} end, {contact}}}"
            self.assertEqual(self.notes(script, BETWEEN), met)
        script = """return {
            guard = function(_, _, hit) hit.amount = hit.amount * 2
                                        return hit.kind == 'a' and 'block' end,
            tick = function(self) print(self:hit(self, 1, 'a')) print(self:hit(self, 1, 'b'))
                                  print(self.health) end}"""
        self.assertEqual(self.notes(script), ["false blocked", "true landed", "8.0"])
        self.assertIn('p.lua:1: `guard` may return "block"', self.failure(
            "return {guard = function() return true end, tick = function(s) s:hit(s, 1) end}"))

    def test_mutual(self):
        for form, calls in (("between", 2), ("mutual", 1)):
            script = f"return {{form = '{form}', contact = function() print() end}}"
            self.assertEqual(len(self.notes(script, "{between: [bug, bug], use: p}")), calls)

    def test_shaping_the_move(self):
        script = """return {
            move = function(movers)
              local mover = movers[1]
              same({#movers, mover.object.name, mover.at, mover.round, carom.mover_props('power')},
                   {1, 'amy', {x = 10, y = 10}, true, {3}})
              if carom.tick == 1 then mover.motion.y = 4 end
            end,
            tick = function(self) print(self.y) end}"""
        self.assertEqual(self.notes(script, ticks=1), ["10.0"])
        self.assertEqual(self.notes(script.replace("y = 10}", "y = mover.at.y}"), ticks=2),
                         ["10.0", "14.0"])

    def test_paths(self):
        script = """return {
            move = function(movers)
              local at = movers[1].at
              carom.set_path(1, {{time = 0, at = at, motion = {0, 8}},
                {time = 0.5, at = {at.x, at.y + 4}, motion = {2, 0}, cause = 'turned'}})
              local legs = movers[1].object:path()
              print(#legs, legs[2].time, legs[2].motion.x)
            end,
            bend = function(self, _, cause) print(cause, self.y, carom.time) end}"""
        self.assertEqual(self.notes(script), ["2 0.5 2.0", "turned 14.0 0.5"])

    def test_pairs_and_neighbours(self):
        script = """return {form = 'between', params = {n = 1},
            configure = function(with) if with.n == 2 then carom.move_both_sides() end end,
            move = function(movers)
              for _, pair in ipairs(carom.near_pairs(0)) do
                print(movers[pair.first].object, movers[pair.second].object, pair.with.n)
              end
              for _, near in ipairs(carom.neighbours(1, {low = {0, 0}, high = {50, 50}})) do
                print(near.object, near.rule, near.with.n, near.sides.top)
              end
            end}"""
        notes = self.notes(script, "{between: [ant, bee], use: p, with: {n: 2}}",
                           "{between: [ant, wall], use: p, with: {n: 3}}")
        self.assertEqual(notes, ["ant 1 bee 2 2.0", "wall 3 2 3.0 true"])


class Calls(scripts.TestCase):
    OTHERS = "local bob, wally = carom.named('bob'), carom.named('wally')\n"

    def test_reading(self):
        self.holds(self.OTHERS + """
            same({self.id, self.type, self.name, self.team, self.owner, self.life, self.alive},
                 {1, 'ant', 'amy', 'red', nil, 'alive', true})
            same({self.x, self.left, self.bottom, self.health, self.ghost, self.pace},
                 {10, 9, 11, 10, false, 1})
            same({self.power, self.top_speed, bob.power, bob:prop('power', 5),
                  self:get('max-health')}, {3, 7, nil, 5, 10})
            same(self:origin(), {source = self, credit = self, type = 'ant', team = 'red',
                                 credit_name = 'amy'})
            same({carom.size(), carom.edges(), carom.offset(self, bob)},
                 {{x = 200, y = 100}, 'open', {x = 1, y = 0}})
            same({carom.type_count(), carom.type_name(2), carom.type_prop('ant', 'power')},
                 {3, 'bee', 3})
            same({carom.selects('bug', bob), carom.selects(carom.subjects, 'bee')}, {true, false})
            same({carom.direction(90), carom.heading(0, 1), carom.length {3, 4}, carom.side {1, 0}},
                 {{x = 0, y = 1}, 90, 5, 'right'})
            same({carom.key('up')}, {false, false})""")

    def test_a_call_about_the_world_is_a_method_that_gives_way_to_a_prop(self):
        self.holds("""
            self:add('score', 2)
            same({self:counter('score'), self:count('bug'), self:size().x}, {2, 2, 200})
            self:set_prop('size', 3)
            self.size = self.size + 1
            same(self.size, 4)""")

    def test_queries(self):
        self.holds(self.OTHERS + """
            same({carom.count(), carom.count('bug'), carom.all(carom.selector('bee'))},
                 {3, 2, {bob}})
            same({carom.in_circle('wall', self, 20)}, {{wally}, {19}})
            same(carom.in_box(nil, 11.5, 0, 40, 20), {bob, wally})
            same({carom.ray(nil, {40, 10}, {11.5, 10})}, {{wally, bob}, {9, 28}})
            same({carom.nearest(nil, wally, nil, 2), carom.nearest('bug', wally, 5)},
                 {{wally, bob}, {}, {}})
            self.team = 'ours'
            same({carom.nearest_foes('ant', nil, self), (carom.nearest_foes('bug', 'ours', self))},
                 {{self}, {bob}})
            same(carom.cast_ray('wall', nil, self, {48, 10}),
                 {object = wally, fraction = 0.5, point = {x = 29, y = 10},
                  normal = {x = -1, y = 0}})
            same(carom.cast_shape('wall', self, self, {46, 10}, {ghosts = true}).fraction, 0.5)
            same(carom.cast_ray('wall', wally, self, {48, 10}), nil)
            same(self:measure(bob), {time = 0, point = {x = 10.5, y = 10}, normal = {x = 1, y = 0},
                                     depth = 1})
            same(self:surfaces(bob, 1, 0)[1].normals[1], {x = -1, y = 0})
            same(self:impact(wally, {20, 0}, {36, 0}), 0.5)
            same(self:way_out({wally}, {{1.5, 0}}), {x = -0.5, y = 0})""")

    def test_changing(self):
        self.holds(self.OTHERS + """
            self.vx, self.angle, self.ghost, self.power, self.top_speed = 3, 45, true, 4, 8
            self.team, self.name, self.owner = 'blue', 'ada', bob
            self:set('vy', 4)
            self:set_prop('new', 1)
            same({self.speed, self.angle, self.ghost, self.power, self:prop('top-speed'), self.new},
                 {5, 45, true, 4, 8, 1})
            same({self.team, carom.named('ada'), self.owner}, {'blue', self, bob})
            local child = self:spawn('bee')
            child:share_owner(self)
            child.velocity = {1, 2}
            same({child.life, child.position, child.owner, child.vy},
                 {'pending', self.position, bob, 2})
            carom.hit_from(self:origin(), bob, 4, 'a')
            same({bob:heal(9), bob.health}, {4, 10})
            carom.add('score') carom.add('score', 2)
            same(carom.counter('score'), 3)
            bob:kill()
            same({bob.life, bob.alive}, {'doomed', false})""")

    def test_what_acts_later(self):
        script = """return {tick = function(self)
            local bob, wally = carom.named('bob'), carom.named('wally')
            if carom.tick == 2 then
              print(self.x, bob.type, bob.y, wally.right, wally.bottom)
              return
            end
            self:deflect(4, 0) self:push(2, 0) self:slow(0.5) self:mark('shielded', 2)
            bob:place(50, 50) bob:become('wall')
            wally:set_shape {{radius = 5}, {points = {{0, 0}, {8, 0}, {0, 1}}}} end}"""
        self.assertEqual(self.notes(script, ticks=2), ["13.0 wall 50.0 38.0 15.0"])


class Parts(scripts.TestCase):
    def test_attaching_and_setting_free(self):
        script = """return {tick = function(self)
            local wally = carom.named('wally')
            print(wally.parent, #self:parts_of(), wally.x, wally.team)
            if carom.tick == 1 then
              self.vx = 1
              wally:attach(self)
            elseif carom.tick == 2 then
              same({self:parts_of(), wally:parent_of()}, {{wally}, self})
              wally.parent, self.vx = nil, 0
            end end}"""
        self.assertEqual(self.notes(script, ticks=3),
                         ["nil 0 30.0 nil", "ant 1 1 31.0 red", "nil 0 31.0 red"])

    def test_orbit_and_mirror(self):
        self.assertEqual(self.notes("""return {
            tick = function(self)
              local wally = carom.named('wally')
              if carom.tick == 1 then wally.parent = self return end
              same({wally.position, wally.orbit, wally.mirror}, ({
                {{x = 30, y = 10}, 0, false}, {{x = -10, y = 10}, 0, true},
                {{x = 10, y = 30}, 90, false}})[carom.tick - 1])
              self.mirror = carom.tick == 2
              wally.orbit = carom.tick == 3 and 90 or 0
              print('ran') end}""", ticks=4), ["ran"] * 3)

    def test_a_guard_relays(self):
        script = """return {
            guard = function(_, _, hit) hit.amount = hit.amount * 2 return 'relay' end,
            tick = function(self)
              if not self.parent then return self:attach(carom.named('bob')) end
              carom.named('wally'):hit(self, 2)
              print(self.health, self.parent.health) end}"""
        self.assertEqual(self.notes(script, ticks=2), ["10.0 6.0"])
        self.assertIn('`admit` may return "refuse" or', self.failure(
            "return {admit = function() return 'relay' end, contact = function() end}", BETWEEN))

    def test_the_speed_and_pose_of_what_turns(self):
        self.assertEqual(self.notes("""return {
            born = function()
              local wally = carom.named('wally')
              wally.parent, wally.spin = carom.named('bob'), 90
            end,
            move = function(movers)
              local amy, wally = movers[1].object, carom.named('wally')
              same(wally:motion_at(30, 20), {x = -5 * math.pi, y = 0})
              carom.pose_at(0, 1)
              same({#amy:surfaces(wally, 2, -8), #amy:surfaces(wally, 8, 2)}, {1, 0})
              same(amy:surfaces(wally, 2, -8)[1].turn.x, -4 * math.pi)
              carom.pose_at(1, 1)
              same({#amy:surfaces(wally, 2, -8), #amy:surfaces(wally, 8, 2)}, {0, 1})
              print('ran') end}"""), ["ran"])

    def test_a_circle_of_parents_stops_the_run(self):
        self.stops("self.parent = self", "circle")


class Errors(scripts.TestCase):
    def test_they_give_the_place_and_a_likely_fix(self):
        self.stops("error('oops')", "p.lua:3: oops")
        self.stops("error({})", "no text")
        self.stops("pcall(carom.fail, 'oops')", "p.lua:3: oops")
        self.stops("self:kil()", "did you mean 'kill'")
        self.stops("return self.helth + 1", "did you mean 'health'")
        self.stops("self.drunk = 1", "self.state.drunk")
        self.stops("self.x = 1", r"only be read; see place\(\)")
        self.stops("self.kill('sated')", "with a colon")
        self.stops("self:spawn('bees')", "did you mean 'bee'")
        self.stops("carom.count('wal')", "did you mean 'wall'")
        self.stops("self.vx = 0 / 0", "NaN")
        self.stops("self:push {x = 1}", "'y' must be a number")

    def test_those_of_the_host_too(self):
        self.stops("self:hit(self, -1) while true do end", "the amount is negative")
        self.stops("carom.unhook('tick')", "may not make this call")
        self.refuses("return {configure = function()\ncarom.count() end}", "p.lua:2: carom_count")

    def test_the_file_is_named_with_its_folder(self):
        self.prepare("return {tick = function() error('oops') end}")
        self.assertIn(f"{self.folder}/p.lua:1: oops",
                      self.carom("run", self.folder / "s.yaml", status=3).stderr)

    def test_pcall_catches_an_ordinary_one(self):
        self.holds("same({pcall(error, 'a')}, {false, 'a'})\n"
                   "same({pcall(math.abs, -1)}, {true, 1})\n"
                   "same({xpcall(error, string.upper, 'a')}, {false, 'A'})")


if __name__ == "__main__":
    support.main()

"""The package, used as it is meant to be."""

import io
import math
import re
import struct
import zlib
from dataclasses import fields
from typing import get_args

import carom
import numpy as np
import support

YARD = {
    "ticks": 50,
    "types": {
        "ball": {"shape": {"circle": 1}, "health": 10, "tags": ["round"], "props": {"mass": 2},
                 "color": "#ff0000"},
        "dot": {"shape": {"circle": 1}, "tags": ["round"]},
        "wall": {"shape": {"box": (2, 20)}, "health": 5},
    },
    "rules": [{"between": ["ball", "wall"], "use": "damage", "with": {"amount": 2}}],
    "objects": [
        {"type": "ball", "name": "bob", "velocity": [4, 0], "angle": 30},
        {"type": "wall", "at": [10, 0]},
        {"type": "dot", "at": np.array([0, 30])},
    ],
}


class Case(support.TestCase):
    def setUp(self):
        super().setUp()
        self.world = carom.World.from_dict(YARD)

    def same(self, actual, expected):
        self.assertEqual(np.shape(actual), np.shape(expected))
        np.testing.assert_array_equal(actual, expected)


class Loading(Case):
    def test_a_run_is_the_commands(self):
        path = support.EXAMPLES / "horde.yaml"
        world = carom.World.load(path, seed=3, ticks=400, settings={"types.bat.health": 2})
        self.assertIsNone(world.run())
        said = self.run_json(path, "--seed=3", "--ticks=400", "--set=types.bat.health=2", status=0)
        self.assertEqual((world.tick, world.hash, world.counters),
                         (said["tick"], said["hash"], said["counters"]))
        self.assertGreater(world.counters["kills"], 0)
        self.assertEqual(world.event_totals["hit"], said["events"]["hit"])

    def test_a_path_text_and_a_dict_agree(self):
        text = ("types: {a: {shape: {circle: 1}}}\nobjects: [{type: a}, {type: a}]\n"
                "rules: [{between: [a, a], use: damage, with: {amount: infinite, kind: é}}]")
        data = {"types": {"a": {"shape": {"circle": np.float32(1)}}},
                "objects": [{"type": "a"}] * 2,
                "rules": [{"between": ("a", "a"), "use": "damage",
                           "with": {"amount": math.inf, "kind": "é"}}]}
        worlds = [carom.World.load(self.write("a.yaml", text)), carom.World.parse(text),
                  carom.World.parse(text.encode()), carom.World.from_dict(data)]
        for world in worlds:
            world.record("hit")
            world.step()
            self.assertEqual({(it.asked, it.hit_kind) for it in world.events()}, {(math.inf, "é")})
        self.assertEqual(len({world.hash for world in worlds}), 1)

    def test_settings_as_a_dict_or_as_the_command_takes_them(self):
        for settings in ({"types.wall.shape": {"circle": 7}}, ["types.wall.shape={circle: 7}"]):
            world = carom.World.from_dict(YARD, settings=settings)
            self.assertEqual(world.object(2).shape, [carom.Piece([(0, 0)], 7)])

    def test_plugins_are_found_on_the_path_and_beside_the_name(self):
        self.write("lua/age.lua", 'return {form = "for", tick = function(self) self:kill() end}')
        text = ("types: {a: {shape: {circle: 1}}}\nobjects: [{type: a}]\n"
                "rules: [{for: a, use: age}]")
        for where in ({"plugin_path": self.folder / "lua"}, {"name": self.folder / "lua/a.yaml"},
                      {"plugin_path": ["/nowhere", self.folder / "lua"]}):
            world = carom.World.parse(text, **where)
            world.step()
            self.assertEqual(world.count(), 0)
        self.assertRaisesRegex(carom.Error, 'no plugin "age"', carom.World.parse, text)

    def test_a_bad_file_raises_the_librarys_message(self):
        path = self.write("bad.yaml", "types: {a: {shap: {circle: 1}}}")
        with self.assertRaises(carom.InputError) as caught:
            carom.World.load(path)
        self.assertIn(str(caught.exception), self.carom("run", path, status=2).stderr)
        self.assertRaisesRegex(carom.InputError, "none.yaml", carom.World.load, "none.yaml")
        self.assertRaisesRegex(carom.Error, "set", carom.World.from_dict, {"ticks": {1}})

    def test_the_scenario_is_described(self):
        scenario = carom.Scenario.load(support.EXAMPLES / "platformer.yaml")
        self.assertEqual((scenario.name, scenario.size, scenario.ticks, scenario.types[0]),
                         ("Platformer", (1600, 320), 36000, "hero"))
        self.assertEqual(sorted(scenario.keys), ["left", "right", "space"])
        self.assertIn(carom.__version__, self.carom("--version").stdout)


class Running(Case):
    def test_step_says_how_many_it_played(self):
        world = self.world
        self.assertEqual([world.step(0), world.step(), world.step(40)], [0, 1, 40])
        self.assertFalse(world.is_over)
        self.assertEqual([world.step(40), world.step(), world.is_over], [9, 0, True])
        world.configure(ticks=carom.ENDLESS)
        self.assertEqual((world.step(100), world.tick), (100, 150))

    def test_keys_and_axes(self):
        world = carom.World.from_dict(YARD | {
            "rules": [{"for": "dot", "use": "control", "with": {"stick": "move", "up": "w"}}],
            "until": [{"when": "sum(dot, y) < 30", "outcome": "up"}],
            "measure": {"east": "sum(dot, x)"}})
        world.set_axis("move", np.array([0.5, 0]))
        world.step(3)
        self.assertEqual((world.axis("move"), world.measures), ((0.5, 0), {"east": 6}))
        self.assertEqual(world.scenario.axes, ["move"])
        world.release("move")
        world.press("w")
        self.assertEqual((world.run(), world.tick, world.is_held("w")), ("up", 4, True))

    def test_events(self):
        world = carom.World.from_dict(YARD, record=["spawn", "hit"])
        self.assertEqual([event.type for event in world.events()], ["ball", "wall", "dot"])
        world.set_handle(2, 77)
        world.step(10)
        [hit] = world.events()
        self.assertEqual((hit.kind, hit.tick, hit.time, hit.rule), ("hit", 2, 1, 1))
        self.assertEqual((hit.source, hit.target, hit.amount, hit.health), (1, 2, 2, 3))
        self.assertEqual(hit.pair, carom.EventPair(
            carom.EventObject(1, "ball", 0), carom.EventObject(2, "wall", 77), (9, 0), (1, 0), 0))
        world.record("death")
        world.kill(2, "boredom")
        [death] = world.events()
        self.assertEqual((death.id, death.cause, death.handle), (2, "boredom", 77))
        self.assertEqual(world.events(), [])
        self.assertRaisesRegex(carom.Error, "record", self.world.events)
        self.assertRaisesRegex(carom.Error, "did you mean 'death'", world.record, "deaths")

    def test_events_agree_with_the_log(self):
        path = support.EXAMPLES / "horde.yaml"
        world = carom.World.load(path, ticks=340, record=carom.EVENT_KINDS)
        world.run()
        names = {field.name for field in fields(carom.Event)} - {"kind"}
        events = [it for it in world.events() if it.kind in ("spawn", "begin", "hit", "death")]
        lines = [it for it in self.run_events(path, "--ticks=340")
                 if it["event"] in ("spawn", "begin", "hit", "death")]
        self.assertEqual([it.kind for it in events], [it["event"] for it in lines])
        self.assertIn("death", {it.kind for it in events})
        for event, line in zip(events, lines):
            logged = {name: tuple(line[name]) if isinstance(line[name], list) else line[name]
                      for name in names & line.keys()}
            self.assertEqual({name: getattr(event, name) for name in logged}, logged)

    def test_a_snapshot_serves_any_world_of_its_scenario(self):
        self.world.step()
        snapshot = self.world.snapshot()
        other = carom.World(self.world.scenario)
        self.world.step(9)
        other.restore(snapshot)
        other.step(9)
        self.assertEqual((snapshot.tick, other.hash), (1, self.world.hash))

    def test_saves_pass_to_and_from_the_command(self):
        path = support.EXAMPLES / "horde.yaml"
        world, later = carom.World.load(path), carom.World.load(path)
        self.carom("run", path, "--ticks=100", "--save=a.save")
        world.resume(self.folder / "a.save")
        world.step(100)
        world.save(self.folder / "b.save")
        later.resume(bytearray(world.save()))
        later.step(100)
        self.assertEqual(later.hash, self.run_json(path, "--ticks=300")["hash"])
        self.assertEqual(later.hash, self.run_json(path, "--ticks=300", "--load=b.save")["hash"])

    def test_handles_are_tied_again_after_a_save(self):
        self.assertEqual(self.world.set_handles("round", [7, 8]), 2)
        self.world.set_handle(2, 2**64 - 1)
        ids, handles = self.world.ids(), self.world.handles()
        later = carom.World.from_dict(YARD, record="hit")
        later.resume(self.world.save())
        self.assertEqual(later.handles().tolist(), [0, 0, 0])
        later.set_handles(ids[::-1], handles[::-1])
        later.step(2)
        [hit] = later.events()
        self.assertEqual((hit.pair.first.handle, hit.pair.second.handle), (7, 2**64 - 1))
        later.set_handles("round", 0)
        self.assertEqual(later.handles().tolist(), [0, 2**64 - 1, 0])

    def test_a_respawn_keeps_the_handle(self):
        world = carom.World.from_dict(
            YARD | {"rules": [{"for": "ball", "use": "respawn", "with": {"delay": 3}}]})
        world.set_handles("round", [7, 8])
        world.kill("round")
        self.assertEqual((world.keeps_handle("bob"), world.keeps_handle(3)), (True, False))
        world.step(5)
        self.assertEqual((world.handles("ball").tolist(), world.keeps_handle(1)), ([7], False))

    def test_a_bad_save_changes_nothing(self):
        save = self.world.save()
        other = carom.World.load(support.EXAMPLES / "horde.yaml").save()
        self.world.step()
        before = self.world.hash
        for bad in (b"", save[:-1], save[:40] + b"?" + save[41:], other, self.folder / "none"):
            self.assertRaises(carom.InputError, self.world.resume, bad)
        self.assertRaises(carom.Error, self.world.save, self.folder / "no/a.save")
        self.assertEqual(self.world.hash, before)

    def test_the_limit_on_memory(self):
        world = carom.World.from_dict(YARD, max_memory=1 << 20)
        before = world.memory
        world.spawn_many("dot", np.zeros((100, 2)))
        self.assertTrue(before + 100 * 16 < world.memory < 1 << 20, world.memory)
        self.assertRaisesRegex(carom.LimitError, "1 MiB of memory", world.spawn_many, "dot",
                               np.zeros((10000, 2)))

    def test_a_limit_stops_the_run_until_it_is_restored(self):
        world = carom.World.from_dict(YARD, max_objects=4)
        snapshot = world.snapshot()
        self.assertRaises(carom.LimitError, world.spawn_many, "dot", np.zeros((2, 2)))
        self.assertRaises(carom.LimitError, world.step)
        self.assertRaises(carom.LimitError, world.press, "a")
        self.assertRaisesRegex(carom.ArgumentError, "did you mean", world.count, "bal")
        self.assertEqual((world.count(), len(world.nearest("any", (0, 0)))), (3, 1))
        world.restore(snapshot)
        self.assertEqual(world.step(), 1)


class Objects(Case):
    def test_reading_by_selector_list_and_id(self):
        world = self.world
        self.same(world.ids("round"), [1, 3])
        self.same(world.positions(), [[0, 0], [10, 0], [0, 30]])
        self.same(world.positions([3, 2]), [[0, 30], [10, 0]])
        self.same(world.velocities(1), [4, 0])
        self.same(world.velocities("bob"), [[4, 0]])
        self.same(world.angles("ball"), [30])
        self.same(world.health(np.uint8(2)), 5)
        self.same(world.props("round", "mass", absent=-1), [2, -1])
        self.same(world.types(np.array([1, 9, 2])[::2]), ["ball", "wall"])
        self.same(world.positions([]), np.empty((0, 2)))

    def test_each_field_is_the_headers(self):
        header = (support.SOURCE / "core/include/carom/plugin.h").read_text("utf-8")
        declared = re.search(r"CAROM_VX,.*?} CaromField", header, re.S)[0]
        self.assertEqual([name.lower() for name in re.findall(r"(?:^|\n +)CAROM_(\w+)", declared)],
                         list(get_args(carom.Field)))
        self.world.set(1, "max_health", 20)
        self.assertEqual(self.world.object(1).max_health, 20)
        self.same([self.world.get(2, side) for side in ("left", "top", "right")], [9, -10, 11])

    def test_writing_from_any_layout(self):
        wanted = np.arange(6).reshape(3, 2)
        for values in (wanted.tolist(), wanted.astype(np.float32), np.asfortranarray(wanted, float),
                       wanted.astype(">f8"), np.repeat(wanted, 2, axis=1)[:, ::2]):
            self.assertEqual(self.world.set_positions("any", (9, 9)), 3)
            self.assertEqual(self.world.set_positions("any", values), 3)
            self.same(self.world.positions(), wanted)

    def test_each_change(self):
        world = self.world
        world.set_velocities("round", [(0, 1), (2, 0)])
        world.move_to(2, (50, 50))
        world.set_angles([2, 1], [10, 45])
        world.set_health("round", 4)
        world.set_props([1, 3], "mass", [True, 7])
        world.step()
        self.same(world.positions(), [[0, 1], [50, 50], [2, 30]])
        self.same([world.angles(), world.health(), world.props("any", "mass")],
                  [[45, 10, 0], [4, 5, 4], [1, 0, 7]])

    def test_spawning(self):
        ids = self.world.spawn_many("dot", [(1, 2), (3, 4)], velocities=(5, 6))
        self.same(ids, [4, 5])
        self.same(self.world.velocities(ids), [[5, 6], [5, 6]])
        self.assertEqual(self.world.spawn("wall", (7, 8), (1, 0)), 6)
        self.same(self.world.positions([5, 6]), [[3, 4], [7, 8]])
        self.same(self.world.spawn_many("dot", []), [])

    def test_a_stale_list_is_harmless(self):
        world, ids = self.world, self.world.ids()
        self.assertEqual(world.kill("wall"), 1)
        self.same(world.health(ids), [10, np.nan, 1])
        self.assertEqual(world.set_velocities(ids, -world.positions(ids) / 10), 2)
        self.same(world.ids(ids), [1, 3])
        self.same(world.types(ids), ["ball", "", "dot"])
        self.assertRaisesRegex(carom.Error, "2 is not alive", world.set_health, 2, 1)

    def test_one_object(self):
        world = self.world
        self.assertTrue(world.hit("bob", 4, "fire", source=2))
        world.heal("bob", 1)
        world.set_team("bob", "blue")
        world.set_owner("bob", 2)
        world.set_handle("bob", 2**64 - 1)
        world.set_name(3, "moon")
        world.attach("moon", "bob")
        world.set_shape("bob", [carom.Piece([(-1, 0), (1, 0)], 2)])
        world.add("score", 3)
        world.step()
        self.assertEqual(world.object("bob"), carom.Object(
            id=1, type="ball", name="bob", team="blue", owner=2, parent=0, at=(4, 0),
            velocity=(4, 0), angle=30, spin=0, orbit=0, scale=1, health=7, max_health=10, age=1,
            lifetime=0, alive=True, ghost=False, color=0xffff0000, handle=2**64 - 1, looks=[],
            props={"mass": 2}, shape=[carom.Piece([(-1, 0), (1, 0)], 2)]))
        self.same(world.parts("bob"), [3])
        self.assertEqual(world.handles().tolist(), [2**64 - 1, 0, 0])
        self.assertEqual((world.find("moon"), world.find("sun"), world.counters),
                         (3, None, {"score": 3}))
        world.become(2, "dot")
        world.kill(1)
        self.assertEqual((world.is_alive("bob"), world.is_alive(2), world.count("dot")),
                         (False, True, 1))


class Queries(Case):
    def test_finding(self):
        world = self.world
        self.same(world.in_circle("any", (0, 0), 9).ids, [1, 2])
        self.same(world.in_box("round", (-5, 20), (5, 40)).ids, [3])
        self.same(world.ray("any", (20, 0), (-20, 0)).distances, [9, 19])
        self.same(world.nearest("round", (0, 29), most=2).ids, [3, 1])
        self.assertFalse(world.nearest("wall", (0, 0), range=8))
        self.assertEqual(world.touch("bob", 2), carom.Touch((5, 0), (1, 0), -8))
        world.step(2)
        contacts = world.contacts()
        self.same([contacts.a, contacts.b, contacts.within], [[1], [2], [0]])

    def test_casting(self):
        world = self.world
        self.assertEqual(world.cast_ray("any", (0, 0), (18, 0), ignore="bob"),
                         carom.Cast(2, 0.5, (9, 0), (-1, 0)))
        self.assertEqual(world.cast_shape("any", "bob", (0, 0), (16, 0)).fraction, 0.5)
        self.assertTrue(world.cast_shape("wall", 1, (8, -30), (8, 30)))
        self.assertIsNone(world.cast_shape("wall", 1, (8, -30), (8, 30), skip_grazes=True))
        world.set(2, "ghost", True)
        self.assertIsNone(world.cast_ray("wall", (0, 0), (18, 0), skip_ghosts=True))

    def test_a_misspelt_selector_is_an_error(self):
        world, here, there = self.world, (0, 0), (1, 1)
        for method, *rest in [
            (world.count,), (world.ids,), (world.positions,), (world.kill,), (world.move_to, here),
            (world.in_circle, here, 1), (world.in_box, here, there), (world.ray, here, there),
            (world.nearest, here), (world.cast_ray, here, there), (world.cast_shape, 1, here, there)
        ]:
            self.assertRaisesRegex(carom.Error, "did you mean 'wall'", method, "wal", *rest)


class Pictures(Case):
    def test_it_shows_what_it_is_aimed_at(self):
        picture = self.world.picture((60, 40), centre=(-1, 0), zoom=10, show=())
        pixels = np.asarray(picture).astype(int)
        self.assertEqual(pixels.shape, (40, 60, 3))
        rows, columns = np.nonzero(pixels[..., 0] - pixels[..., 2] > 100)
        np.testing.assert_allclose([columns.mean(), rows.mean()], [39.5, 19.5], atol=1)
        self.assertGreater(self.world.picture(theme="light").pixels.mean(), 200)

    def test_a_png_holds_the_pixels(self):
        picture = self.world.picture((33, 21), follow="bob")
        picture.save(self.folder / "a.png")
        file, chunks = io.BytesIO((self.folder / "a.png").read_bytes()), {}
        self.assertEqual(file.read(8), b"\x89PNG\r\n\x1a\n")
        while head := file.read(8):
            length, kind = struct.unpack(">I4s", head)
            chunks[kind] = file.read(length)
            self.assertEqual(file.read(4), struct.pack(">I", zlib.crc32(kind + chunks[kind])))
        self.assertEqual(chunks[b"IHDR"][:10], struct.pack(">IIBB", 33, 21, 8, 2))
        rows = np.frombuffer(zlib.decompress(chunks[b"IDAT"]), np.uint8).reshape(21, -1)
        self.same(rows[:, 1:].reshape(21, 33, 3), picture.pixels)
        self.assertEqual(self.world._repr_png_(), self.world.picture()._repr_png_())
        self.assertRaises(carom.Error, picture.save, self.folder / "no/a.png")


class Documentation(support.TestCase):
    def test_all_that_is_public_has_a_docstring_and_is_in_the_manual(self):
        manual = (support.SOURCE / "docs/python.md").read_text("utf-8")
        for kind in (carom.World, carom.Scenario, carom.Picture):
            for name in (name for name in dir(kind) if not name.startswith("_")):
                self.assertTrue(getattr(kind, name).__doc__, name)
                self.assertRegex(manual, rf"[`.]{name}\b")


if __name__ == "__main__":
    support.main()

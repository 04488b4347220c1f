"""No use of the package may crash or hang the interpreter. CI runs this under sanitizers too."""

import copy
import functools
import gc
import inspect
import math
import os
import pickle
import random
import resource
import signal
import threading
import time
import typing
import unittest
import warnings

import carom
import numpy as np
import support
from carom import _native

# For a longer search: CAROM_SEED=2 CAROM_CALLS=1000000
SEED = int(os.environ.get("CAROM_SEED", 1))
CALLS = int(os.environ.get("CAROM_CALLS", 6000))

MELEE = """
world: {size: [100, 100], edges: wrap}
types:
  ball: {shape: {circle: 3}, health: 3, tags: [round], parts: [{type: eye, at: [2, 0]}]}
  eye:  {shape: {box: [1, 2]}, orbit: 9}
  dot:  {shape: {circle: 1}, tags: [round], lifetime: 9}
  wall: {shape: {box: [30, 4]}}
rules:
  - {between: [ball, ball], use: damage}
  - {between: [round, wall], use: solid}
  - {between: [dot, dot], use: bounce}
  - {for: ball, use: spawn-on-death, with: {spawn: dot, count: 3, speed: 2}}
objects:
  - {type: wall, name: bob, at: [50, 50]}
  - {type: ball, scatter: {count: 20, speed: 2}}
"""

# Enough objects for a world to start threads of its own.
GAS = """
world: {size: [900, 900], edges: wrap}
types: {dot: {shape: {circle: 1}}}
rules: [{between: [dot, dot], use: tally, with: {counter: bumps}}]
objects: [{type: dot, scatter: {count: 9000, speed: 1}}]
"""

# By the names of parameters, values that get past the first checks, some of them extreme.
LIKELY = {name: values for names, values in {
    "who": ["any", "ball", "dot", "wall", 1, 2, 25, [3, 2, 3], [22, 1], []],
    "one first second target source parent owner ignore follow": ["bob", 1, 2, 3, 22, 25, None],
    "among type": ["any", "round", "ball", "eye", "dot", "wall"],
    "points velocities velocity at centre low high start end to value":
        [(0, 0), (50, 50), (3, -2), (99, 100), (1e-320, 0), (1e12, -1e12), [(1, 2), (3, 4)]],
    "values degrees health amount radius range zoom absent": [0, 1, 2.5, 1e-15, 1e9, 1e12, 1e308],
    "field": typing.get_args(carom.Field),
    "prop name team key axis counter kind cause": ["mass", "bob", "", "é"],
    "ticks most handle handles": [0, 1, 2],
    "size": [(1, 1), (24, 16)],
}.items() for name in names.split()}


def endless(text=MELEE, **options):
    return carom.World.parse(text, ticks=carom.ENDLESS, **options)


def methods_of(thing):
    return [getattr(thing, name) for name in dir(type(thing))
            if not name.startswith("_") and callable(getattr(type(thing), name))]


class Arguments(support.TestCase):
    def test_mistakes_are_named_and_change_nothing(self):
        world = endless()
        before, nan = world.hash, math.nan
        for words, method, *arguments in [
            (r"shape \(n, 2\) or \(2,\), not \(2, 3\)", world.move_to, [1, 2], np.ones((2, 3))),
            ("2 objects, but values for 3", world.set_velocities, [1, 2], np.ones((3, 2))),
            ("20 objects match, but .* for 1", world.set_health, "ball", [1]),
            ("row 1, object 2: x or y is NaN", world.set_positions, [1, 2], [(0, 0), (nan, 0)]),
            ("real numbers, not complex", world.set_angles, 1, 1j),
            ("real numbers, not <U1", world.set_angles, 1, "9"),
            ("make no array", world.set_positions, [1, 2], [(0, 0), (1,)]),
            ("as ids, not float64", world.positions, [1.0]),
            (r"ids\[mask\]", world.kill, [True, False]),
            (r"shape \(n,\), not \(1, 1\)", world.kill, [[1]]),
            ("no object -1", world.kill, [2, -1]),
            ("no object 999", world.kill, [2, 999]),
            ("no object is named 'bbo'", world.heal, "bbo", 1),
            ("did you mean 'bob'", world.health, "bbo"),
            ("did you mean 'bob'", world.move_to, "bbo", (0, 0)),
            ("from 0 as handles", world.set_handles, [1, 2], [1, -1]),
            ("from 0 as handles", world.set_handles, 1, 0.5),
            ("2 objects, but values for 1", world.set_handles, [1, 2], [1]),
            ("did you mean 'health'", world.get, 1, "helth"),
            ("only be read", world.set, 1, "x", 0),
            ("null character", world.press, "a\0"),
            ("NaN", world.set_axis, "move", (nan, 0)),
            ("NaN", world.in_circle, "any", (0, 0), nan),
            ("^the amount is NaN or negative", world.hit, 1, -1),
            ("not -1", world.step, -1),
            ("one point", world.spawn, "dot", np.zeros((2, 2))),
            ("1 to 8192", world.picture, (10**5, 10**5)),
            ("zoom", functools.partial(world.picture, zoom=nan)),
            ("centre is NaN", functools.partial(world.picture, centre=(nan, 0))),
            ("one Scenario", world.restore, endless().snapshot()),
            ("snapshot", pickle.dumps, world),
            ("snapshot", copy.deepcopy, world),
        ]:
            with self.subTest(words):
                self.assertRaisesRegex(carom.ArgumentError, words, method, *arguments)
        self.assertEqual(world.hash, before)

    @unittest.skipIf("ASAN_OPTIONS" in os.environ, "the sanitizer needs its address space")
    def test_more_rows_than_there_is_memory_for(self):
        world, ids = endless(), np.ones(5_000_000, np.int64)
        points = np.zeros((len(ids), 2))
        with open("/proc/self/statm", encoding="ascii") as file:
            used = int(file.read().split()[0]) * resource.getpagesize()
        limits = resource.getrlimit(resource.RLIMIT_AS)
        self.addCleanup(resource.setrlimit, resource.RLIMIT_AS, limits)
        resource.setrlimit(resource.RLIMIT_AS, (used + (40 << 20), limits[1]))
        for method, whom in ((world.move_to, ids), (world.spawn_many, "dot")):
            self.assertRaisesRegex(carom.ArgumentError, "too little memory", method, whom, points)
        self.assertEqual(world.step(), 1)

    def values(self, world):
        return [
            None, True, -1, 0, 1, 1, 2, 3, 5, 30, 2**31, 2**63, 2**64, 0.5, 1e12, 1e308, 1e-320,
            math.nan, math.inf, "", "any", "ball", "round", "eye", "dot", "bob", "health", "scale",
            "spin", "hit", "\0", "\udc80", b"", b"\xff" * 17, bytes(32), bytearray(8), [], [1, 2],
            [2, 2, 2], (0, 0), (40, 50), (9, 9), (1e12, -1e12), (math.nan, 1), [[1, 2], [3, 4]],
            [[1], 2], {}, {1: 2}, object(), ((bytes(16), 1.0),), ((b"abc", -1), 5),
            np.arange(1, 9)[::-2], np.ones((20, 2), np.float16), np.zeros((0, 2)), np.array(3),
            np.array([1, "a"], object), np.ones(2, "M8[s]"), np.ma.array([1, 2], mask=[0, 1]),
            [carom.Piece([(0, 0), (4, 0), (0, 4)])], [carom.Piece([], math.nan)], world,
            world.snapshot(), world.snapshot()._native, world.scenario, world.scenario._native,
            world.save(), world.save()[:-9],
        ]

    def abuse(self, methods_in, choose):
        """Calls methods at random, and returns the names of those that took their arguments."""
        os.chdir(self.folder)
        self.addCleanup(os.chdir, "/")
        warnings.simplefilter("ignore")  # NumPy's, about the odder values
        dice, accepted = random.Random(SEED), set()
        world = carom.World.parse(MELEE, ticks=30, max_objects=90, record=carom.EVENT_KINDS)
        start, values = world.snapshot(), self.values(world)
        methods = [it for it in methods_in(world) if it.__name__ not in ("close", "configure")]
        for call in range(CALLS):
            method = dice.choice(methods)
            arguments, options = choose(dice, method, values)
            try:
                method(*arguments, **options)
                accepted.add(method.__name__)
            except carom.Error as error:
                self.assertNotIn("the call was refused", str(error), method.__name__)
            except Exception as error:
                self.fail(f"{method.__name__}{arguments}{options} raised {error!r}")
            if call % 300 == 0:
                world.restore(start)
        return accepted

    def test_any_arguments_are_taken_or_raise_error(self):
        signature = functools.cache(inspect.signature)

        def choose(dice, method, values):
            return (), {
                it.name: dice.choice(LIKELY.get(it.name, values) if dice.random() < 0.9 else values)
                for it in signature(method).parameters.values()
                if it.kind not in (it.VAR_POSITIONAL, it.VAR_KEYWORD)
                and (it.default is it.empty or it.name == "size" or dice.random() < 0.3)}

        self.assertGreater(len(self.abuse(methods_of, choose)), 45)

    def test_so_it_is_for_the_private_module(self):
        accepted = self.abuse(
            lambda world: [*methods_of(world._native), _native.World, _native.Scenario],
            lambda dice, _, values: (dice.choices(values, k=dice.randrange(6)), {}))
        self.assertGreater(len(accepted), 20)
        for kind in (_native.World, _native.Scenario, _native.Snapshot):
            self.assertRaises(TypeError, object.__new__, kind)
            self.assertRaises(TypeError, type, "Child", (kind,), {})
        self.assertRaises(TypeError, _native.Snapshot)


class Lifetimes(support.TestCase):
    def test_a_closed_world_refuses_everything(self):
        with endless(record="hit") as world:
            snapshot, positions = world.snapshot(), world.positions()
            kept = positions.copy()
        world.close()
        for use in (world.step, world.positions, world.events, world.snapshot, world.picture,
                    world.contacts, lambda: world.hash, lambda: world.restore(snapshot),
                    lambda: world.kill(1), lambda: world.object(1)):
            self.assertRaisesRegex(carom.Error, "closed", use)
        self.assertIn("closed", repr(world))

        other = carom.World(world.scenario)
        world = None
        other.restore(snapshot)
        np.testing.assert_array_equal([positions, other.positions()], [kept, kept])

    def test_an_argument_may_close_the_world(self):
        world = endless()

        class Treacherous:
            def __float__(self):
                world.close()
                return 1.0

        self.assertRaisesRegex(carom.Error, "closed", world.heal, 1, Treacherous())

    def test_the_collector_cannot_close_it_in_the_middle_of_a_call(self):
        world, refusals = endless(record="spawn"), []
        take = world._native.events

        def close(*_):
            try:
                world.close()
            except carom.Error as error:
                refusals.append(str(error))

        gc.collect()
        self.addCleanup(gc.set_threshold, *gc.get_threshold())
        gc.set_threshold(30)
        gc.callbacks.append(close)
        try:
            events = take()
        finally:
            gc.callbacks.remove(close)
        self.assertEqual(len(events), 41)
        self.assertLessEqual(set(refusals),
                             {"the world cannot be used in the middle of one of its own calls"})


class Threads(support.TestCase):
    def step_forever(self, world):
        """Starts a thread in one endless call, and returns a function that waits for its error."""
        errors = []

        def run():
            try:
                world.run()
            except carom.Error as error:
                errors.append(str(error))

        thread = threading.Thread(target=run, daemon=True)
        thread.start()
        self.wait_until(lambda: world.tick > 0)
        return lambda: thread.join(support.PATIENCE) or errors

    def test_others_run_while_one_steps_and_may_close_the_world(self):
        world = endless()
        errors = self.step_forever(world)
        self.assertEqual(world.positions("wall").tolist(), [[50, 50]])
        world.close()
        self.assertEqual(errors(), ["the world is closed"])

    def test_many_share_one_world(self):
        world, alone = endless(), endless()

        def play():
            for _ in range(30):
                world.step()
                self.assertFalse(np.isnan(world.positions("round")).any())
                world.nearest("any", (0, 0), 5)
                world.snapshot()

        threads = [threading.Thread(target=play) for _ in range(4)]
        for thread in threads:
            thread.start()
        for thread in threads:
            thread.join()
        alone.step(120)
        self.assertEqual(world.hash, alone.hash)

    def test_a_signal_interrupts_a_run_between_ticks(self):
        world, seen = endless(), []

        def interrupt(*_):
            seen.append(world.tick)
            if seen[-1] > 0:
                signal.setitimer(signal.ITIMER_REAL, 0)
                raise KeyboardInterrupt

        self.addCleanup(signal.signal, signal.SIGALRM, signal.signal(signal.SIGALRM, interrupt))
        with self.assertRaises(KeyboardInterrupt):
            signal.setitimer(signal.ITIMER_REAL, 0.01, 0.05)
            world.run()
        self.assertEqual((world.step(), world.tick), (1, seen[-1] + 1))

    def in_a_child(self, work):
        reading, writing = os.pipe()
        if (child := os.fork()) == 0:
            signal.alarm(support.PATIENCE)
            try:
                os.write(writing, work().encode())
            except carom.Error as error:
                os.write(writing, str(error).encode())
            finally:
                os._exit(0)
        os.close(writing)
        with open(reading, encoding="utf-8") as pipe:
            said = pipe.read()
        self.assertEqual(os.waitpid(child, 0)[1], 0)
        return said

    def test_a_forked_child_plays_on(self):
        def finish():
            with world:
                world.step(2)
                return world.hash

        world = endless(GAS, threads=2)
        world.step()
        time.sleep(0.02)  # its worker falls asleep, which is the harder case
        self.assertEqual(self.in_a_child(finish), finish())

    def test_a_child_is_refused_a_world_that_was_stepping(self):
        world = endless()
        errors = self.step_forever(world)
        self.wait_until(lambda: "forked" in self.in_a_child(lambda: world.hash))
        world.close()
        self.assertEqual(errors(), ["the world is closed"])


if __name__ == "__main__":
    support.main()

"""Plays python/example/cavern.py through its own input and drawing, with no display."""

import os
import sys
from unittest import mock

import numpy as np
import support

os.environ |= {"SDL_VIDEODRIVER": "dummy", "PYGAME_HIDE_SUPPORT_PROMPT": "1"}
sys.path.insert(0, str(support.SOURCE / "python/example"))

import cavern  # noqa: E402
import pygame  # noqa: E402


def post(kind, **fields):
    pygame.event.post(pygame.event.Event(kind, fields))


class Cavern(support.TestCase):
    def setUp(self):
        super().setUp()
        self.open()

    def open(self):
        self.game = cavern.Game(self.folder / "cavern.save")
        self.world = self.game.world

    def play(self, frames):
        for _ in range(frames):
            self.assertTrue(self.game.take_input())
            self.game.advance()
        self.game.draw()

    def hold(self, key, frames=1):
        post(pygame.KEYDOWN, key=key)
        self.play(frames)
        post(pygame.KEYUP, key=key)

    def fire_at(self, x, y):
        post(pygame.MOUSEMOTION, pos=(x * cavern.ZOOM, y * cavern.ZOOM))
        post(pygame.MOUSEBUTTONDOWN, button=1)

    def colour_at(self, point):
        return self.game.screen.get_at([int(side * cavern.ZOOM) for side in point])

    def test_the_hero_walks_to_a_gem_and_is_drawn_there(self):
        self.play(1)
        self.assertEqual(self.colour_at((136, 40)), pygame.Color("#63e6be"))
        self.hold(pygame.K_d, 40)
        self.hold(pygame.K_w, 20)
        np.testing.assert_allclose(self.world.object("player").at, (136, 40))
        self.assertEqual(self.world.counters, {"gems": 1})
        self.assertEqual(self.colour_at((136, 35)), pygame.Color("#74c0fc"))

    def test_bolts_break_a_crate_with_sparks_off_its_face(self):
        crates = self.world.count("crate")
        self.fire_at(72, 120)
        self.play(10)
        self.assertEqual(len(self.game.sparks), 8)
        for spark in self.game.sparks:
            self.assertLess(spark.at.distance_to((72, 112)), 5)
            self.assertLess(spark.velocity.y, 0)
        self.play(30)
        self.assertEqual(self.world.count("crate"), crates - 1)

    def test_a_new_game_goes_on_from_a_save_as_the_old_one_did(self):
        self.fire_at(72, 120)
        self.hold(pygame.K_d, 200)
        post(pygame.MOUSEBUTTONUP, button=1)
        self.hold(pygame.K_F5, 60)
        self.assertGreater(self.world.count("bat"), 0)
        expected = self.world.tick, self.world.hash

        self.open()
        post(pygame.MOUSEMOTION, pos=(72 * cavern.ZOOM, 120 * cavern.ZOOM))
        self.hold(pygame.K_F9, 60)
        self.assertEqual((self.world.tick, self.world.hash), expected)
        self.hold(pygame.K_r)
        self.assertEqual(self.world.tick, 1)

    def test_a_missing_save_is_only_a_notice(self):
        self.hold(pygame.K_F9, 2)
        self.assertIn("cavern.save", self.game.notice)
        self.assertEqual(self.world.tick, 2)

    def test_it_is_won_with_the_last_gem(self):
        for gem in self.world.positions("gem"):
            self.assertIsNone(self.world.outcome)
            self.world.set_positions("hero", gem)
            self.play(1)
        self.assertEqual(self.world.outcome, "won")

    def test_the_program_ends_when_its_window_is_closed(self):
        post(pygame.KEYDOWN, key=pygame.K_F5)
        post(pygame.QUIT)
        with mock.patch("sys.argv", ["cavern.py", str(self.folder / "mine.save")]):
            cavern.main()
        self.assertTrue((self.folder / "mine.save").exists())


if __name__ == "__main__":
    support.main()

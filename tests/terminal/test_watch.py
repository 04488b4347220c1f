"""carom watch, in a pseudo-terminal."""

import fcntl
import os
import re
import resource
import signal
import subprocess
import termios

import support
from terminal import Terminal

RED = "38;2;224;64;48"
ENVIRONMENT = {"TERM": "xterm-256color", "COLORTERM": "truecolor", "LC_ALL": "C.UTF-8",
               "NO_COLOR": ""}

# On 80 x 24 a dot is a unit, so a cell is 2 x 4 units, and the picture begins on the second row.
RANGE = """
name: Range
ticks: 1000000
world: {size: [160, 76]}
types:
  ball: {shape: {circle: 0.1}, color: "#e04030"}
  post: {shape: {box: [8, 8]}, health: 2}
  shot: {shape: {circle: 1}}
rules:
  - {between: [shot, post], use: damage, with: {kind: lead}}
  - {for: post, use: tally, with: {add: 50}}
objects:
  - {type: ball, name: it, at: [21, 42]}
  - {type: post, name: target, at: [100, 20]}
script:
  - {tick: 1, set: it, velocity: [10, 0]}
  - {tick: 4, set: it, velocity: [0, 0]}
  - {tick: 2, spawn: {type: shot, at: [100, 20]}}
  - {tick: 3, spawn: {type: shot, name: last, at: [100, 20]}}
"""

GAME = """
ticks: 1000000
world: {size: [160, 76]}
types: {ship: {shape: {circle: 0.1}, color: "#e04030"}}
rules: [{for: ship, use: control, with: {left: q, right: right, up: space, down: enter, speed: 4}}]
objects: [{type: ship, at: [81, 42]}]
"""


def take_terminal():
    fcntl.ioctl(1, termios.TIOCSCTTY, 0)
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))


class WatchCase(support.TestCase):
    def watch(self, scenario, *flags, size=(80, 24), env=None, **options):
        self.write("a.yaml", scenario)
        self.terminal = Terminal(*size)
        self.addCleanup(self.terminal.close)
        inside = self.terminal.inside
        defaults = {"stdin": inside, "stdout": inside, "stderr": inside,
                    "start_new_session": True, "preexec_fn": take_terminal}
        self.process = self.start("watch", "a.yaml", *flags, env={**ENVIRONMENT, **(env or {})},
                                  **{**defaults, **options})
        self.wait_until(self.terminal.is_full, "the first frame")

    def see(self, pattern):
        return self.wait_until(lambda: re.search(pattern, "\n".join(self.terminal.lines())),
                               pattern)

    def see_red_at(self, x, y):
        self.wait_until(lambda: self.terminal.cells_in(RED) == [(x, y)], f"red at {x}, {y}")

    def assert_ends(self, status):
        self.wait_until(lambda: self.terminal.update() or self.process.poll() is not None, "exit")
        self.assertEqual(self.process.returncode, status)
        self.wait_until(self.terminal.is_restored, "the terminal to be restored")


class Drawing(WatchCase):
    def test_steps_show_dots_counters_and_events(self):
        self.watch(RANGE, "--paused")
        self.assertRegex(self.terminal.lines()[0], r"Range  score 0 +paused  tick 0")
        self.assertIn("q quit  space pause  . step", self.terminal.lines()[-1])
        self.see_red_at(10, 11)
        self.assertEqual(self.terminal.lines()[11][10], "\u2820")

        self.terminal.type("..")
        self.see_red_at(20, 11)
        self.see(r"2  shot #3 hit target for 1, leaving health 1")
        self.terminal.type("n")
        self.see(r"3  target died of damage \(lead\) from last")
        self.see(r"score 50 +paused  tick 3")

        self.terminal.type("r")
        self.see(r"score 0 +paused  tick 0")
        self.terminal.type("q")
        self.assert_ends(0)
        self.assertEqual(self.terminal.left_behind, "Range: tick 0, score 0\r\n")

    def test_plays_pauses_and_changes_speed(self):
        self.watch(RANGE)
        self.see(r"tick \d\d")
        self.terminal.type(" ")
        tick = int(self.see(r"paused  tick (\d+) ")[1])
        self.terminal.type("+++-")
        self.see(rf"paused  tick {tick}  x4")

    def test_stays_at_the_end_unless_told(self):
        self.watch(RANGE + "until: [{counter: score, is: 50, outcome: won}]")
        self.see(r"won  tick 3")
        self.terminal.type("\x1b")
        self.assert_ends(0)
        self.watch(RANGE, "--ticks", 4, "--exit")
        self.assert_ends(0)
        self.assertIn("tick 4, score 50", self.terminal.left_behind)

    def test_zooms_and_pans(self):
        self.watch(RANGE, "--paused")
        self.terminal.type("\x1b[D")
        self.see_red_at(20, 11)
        self.terminal.type("]")
        self.see_red_at(10, 12)
        self.terminal.type("f")
        self.see_red_at(10, 11)

    def test_follows_resizes(self):
        self.watch(RANGE, "--paused")
        for size in ((160, 44), (1, 1), (7, 3), (80, 24)):
            self.terminal.resize(*size)
            self.wait_until(self.terminal.is_full, f"a frame of {size}")
            if size[0] == 160:
                self.assertIn((21, 22), self.terminal.cells_in(RED))

    def test_ascii(self):
        for flags, env in ((["--ascii"], {}), ([], {"LC_ALL": "C"}), ([], {"TERM": "linux"})):
            with self.subTest(flags=flags, env=env):
                self.watch(RANGE.replace("Range", "Café"), "--paused", *flags, env=env)
                self.assertTrue(self.terminal.received.isascii())
                self.assertEqual(self.terminal.lines()[11][10], ".")

    def test_colour_suits_the_terminal(self):
        self.watch(RANGE, "--paused", env={"COLORTERM": ""})
        self.assertEqual(self.terminal.cells_in("38;5;167"), [(10, 11)])
        self.watch(RANGE, "--paused", env={"COLORTERM": "", "TERM": "xterm"})
        self.assertEqual(self.terminal.cells_in("91"), [(10, 11)])
        self.watch(RANGE, "--paused", env={"NO_COLOR": "1"})
        self.assertNotRegex(self.terminal.received, r"\x1b\[[0-9;]*m")

    def test_users_text_stays_text(self):
        hostile = r'"日本\e[2J\e]0;x\a\u009b"'
        self.watch(RANGE.replace("Range", hostile).replace("target", hostile)
                   .replace("add: 50", f"counter: {hostile}"), "--ticks", 3)
        self.see(r"日本\S+\[2J\S+ died")
        self.assertTrue(self.terminal.is_full())
        self.terminal.type("q")
        self.assert_ends(0)
        self.assertIn("[2J", self.terminal.left_behind)


class Playing(WatchCase):
    def test_the_scenario_gets_its_keys_first(self):
        self.watch(GAME, "--paused", "--tap", 60000)
        self.assertRegex(self.terminal.lines()[-1], r"escape quit .* play  p pause")
        self.terminal.type("Q.")
        self.see_red_at(38, 11)
        self.terminal.type("\x1b[C\r..")  # left and right now cancel out
        self.see_red_at(38, 13)
        self.assertIsNone(self.process.poll())

    def test_a_terminal_that_reports_key_ups(self):
        self.watch(GAME, "--paused", "--tap", 1)
        self.assertEqual(self.terminal.keyboard_levels, 1)
        self.terminal.type("\x1b[?15u\x1b[32u\x1b[46u\x1b[46;1:3u")
        self.see_red_at(40, 10)
        self.terminal.type("\x1b[46u\x1b[32;1:3u\x1b[46u")
        self.see("tick 3")
        self.see_red_at(40, 9)
        self.terminal.answer = "\x1b[99;1:3u\x1b[?0u"  # a late key-up, then the answer
        self.terminal.type("\x1b[99;5u")
        self.assert_ends(130)
        self.assertEqual(self.terminal.received.count("\x1b[?u"), 2)

    def test_keys_come_from_the_terminal_when_input_is_not_one(self):
        self.watch(RANGE, stdin=subprocess.DEVNULL)
        self.terminal.type("q")
        self.assert_ends(0)


class Leaving(WatchCase):
    def test_ctrl_c(self):
        self.watch(GAME)
        self.assertFalse(self.terminal.is_restored())
        self.terminal.type("\x03")
        self.assert_ends(130)

    def test_signals(self):
        for number, status in ((signal.SIGTERM, 143), (signal.SIGHUP, 129), (signal.SIGQUIT, -3),
                               (signal.SIGUSR1, -signal.SIGUSR1), (signal.SIGABRT, -6)):
            with self.subTest(number):
                self.watch(GAME)
                self.process.send_signal(number)
                self.assert_ends(status)

    def test_suspending_and_resuming(self):
        # In a session of its own it would be an orphan, which the kernel will not suspend.
        self.watch(GAME, "--paused", start_new_session=False, preexec_fn=os.setpgrp)
        self.process.send_signal(signal.SIGTSTP)
        self.wait_until(self.terminal.is_restored, "the terminal to be restored")
        self.assertTrue(os.WIFSTOPPED(os.waitpid(self.process.pid, os.WUNTRACED)[1]))

        self.terminal.cells.clear()
        self.process.send_signal(signal.SIGCONT)
        self.wait_until(self.terminal.is_full, "a fresh frame")
        self.terminal.type("\x1b")
        self.assert_ends(0)

    def test_a_stopped_run_says_why(self):
        self.watch(RANGE, "--max-objects", 2)
        self.see(r"stopped  tick 2")
        self.terminal.type("q")
        self.assert_ends(3)
        self.assertIn("--max-objects", self.terminal.left_behind)

    def test_refusals(self):
        self.write("a.yaml", RANGE)
        done = self.carom("watch", "a.yaml", status=2)
        self.assertEqual(done.stdout, "")
        self.assertIn("carom render", done.stderr)
        self.assertIn("--speed", self.carom("watch", "a.yaml", "--speed", 0, status=2).stderr)


class Levels(WatchCase):
    LEVEL = """
    ticks: 1000
    view: {follow: it}
    types:
      ball: {shape: {circle: 4}, color: "#e04030"}
      tile: {shape: {box: [8, 8]}, color: "#3070e0"}
    objects:
      - {type: ball, name: it, at: [200, -12]}
      - {type: tile, at: [4, 4], grid: {columns: 100, rows: 100, step: [8, 8]}}
    script: [{tick: 1, set: it, at: [600, 400]}]
    """

    def tile_rows(self):
        return {y for _, y in self.terminal.cells_in("38;2;48;112;224")}

    def has_ball_in_the_middle(self):
        return any(abs(x - 40) < 2 and abs(y - 10) < 2 for x, y in self.terminal.cells_in(RED))

    def test_it_follows_an_object_over_tiles_with_no_seams(self):
        self.watch(self.LEVEL, "--paused")
        self.assertEqual(len(self.tile_rows()), 1)
        self.terminal.type(".")
        self.wait_until(lambda: self.has_ball_in_the_middle() and not self.tile_rows())

        self.terminal.type("f")
        self.wait_until(lambda: len(self.tile_rows()) > 15, "the whole level")
        self.assertEqual(set(self.terminal.lines()[15][26:54]), {"\u28ff"})
        self.terminal.type("f")
        self.wait_until(lambda: self.has_ball_in_the_middle() and not self.tile_rows())


class Chart(WatchCase):
    def test_each_measure_has_its_value_and_its_course(self):
        self.watch(RANGE + 'measure: {"up\\e[2J": tick, life: target.health, gap: 0 / (tick % 2)}',
                   "--ticks", 7)
        self.see(r"\n up\\x1b\[2J +7  ▁▂▃▄▅▆▇█ *\n life +0  ██▅▁▁▁▁▁ *\n gap +0   ▁ ▁ ▁ ▁")
        self.terminal.type("m")
        self.wait_until(lambda: "life" not in "".join(self.terminal.lines()), "no chart")

    def test_without_measure_a_key_shows_what_changes(self):
        self.watch(RANGE, "--ticks", 700, "--speed", 1024, "--ascii", size=(40, 24))
        self.see("the end")
        self.terminal.type("m")
        self.see(r"\n score +50  #{21} *\n")


if __name__ == "__main__":
    support.main()

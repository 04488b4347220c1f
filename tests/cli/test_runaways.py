"""Plugins that call exit(), or never return."""

import signal

import support
from scenes import FAULTY, using

PLAYING = [("run", "--events", "out"), ("test", "--junit", "out"), ("diff", "a.yaml"),
           ("batch", "--seeds", "1..8", "--threads", 4), ("render", "-o", "a.png", "--tick", 9)]


class Runaways(support.TestCase):
    def tearDown(self):
        self.assertEqual([path for path in self.folder.iterdir() if path.suffix != ".yaml"], [])

    def test_exit_is_no_success(self):
        self.write("a.yaml", using("crash", "{how: exit}"))
        for name, *flags in PLAYING:
            with self.subTest(name):
                done = self.carom(name, "a.yaml", *flags, *FAULTY, status=3)
                self.assertIn("plugin 'crash' called exit() at tick 3, in rule 1", done.stderr)
        done = self.carom("explain", "a.yaml", 1, *FAULTY, status=3)
        self.assertRegex(done.stderr, r"plugin .*crash.* called exit")

    def test_nor_is_one_while_loading(self):
        for how in ("exit", "quick-exit"):
            self.write("a.yaml", using("crash", f"{{how: {how}, early: true}}"))
            for name in ("check", "matrix"):
                self.assertIn("crash.so called exit()",
                              self.carom(name, "a.yaml", *FAULTY, status=3).stderr)

    def test_nor_is_one_while_a_save_is_opened(self):
        self.write("a.yaml", using("crash", "{how: exit}"))
        self.carom("run", "a.yaml", "--ticks", 1, "--save", "a.save", *FAULTY)
        done = self.carom("run", "a.yaml", "--load", "a.save", *FAULTY, status=3)
        self.assertIn("'crash' called exit() while a save was opened, in rule 1", done.stderr)
        (self.folder / "a.save").unlink()

    def test_one_signal_ends_a_plugin_that_never_returns_and_names_it(self):
        self.write("a.yaml", using("crash", "{how: hang}"))
        self.write("b.yaml", using("crash", "{how: hang, early: true}"))
        commands = [(name, "a.yaml", *flags) for name, *flags in PLAYING]
        commands += [("explain", "a.yaml", 1), ("check", "b.yaml"), ("test", "b.yaml")]
        processes = [self.start(*command, *FAULTY) for command in commands]
        for process in processes:
            self.assertIn("hanging\n", process.stderr)
            process.terminate()
        for command, process in zip(commands, processes):
            with self.subTest(command):
                self.assertEqual(process.wait(support.PATIENCE), -signal.SIGTERM)
                self.assertRegex(process.stderr.read(),
                                 "plugin .*crash.* (would not return|was running)")


if __name__ == "__main__":
    support.main()

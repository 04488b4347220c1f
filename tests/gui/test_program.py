"""carom-view as a program: its command line, and its desktop file."""

import os
import shutil
import signal
import subprocess
import xml.etree.ElementTree as ElementTree

import support

VIEW = support.BUILD / "gui" / "carom-view"
NO_DISPLAY = {"DISPLAY": "", "WAYLAND_DISPLAY": ""}


class Program(support.TestCase):
    def view(self, *arguments, status):
        done = subprocess.run(
            [VIEW, *arguments], env={**os.environ, **NO_DISPLAY}, capture_output=True, text=True
        )
        self.assertEqual(done.returncode, status, done.stderr)
        return done

    def test_help_and_version_need_no_display(self):
        self.assertIn("--plugin-path", self.view("--help", status=0).stdout)
        version = self.carom("--version").stdout.split()[1]
        self.assertEqual(self.view("--version", status=0).stdout, f"carom-view {version}\n")

    def test_refusals_name_their_cause(self):
        for arguments, cause in [
            (["a.yaml", "--seed", "x"], "--seed takes a whole number"),
            (["a.yaml", "--ticks", "1.5"], "--ticks takes a whole number"),
            (["a.yaml", "b.yaml"], "one FILE"),
            (["-"], "standard input"),
            (["--set", "ticks=1"], "need a FILE"),
            (["--colour"], "--colour"),
            (["--load", "a.save"], "needs a FILE"),
            (["a.yaml", "--load", "a.save", "--seed", "1"], "its own seed"),
            (["a.yaml", "--load", "none.save"], "none.save"),
            (["a.yaml", "--ticks", "1e3"], "cannot open a display"),
        ]:
            with self.subTest(arguments):
                self.assertIn(cause, self.view(*arguments, status=2).stderr)

    def start(self, *arguments):
        view = subprocess.Popen(
            [VIEW, *arguments], cwd=self.folder, stderr=subprocess.PIPE, text=True
        )
        self.addCleanup(view.communicate)
        self.addCleanup(view.kill)
        return view

    def press(self, view, title, key):
        def search():
            self.assertIsNone(view.poll())
            command = ["xdotool", "search", "--onlyvisible", "--name", title]
            return subprocess.run(command, capture_output=True, text=True).stdout.strip()

        window = self.wait_until(search, "the window")
        subprocess.run(["xdotool", "windowfocus", "--sync", window, "key", key], check=True)

    def test_flags_reach_the_window_and_it_quits_cleanly(self):
        self.write("dé mo.yaml", "types: {dot: {shape: {circle: 1}}}")
        view = self.start("dé mo.yaml", "--set", "name=Renamed")
        self.press(view, "Renamed", "ctrl+q")
        self.assertEqual(view.wait(support.PATIENCE), 0)

    def test_a_plugin_that_crashes_is_named_before_the_end(self):
        shutil.copy(support.BUILD / "tests" / "gui" / "probe-1.so", self.folder / "probe.so")
        range_file = support.SOURCE / "tests" / "gui" / "range.yaml"
        view = self.start(range_file, "--plugin-path", ".", "--set", "rules.4.with.crash-at=3")
        self.press(view, "^A plugin crashed$", "Return")
        self.assertEqual(view.wait(support.PATIENCE), -signal.SIGABRT)
        self.assertIn("plugin 'probe' crashed at tick 3, in rule 4", view.stderr.read())

    def test_every_button_with_only_an_icon_has_a_label(self):
        buttons = [
            (path.name, widget)
            for path in (support.SOURCE / "gui" / "ui").glob("*.ui")
            for widget in ElementTree.parse(path).iter("object")
            if widget.find("property[@name='icon-name']") is not None
        ]
        self.assertGreater(len(buttons), 10)
        for name, button in buttons:
            self.assertIsNotNone(button.find("accessibility/property[@name='label']"), name)

    def test_the_desktop_file_is_valid(self):
        if not shutil.which("desktop-file-validate"):
            self.skipTest("desktop-file-validate is not installed")
        desktop = support.SOURCE / "data" / "desktop" / "org.carom.View.desktop"
        subprocess.run(["desktop-file-validate", desktop], check=True)


if __name__ == "__main__":
    support.main()

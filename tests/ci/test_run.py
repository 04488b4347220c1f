"""Shows on made-up projects that .ci/run and .ci/same_bits.py catch what they are meant to."""

import shutil
import subprocess
import sys

import support


class Project(support.TestCase):
    def run_here(self, *command):
        return subprocess.run(command, cwd=self.folder, stdout=subprocess.PIPE,
                              stderr=subprocess.STDOUT, encoding="utf-8", check=False)


class StaleOptions(Project):
    def test_a_folder_that_was_set_up_otherwise_gets_the_options_of_ci(self):
        shutil.copytree(support.SOURCE / ".ci", self.folder / ".ci")
        self.write("dev", '#!/bin/sh\n[ "$1" = tools ] || meson test -C build\n').chmod(0o755)
        self.write("meson_options.txt",
                   "option('viewer', type: 'feature')\noption('python', type: 'feature')\n")
        self.write("meson.build", "project('p', 'c')\ntest('t', executable('t', 't.c'))\n")
        self.write("t.c", "#warning careless\nint main(void) { return 0; }\n")

        # Each would hide the warning. The second is an option that .ci/run never names.
        self.run_here("meson", "setup", "build", "-Dwerror=false", "-Dc_args=-w")
        self.assertEqual(self.run_here("./dev", "test").returncode, 0)
        for _ in range(2):
            done = self.run_here(".ci/run", "tests")
            self.assertEqual(done.returncode, 1, done.stdout)
            self.assertIn("-Werror=cpp", done.stdout)
            self.run_here("meson", "configure", "build", "-Dwerror=false")


class SameBits(Project):
    def compare(self, first, second):
        """Compares two stand-ins for carom, each a line of shell that has the scenario as $2."""
        for build, script in (("one", first), ("two", second)):
            self.write(f"{build}/cli/carom", f"#!/bin/sh\n{script}\n").chmod(0o755)
        done = self.run_here(sys.executable, support.SOURCE / ".ci/same_bits.py", "one", "two")
        return done.returncode, done.stdout

    def test_it_plays_scenarios_wherever_they_lie(self):
        alike = """echo '{"seconds":{}}'"""
        scenarios = ["tests/new/deep/a.yaml", "tests/b.json", "data/c.yml"]
        for path in scenarios:
            self.write(path, '{"types": {}}')
        self.write("data/schema.json", '{"title": "no scenario"}')
        self.assertEqual(self.compare(alike, alike), (0, "3 scenarios play alike in one, two\n"))
        for path in scenarios:
            status, said = self.compare(alike, f'[ "$2" = {path} ] && echo odd; {alike}')
            self.assertEqual((status, said.split(":")[0]), (1, path))

    def test_failing_alike_is_no_pass(self):
        self.write("tests/a.yaml", "")
        self.write("tests/b.yaml", "")
        self.write("plugins/damage/damage.c", "")
        script = """[ $2 = tests/a.yaml ] && echo '"seconds":' && exit; echo '{}' >&2; exit {}"""
        for message, exit_status, wanted in (
            ("unknown key", 2, 1),
            ("AddressSanitizer", 1, 1),
            ('there is no plugin "damage"', 2, 1),
            ('there is no plugin "mine"', 2, 0),
        ):
            with self.subTest(message):
                status, said = self.compare(*[script.format(message, exit_status)] * 2)
                self.assertEqual(status, wanted)
                self.assertIn("tests/b.yaml", said)


if __name__ == "__main__":
    support.main()

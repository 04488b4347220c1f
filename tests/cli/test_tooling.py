"""The project's own scripts: `dev`, the checks in .ci/, and the TAP of these tests."""

import json
import os
import shutil
import subprocess
import sys

import support


class Scripts(support.TestCase):
    def python(self, script, *arguments):
        return subprocess.run([sys.executable, support.SOURCE / script, *arguments],
                              cwd=self.folder, capture_output=True, text=True)

    def program(self, name, script):
        self.write(name, f"#!/bin/sh\n{script}\n").chmod(0o755)


class Dev(Scripts):
    """On a make-believe machine, which has all but libyaml and installs nothing."""

    def setUp(self):
        super().setUp()
        shutil.copy(support.SOURCE / "dev", self.folder)
        self.write("plugins/sun/sun.c", "")
        self.program("build/cli/carom", 'echo "carom $*"')
        self.program("bin/pkg-config", '[ "$2" != yaml-0.1 ] && [ "$2" != gtk4 ]')
        self.program("bin/id", "echo 1000")
        for name in ["cc", "meson", "ninja"]:
            self.program(f"bin/{name}", f'echo "{name} $*"')
        for name in ["basename", "cat", "dirname", "touch"]:
            (self.folder / "bin" / name).symlink_to(shutil.which(name))

    def dev(self, *arguments):
        return subprocess.run([self.folder / "dev", *arguments], cwd=self.folder, text=True,
                              env={"PATH": str(self.folder / "bin")}, capture_output=True)

    def test_it_says_what_it_installs_and_installs_no_more(self):
        self.program("bin/apt-get", "exit 1")
        self.program("bin/sudo", 'echo "sudo $*" >&2')
        done = self.dev("run", "--json")
        self.assertEqual(done.stdout,
                         f"carom run {self.folder}/data/examples/spacewar-duel.yaml --json\n")
        self.assertRegex(done.stderr, r"\Adev: installing with sudo apt-get: libyaml-dev\n"
                                      r"sudo .* update\nsudo .* install .*recommends libyaml-dev\n")
        self.assertEqual(self.dev("run", "my file.yaml").stdout, "carom run my file.yaml\n")

    def test_elsewhere_it_names_the_packages(self):
        done = self.dev("view")
        self.assertEqual((done.returncode, done.stdout), (2, ""))
        self.assertIn("packages: libyaml-dev libgtk-4-dev\n", done.stderr)


class Checks(Scripts):
    def test_builds_that_differ_are_found(self):
        self.write("tests/cases/a.yaml", "")
        for build, seconds, digest in [("one", 1, "aa"), ("slow", 2, "aa"), ("odd", 1, "ab")]:
            self.program(f"{build}/cli/carom", f"""echo '{digest},"seconds":{{{seconds}}}'""")
        self.assertEqual(self.python(".ci/same_bits.py", "one", "slow").returncode, 0)
        self.assertIn("odd: b'ab", self.python(".ci/same_bits.py", "one", "slow", "odd").stderr)

    def test_a_crash_after_passes_counts_as_a_failure(self):
        self.write("log", "\n".join(map(json.dumps, [
            {"result": "OK", "stdout": "ok 1\nok 2 # SKIP\n"},
            {"result": "TIMEOUT", "stdout": "ok 1\n"},
        ])))
        self.assertEqual(self.python(".ci/count_tests.py", "log").stdout.split(),
                         ["passed", "passed", "failed"])
        self.assertEqual(self.python(".ci/count_tests.py", os.devnull).returncode, 1)

    def test_a_failed_subtest_is_one_failed_line_of_tap(self):
        script = self.write("test_a.py", """
import support
class A(support.TestCase):
    def test_bad(self):
        for i in range(3):
            with self.subTest(i):
                self.assertEqual(i, 0)
    def test_good(self):
        self.assertTrue(self.folder.is_dir())
support.main()
""")
        done = self.python(script)
        self.assertEqual((done.returncode, done.stdout),
                         (1, "not ok 1 A.test_bad\nok 2 A.test_good\n1..2\n"))


if __name__ == "__main__":
    support.main()

"""What the tests of Carom's programs share. See docs/contributing.md."""

import json
import os
import re
import subprocess
import sys
import tempfile
import time
import traceback
import unittest
from pathlib import Path

SOURCE = Path(os.environ.get("CAROM_SOURCE", Path(__file__).resolve().parents[2]))
BUILD = Path(os.environ.get("CAROM_BUILD", SOURCE / "build")).resolve()
CAROM = BUILD / "cli" / "carom"
EXAMPLES = SOURCE / "data" / "examples"
CASES = SOURCE / "tests" / "cases"

# Whether the build has a sanitizer, which needs more address space than a memory cap leaves.
SANITIZED = CAROM.exists() and re.search(rb"__[at]san_init", CAROM.read_bytes()) is not None

os.environ.setdefault(
    "LSAN_OPTIONS", f"suppressions='{SOURCE}/tests/support/leaks.supp':print_suppressions=0")

# Seconds after which something is taken to hang. Generous, for loaded machines.
PATIENCE = 120


def draft_sizes(process, folder):
    """The sizes of the files that a process is writing in a folder, and has yet to name."""
    sizes = []
    for link in Path(f"/proc/{process.pid}/fd").iterdir():
        try:
            file = link.readlink()
            if file.parent == folder.resolve() and file.name.startswith(("#", ".carom-")):
                sizes.append(link.stat().st_size)
        except FileNotFoundError:
            pass
    return sizes


class TestCase(unittest.TestCase):
    """A test with an empty folder of its own, `self.folder`, in which programs run."""

    maxDiff = None

    def setUp(self):
        scratch = tempfile.TemporaryDirectory(prefix="carom-test-")
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)

    def write(self, name, content):
        """Writes text or bytes to a file in the folder, and returns its path."""
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    def read(self, name):
        return (self.folder / name).read_text(encoding="utf-8")

    def _options(self, options):
        return {
            "cwd": self.folder,
            "stdout": subprocess.PIPE,
            "stderr": subprocess.PIPE,
            "encoding": "utf-8",
            **({} if "input" in options else {"stdin": subprocess.DEVNULL}),
            **options,
            "env": {**os.environ, **options.get("env", {})},
        }

    def carom(self, *arguments, status=0, **options):
        """Runs carom and checks its exit status, unless that is None.

        Other options go to subprocess.run: `input`, `encoding=None` for bytes, and so on. `env`
        adds to the environment.
        """
        command = [str(CAROM), *map(str, arguments)]
        done = subprocess.run(command, **{"timeout": PATIENCE, **self._options(options)})
        if status is not None:
            self.assertEqual(done.returncode, status, f"{command}\n{done.stdout}\n{done.stderr}")
        return done

    def start(self, *arguments, **options):
        """Starts carom and returns its Popen. It is killed at the end of the test."""
        process = subprocess.Popen([str(CAROM), *map(str, arguments)], **self._options(options))
        self.addCleanup(process.__exit__, None, None, None)
        self.addCleanup(process.kill)
        return process

    def run_json(self, *arguments, **options):
        """What `carom run --json` prints."""
        return json.loads(self.carom("run", *arguments, "--json", **options).stdout)

    def run_events(self, *arguments, **options):
        """The events of `carom run`, as a list."""
        lines = self.carom("run", *arguments, "--events", "-", **options).stdout
        return [json.loads(line) for line in lines.split("\n") if line]

    def wait_until(self, condition, what="the condition"):
        """Polls until `condition()` is true, and returns its value."""
        deadline = time.monotonic() + PATIENCE
        while not (value := condition()):
            if time.monotonic() > deadline:
                self.fail(f"gave up waiting for {what}")
            time.sleep(0.01)
        return value


class TapResult(unittest.TestResult):
    """Prints one line of TAP for each test, whatever its subtests did."""

    def __init__(self, *_arguments, **_options):
        super().__init__()
        self.count = 0
        self.problems = []
        self.skip = None
        self.running = False

    def startTest(self, test):
        super().startTest(test)
        self.running = True

    def stopTest(self, test):
        super().stopTest(test)
        self.running = False
        self._report(test)

    def _report(self, test):
        self.count += 1
        name = test.id().removeprefix("__main__.").replace("#", "")
        skip = f" # SKIP {self.skip}" if self.skip and not self.problems else ""
        print(f"{'not ok' if self.problems else 'ok'} {self.count} {name}{skip}", flush=True)
        for problem in self.problems:
            print(problem, file=sys.stderr)
        self.problems, self.skip = [], None

    def _note(self, test, error):
        self.problems.append(f"{test.id()}\n{''.join(traceback.format_exception(*error))}")
        self.failures.append((test, self.problems[-1]))
        if not self.running:  # in setUpClass or the like
            self._report(test)

    addError = addFailure = _note

    def addSubTest(self, test, subtest, err):
        if err:
            self._note(subtest, err)

    def addSkip(self, test, reason):
        self.skip = reason
        if not self.running:
            self._report(test)


class TapRunner:
    def run(self, suite):
        result = TapResult()
        suite.run(result)
        print(f"1..{result.count}")
        return result


def main():
    """Runs the calling file's tests, or those named on the command line, and prints TAP."""
    unittest.main(testRunner=TapRunner())

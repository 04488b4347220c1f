"""`carom matrix | head -1` does not work out the rest of the table."""

import os
import re
import unittest
from pathlib import Path

import support

COUNTS = Path("/proc/self/io")
TYPES = 300


def writes():
    """The calls of write(), failed or not, of this process and of its children that have ended."""
    return int(re.search(r"syscw: (\d+)", COUNTS.read_text())[1])


@unittest.skipUnless(COUNTS.exists(), "this system does not count calls")
class Matrix(support.TestCase):
    def writes_to(self, sink, form, status):
        before = writes()
        self.carom("matrix", "a.yaml", "--format", form, stdout=sink, status=status)
        return writes() - before

    def test_it_stops_once_nobody_reads(self):
        self.write("a.yaml", "rules: [{between: [any, any], use: tally}]\ntypes:\n" + "".join(
            f"  t{i}: {{shape: {{circle: 1}}}}\n" for i in range(TYPES)))
        reader, closed = os.pipe()
        os.close(reader)
        self.addCleanup(os.close, closed)
        with open(os.devnull, "w") as null:
            self.assertGreater(self.writes_to(null, "text", 0), TYPES)
        for form in ("text", "json", "csv", "markdown"):
            with self.subTest(form):
                self.assertLess(self.writes_to(closed, form, 3), TYPES / 10)


if __name__ == "__main__":
    support.main()

"""Running carom under a memory cap, on either side of a limit."""

import json
import os
import resource
import unittest

import support

CAP = 4 << 30
DOT = "{shape: {circle: 1}}"

# For the limits that take a gigabyte or a minute to come near.
full_size = unittest.skipUnless("CAROM_FULL_SIZE" in os.environ, "needs CAROM_FULL_SIZE=1")


def cap_memory():
    if not support.SANITIZED:
        resource.setrlimit(resource.RLIMIT_AS, (CAP, CAP))


class TestCase(support.TestCase):
    def play(self, text, flags, status):
        if text is not None:
            self.write("a.yaml", text)
        return self.carom("run", "a.yaml", "--json", *flags, status=status, preexec_fn=cap_memory)

    def accepts(self, text, *flags):
        """Runs a.yaml, which is written first unless `text` is None, and returns its summary."""
        return json.loads(self.play(text, flags, 0).stdout)

    def refuses(self, text, words, *flags):
        self.assertIn(words, self.play(text, flags, 2).stderr)

    def stops(self, text, words, *flags):
        self.assertIn(words, self.play(text, flags, 3).stderr)

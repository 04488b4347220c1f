"""What the tests of carom batch share."""

import csv
from pathlib import Path

import support

SCENARIO = (Path(__file__).parent / "melee.yaml").read_text(encoding="utf-8")
FLAGS = ("melee.yaml", "--seeds", "1..11", "--vary", "types.red.health=1,3")


def rows_of(text):
    return list(csv.DictReader(text.splitlines()))


class TestCase(support.TestCase):
    def setUp(self):
        super().setUp()
        self.write("melee.yaml", SCENARIO)

    def batch(self, *flags, **options):
        return self.carom("batch", *flags, **options)

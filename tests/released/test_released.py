"""Programs and files from version 1 still give the results that they gave then."""

import hashlib

import results
import support
from cases import CASES, HERE, digest

ADVICE = """{name} no longer gives its released result:
  {changes}

That breaks a promise of docs/compatibility.md, unless the old result was wrong. If it was, say why:
  PYTHONPATH=tests/support tests/released/results.py --reason "..." {name}"""


class Released(support.TestCase):
    """It gets a test for each case."""


def add_test(name):
    def test(self):
        changes = list(results.changes(results.expected(name), CASES[name](self)))
        if changes:
            self.fail(ADVICE.format(name=name, changes="\n  ".join(changes[:20])))

    setattr(Released, f"test_{name.replace('-', '_')}", test)


for each in CASES:
    add_test(each)


class Records(support.TestCase):
    def test_the_released_files_are_untouched(self):
        folders = [HERE / name for name in ("include", "examples", "stored")]
        paths = sorted(path for folder in folders for path in folder.rglob("*") if path.is_file())
        whole = hashlib.sha256(b"".join(path.read_bytes() for path in paths))
        self.assertEqual(whole.hexdigest()[:16], "cedb2aa3c82be6ff", "they must stay as released")

    def test_no_case_was_dropped(self):
        self.assertEqual(set(results.load(results.RELEASED)), set(CASES))

    def test_each_correction_is_of_a_case_and_says_why(self):
        for path in results.CORRECTIONS.glob("*"):
            self.assertIn(path.stem, CASES)
            reasons = results.load(path)["reasons"]
            self.assertTrue(reasons and all(len(why.split()) > 2 for why in reasons), path.name)


class Comparing(support.TestCase):
    def test_only_more_keys_and_last_bits_pass(self):
        old = {"a": [1, 0.3], "b": {"c": True}}
        grown = {"a": [1, 0.1 + 0.2], "b": {"c": True, "d": 1}}
        self.assertEqual(list(results.changes(old, grown)), [])
        for new in ({"a": [1]}, {"a": [1, 0.3, 2]}, {"a": [2, 0.3]}, {"a": [1, 0.3001]},
                    {"a": ["1", 0.3]}, {"b": {}}, {"b": {"c": 1}}, {"b": None}):
            self.assertTrue(list(results.changes(old, old | new)), new)

    def test_a_digest_passes_over_additions_and_last_bits_alone(self):
        begin = {"tick": 1, "event": "begin", "a": 1, "b": 2, "time": 0.5}
        end = {"tick": 2, "event": "end", "a": 1, "b": 2}
        grown = [begin | {"time": 0.5 - 1e-15, "side": "top"}, {"tick": 1, "event": "new"}, end]
        self.assertEqual(digest(grown), digest([begin, end]))
        for events in ([end, begin], [begin], [begin | {"b": 3}, end],
                       [begin | {"time": 0.51}, end]):
            self.assertNotEqual(digest(events), digest([begin, end]), events)


if __name__ == "__main__":
    support.main()

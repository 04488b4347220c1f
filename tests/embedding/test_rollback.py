"""The example of rollback."""

import re
import subprocess

import support

EXAMPLE = "data/embedding/rollback"


class Rollback(support.TestCase):
    def test_two_worlds_that_differ_on_the_way_end_alike(self):
        command = [support.BUILD / EXAMPLE, support.SOURCE / f"{EXAMPLE}.yaml"]
        said = subprocess.run(command, check=True, text=True, stdout=subprocess.PIPE).stdout
        red, blue = re.findall(r"(\d+) rollbacks .* (\d+) kills, hash (\w+)", said)
        self.assertEqual(red[1:], blue[1:])
        self.assertGreater(min(int(red[0]), int(blue[0])), 20)
        self.assertGreater(int(red[1]), 0)
        self.assertGreater(int(re.search(r"differed in (\d+)", said)[1]), 100)


if __name__ == "__main__":
    support.main()

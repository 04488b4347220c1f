"""carom batch -o: going on from an interrupted batch."""

import signal

import melee
import support
from melee import FLAGS


class Resume(melee.TestCase):
    def test_a_file_cut_anywhere_ends_as_the_whole(self):
        for name, extra in (("r.csv", ()), ("r.jsonl", ("--json",)), ("s.csv", ("--shard", "2/3"))):
            whole = self.batch(*FLAGS, *extra)
            line = whole.stdout.index("\n") + 1
            size = len(whole.stdout)
            for cut in (0, 5, line - 1, line, line + 9, size // 2, size - 1, size):
                with self.subTest(name=name, cut=cut):
                    self.write(name, whole.stdout[:cut])
                    done = self.batch(*FLAGS, *extra, "-o", name)
                    self.assertEqual(self.read(name), whole.stdout)
                    self.assertTrue(done.stderr.endswith(whole.stderr))

    def test_rows_that_are_there_are_not_played_again(self):
        lines = self.batch(*FLAGS).stdout.splitlines(keepends=True)
        cells = lines[2].split(",")
        lines[2] = ",".join(cells[:2] + ["12345"] + cells[3:])
        self.write("r.csv", "".join(lines[:5]))
        self.assertIn("has 4 of 22 rows", self.batch(*FLAGS, "-o", "r.csv").stderr)
        self.assertEqual(self.read("r.csv"), "".join(lines))

    def test_another_file_is_refused_and_left_alone(self):
        lines = self.batch(*FLAGS).stdout.splitlines(keepends=True)
        start = "".join(lines[:5])
        for content, extra, message in (
            (start[:-3], ("--set", "types.blue.health=3"), "different batch"),
            (start, ("--seeds", "1..12"), "different batch"),
            (start, ("--ticks", "59"), "different batch"),
            (start, ("--max-memory", "1G"), "different batch"),
            (start, ("--shard", "1/2"), "other columns"),
            (start, ("--json",), "another format"),
            (self.batch(*FLAGS, "--shard", "1/2").stdout, ("--shard", "2/2"), "different shard"),
            ("".join(lines[:2] + lines[3:]), (), "r.csv:3:1: this row is out of place"),
            ("".join(lines + lines[1:]), (), "more rows"),
            (start.replace(",", ";"), (), "commas"),
            ("my notes\n", (), "not the output"),
            ("my notes", (), "not the output"),
        ):
            with self.subTest(message, extra=extra):
                self.write("r.csv", content)
                self.assertIn(message, self.batch(*FLAGS, *extra, "-o", "r.csv", status=2).stderr)
                self.assertEqual(self.read("r.csv"), content)

    def test_an_edited_include_makes_another_batch(self):
        self.write("top.yaml", "include: [melee.yaml]")
        self.batch("top.yaml", "-o", "r.csv")
        self.write("melee.yaml", melee.SCENARIO.replace("0.7", "0.6"))
        self.assertIn("different batch", self.batch("top.yaml", "-o", "r.csv", status=2).stderr)

    def test_an_edited_map_tileset_or_template_makes_another_batch(self):
        files = {
            "a.tmx": '<map orientation="orthogonal" width="1" height="1" tilewidth="8" '
                     'tileheight="8"><tileset firstgid="1" source="a.tsx"/><objectgroup name="L">'
                     '<object id="1" template="a.tx" x="0" y="0"/></objectgroup></map>',
            "a.tsx": '<tileset name="t" tilewidth="8" tileheight="8" tilecount="1" columns="1"/>',
            "a.tx": '<template><object width="8" height="8"/></template>',
        }
        self.write("top.yaml", "types: {wall: {shape: {box: [8, 8]}}}\n"
                               "objects: [{map: {file: a.tmx, layers: {L: wall}}}]")
        for name, text in files.items():
            self.write(name, text)
        self.batch("top.yaml", "-o", "r.csv")
        for name, text in files.items():
            with self.subTest(name):
                self.write(name, text.replace('"8"', '"9"'))
                done = self.batch("top.yaml", "-o", "r.csv", status=2)
                self.assertIn("different batch", done.stderr)
                self.write(name, text)
                self.batch("top.yaml", "-o", "r.csv")

    def test_ctrl_c_leaves_whole_rows_to_go_on_from(self):
        flags = ("melee.yaml", "--seeds", "1..1000000000", "-o", "r.csv")
        path, size = self.write("r.csv", ""), 0
        for _ in range(2):
            process = self.start("batch", *flags)
            self.wait_until(lambda: path.stat().st_size > size + 1000, "more rows")
            self.assertIn("another batch is writing", self.batch(*flags, status=2).stderr)
            process.send_signal(signal.SIGINT)
            errors = process.communicate(timeout=support.PATIENCE)[1]
            self.assertEqual(process.returncode, 130)
            size = path.stat().st_size
        rows = melee.rows_of(self.read("r.csv"))
        self.assertEqual([int(row["seed"]) for row in rows], list(range(1, len(rows) + 1)))
        self.assertEqual(rows[-1]["batch"], rows[0]["batch"])
        self.assertIn(f"interrupted after {len(rows)} of", errors)


if __name__ == "__main__":
    support.main()

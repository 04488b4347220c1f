"""carom batch --shard and --merge."""

import os
import subprocess

import melee
import support
from melee import FLAGS


class Shards(melee.TestCase):
    def shards(self, count, *flags):
        names = [f"{number}.out" for number in range(1, count + 1)]
        for number, name in enumerate(names, 1):
            self.batch(*(flags or FLAGS), "--shard", f"{number}/{count}", "-o", name, status=None)
        return names

    def parallel(self, *words):
        command = ["parallel", "--will-cite", "--quote", support.CAROM, "batch", *FLAGS, "--quiet"]
        return subprocess.run([*command, *words], cwd=self.folder, stdout=subprocess.PIPE,
                              env={**os.environ, "HOME": str(self.folder)}, check=True, text=True,
                              stdin=subprocess.DEVNULL, timeout=support.PATIENCE).stdout

    def refusal(self, *files):
        done = self.batch("--merge", *files, status=2)
        self.assertEqual(done.stdout, "")
        return done.stderr

    def test_shards_run_by_gnu_parallel_merge_to_the_bytes_of_one_batch(self):
        whole = self.batch(*FLAGS, "-o", "whole.csv")
        self.parallel("--shard", "{}/4", "-o", "{}.csv", ":::", *"1234")
        merged = self.batch("--merge", "3.csv", "1.csv", "4.csv", "2.csv", "-o", "merged.csv")
        self.assertEqual((self.folder / "merged.csv").read_bytes(),
                         (self.folder / "whole.csv").read_bytes())
        self.assertEqual(merged.stderr, whole.stderr)

    def test_gnu_parallel_can_pipe_them(self):
        piped = self.parallel("--shard", "{}/3", ":::", *"231")
        self.assertEqual(self.batch("--merge", "-", input=piped).stdout, self.batch(*FLAGS).stdout)

    def test_numbers_merge_as_they_were_typed(self):
        self.write("dot.yaml", "types: {dot: {shape: {circle: 1}}}")
        typed = ["-0", "1.50", "1E2", "100000000000000000000"]
        whole = self.carom("batch", "dot.yaml", "--json", "--seeds", 2**64 - 1,
                           "--vary", "types.dot.props.worth=" + ",".join(typed)).stdout
        for number in typed:
            self.assertIn(f'"seed":{2**64 - 1},"types.dot.props.worth":{number},', whole)
        self.assertEqual(self.batch("--merge", "-", input=whole).stdout, whole)

    def test_failures_and_odd_text_merge_in_both_formats(self):
        for form in ("csv", "jsonl"):
            flags = (*FLAGS, "--vary", r'until.1.outcome==x,"é,\"\e",[]', "--counters", "",
                     "--format", form)
            names = self.shards(2, *flags)
            whole, merged = self.batch(*flags, status=3), self.batch("--merge", *names, status=3)
            self.assertEqual((merged.stdout, merged.stderr), (whole.stdout, whole.stderr))
            for name in names:
                (self.folder / name).unlink()

    def test_more_shards_than_runs(self):
        flags = ("melee.yaml", "--seeds", "1..2")
        self.assertEqual(self.batch("--merge", *self.shards(3, *flags)).stdout,
                         self.batch(*flags).stdout)

    def test_missing_repeated_and_unfinished_shards_are_all_named(self):
        self.shards(7)
        self.write("cut.out", self.read("3.out")[:-2])
        self.write("empty.out", "")
        self.assertEqual(self.refusal("1.out", "cut.out", "1.out", "empty.out", "7.out"), (
            "carom: shard 1 of 7 is repeated: in 1.out and in 1.out\n"
            "carom: shard 3 of 7 is unfinished: cut.out has 2 of its 3 rows; "
            "run it again with -o to resume\n"
            "carom: shards 2,4-6 of 7 are missing\n"))

    def test_a_shard_repeated_within_one_file_is_named(self):
        self.shards(2)
        self.write("all.out", self.read("1.out") + self.read("2.out") * 2)
        self.assertIn("shard 2 of 2 is repeated", self.refusal("all.out"))

    def test_strangers_are_refused(self):
        self.shards(2)
        lines = self.read("2.out").splitlines(keepends=True)
        for content, message in (
            (self.batch(*FLAGS, "--shard", "2/2", "--ticks", 59).stdout, "different batch"),
            (self.batch(*FLAGS, "--shard", "2/3").stdout, "one of 3 shards"),
            (self.batch(*FLAGS, "--shard", "2/2", "--json").stdout, "not CSV"),
            (self.batch(*FLAGS).stdout, "columns differ: number 13"),
            ("".join(lines).replace(",", ";"), "commas"),
            ("My results\n" + "".join(lines), "x.out:1:1: this is not the output of a batch"),
            ("".join(lines[:2] + lines[3:]), "x.out:3:1: this row is out of place"),
        ):
            with self.subTest(message):
                self.write("x.out", content)
                self.assertIn(message, self.refusal("1.out", "x.out"))
        self.assertIn("1.out", self.refusal("1.out", "2.out", "-o", "1.out"))

    def test_a_shard_that_was_saved_again_merges_the_same(self):
        self.shards(2)
        text = self.read("2.out")
        quoted = "".join('"' + line.replace(",", '","') + '"\n' for line in text.splitlines())
        whole = self.batch(*FLAGS).stdout
        for content in ("\ufeff" + text.replace("\n", "\r\n"), text.rstrip(), text + ",,,\n\n",
                        text.encode("utf-16"), quoted):
            self.write("x.out", content)
            self.assertEqual(self.batch("--merge", "1.out", "x.out").stdout, whole)

    def test_a_whole_batch_must_have_each_row_once(self):
        for form, top in ("csv", 1), ("jsonl", 0):
            lines = self.batch(*FLAGS, "--format", form).stdout.splitlines(keepends=True)
            for content, message in (
                (lines + lines, "run 1 is repeated"),
                (lines + lines[-1:], "run 22 is repeated"),
                (lines[:top] + lines[top + 1:], "run 1 is missing"),
                (lines[:top + 4] + lines[top + 5:], "run 5 is missing"),
                (lines[:-2], "unfinished: x.out has 20 of its 22 rows"),
                (lines[:-1] + [lines[-1][:-9]], "unfinished: x.out has 21 of its 22 rows"),
            ):
                with self.subTest(message, form=form):
                    self.write("x.out", "".join(content))
                    self.assertIn(message, self.refusal("x.out"))

    def test_a_whole_batch_can_be_summed_up_again(self):
        whole = self.batch(*FLAGS)
        again = self.batch("--merge", "-", input=whole.stdout)
        self.assertEqual((again.stdout, again.stderr), (whole.stdout, whole.stderr))


if __name__ == "__main__":
    support.main()

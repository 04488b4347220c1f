"""Full disks, closed pipes, Ctrl-C, paths that cannot be written, crashes and awkward names."""

import json
import os
import resource
import signal
import stat
import unittest
from xml.etree import ElementTree

import support
from scenes import BREEDING, DUEL, ENDLESS, FAULTY, using

GOOD = "a good file\n"


class Scratch(support.TestCase):
    def setUp(self):
        super().setUp()
        self.write("duel.yaml", DUEL)
        self.write("gas.yaml", ENDLESS)
        self.write("old", GOOD)

    def temporaries(self):
        return list(self.folder.glob(".carom-*"))

    def assert_nothing_lost(self):
        self.assertEqual((self.read("old"), self.temporaries()), (GOOD, []))

    def whole_events(self, name):
        text = self.read(name)
        self.assertTrue(text.endswith("\n"))
        return [json.loads(line) for line in text.splitlines()]


def with_little_disk():
    resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))


class FailedWrites(Scratch):
    def test_a_full_disk_stops_the_run_and_keeps_the_old_file(self):
        for command in [("run", "gas.yaml", "--events"), ("run", "duel.yaml", "--events"),
                        ("test", "duel.yaml", "--junit")]:
            with self.subTest(command):
                done = self.carom(*command, "old", preexec_fn=with_little_disk, status=3)
                self.assertIn("cannot write to old: File too large", done.stderr)
                self.assert_nothing_lost()

    def test_a_full_device(self):
        done = self.carom("run", "gas.yaml", "--events", "/dev/full", status=3)
        self.assertRegex(done.stderr, r"tick \d+: cannot write to /dev/full: No space left")

    def test_no_room_for_the_recording(self):
        done = self.carom("test", "duel.yaml", "--deterministic", preexec_fn=with_little_disk,
                          status=3)
        self.assertIn("cannot keep the events", done.stdout)

    def test_standard_output_that_is_full_or_closed(self):
        reader, closed = os.pipe()
        os.close(reader)
        full = os.open("/dev/full", os.O_WRONLY)
        for sink in (closed, full):
            self.addCleanup(os.close, sink)
            for command in [("run", "duel.yaml"), ("run", "duel.yaml", "--json", "--objects"),
                            ("run", "gas.yaml", "--events", "-"), ("run", "--help"),
                            ("test", "duel.yaml", "gas.yaml"), ("--version",)]:
                with self.subTest(command):
                    done = self.carom(*command, stdout=sink, status=3)
                    self.assertEqual(done.stderr.count("cannot write to standard output"), 1)

    def test_a_log_never_takes_the_place_of_a_closed_standard_output(self):
        self.carom("run", "duel.yaml", "--events", "new", preexec_fn=lambda: os.close(1), status=3)
        self.assertEqual(len(self.whole_events("new")), 18)


class Paths(Scratch):
    def test_an_unwritable_path_is_refused_before_the_run(self):
        for path in ["absent/log", "old/log", ".", ""]:
            with self.subTest(path):
                done = self.carom("run", "gas.yaml", "--events", path, status=2)
                self.assertIn(f"cannot write to {path}", done.stderr)
        self.carom("test", "gas.yaml", "--junit", "absent/out.xml", status=2)

    @unittest.skipIf(os.geteuid() == 0, "root may write to anything")
    def test_a_read_only_file_is_not_replaced(self):
        (self.folder / "old").chmod(0o444)
        self.carom("run", "duel.yaml", "--events", "old", status=2)
        self.assert_nothing_lost()

    def test_an_input_is_never_an_output(self):
        self.write("top.yaml", "include: [duel.yaml]")
        (self.folder / "soft").symlink_to("duel.yaml")
        os.link(self.folder / "duel.yaml", self.folder / "hard")
        for path in ["top.yaml", "./duel.yaml", "soft", "hard"]:
            for command, flag in [("run", "--events"), ("test", "--junit")]:
                with self.subTest(path=path, command=command):
                    done = self.carom(command, "top.yaml", flag, path, status=2)
                    self.assertIn("also an input", done.stderr)
        with open(self.folder / "duel.yaml") as source:
            self.carom("run", "-", "--events", "duel.yaml", stdin=source, status=2)
        self.assertEqual(self.read("duel.yaml"), DUEL)

    def test_bad_input_leaves_the_output_alone(self):
        self.carom("run", "absent.yaml", "--events", "old", status=2)
        self.assert_nothing_lost()

    def test_a_link_and_the_permissions_are_kept(self):
        (self.folder / "old").chmod(0o640)
        (self.folder / "link").symlink_to("old")
        self.carom("run", "duel.yaml", "--events", "link")
        self.assertTrue((self.folder / "link").is_symlink())
        self.assertEqual(stat.S_IMODE((self.folder / "old").stat().st_mode), 0o640)
        self.assertEqual(len(self.whole_events("old")), 18)

    def test_a_named_pipe_is_written_through(self):
        os.mkfifo(self.folder / "pipe")
        process = self.start("run", "duel.yaml", "--events", "pipe")
        self.assertEqual(len(self.whole_events("pipe")), 18)
        self.assertEqual(process.wait(), 0)
        self.assertTrue((self.folder / "pipe").is_fifo())

    def test_dev_stdout_appends_where_it_was_redirected(self):
        with open(self.folder / "old", "a") as sink:
            self.carom("run", "duel.yaml", "--events", "/dev/stdout", stdout=sink)
        self.assertTrue(self.read("old").startswith(GOOD + '{"tick":0'))


class Interruptions(Scratch):
    def test_a_signal_leaves_whole_lines_and_a_summary(self):
        for number in (signal.SIGINT, signal.SIGTERM):
            process = self.start("run", "gas.yaml", "--events", number.name, "--json")
            self.wait_until(lambda: any(support.draft_sizes(process, self.folder)))
            process.send_signal(number)
            result = json.loads(process.communicate()[0])
            self.assertEqual((process.returncode, result["interrupted"]), (128 + number, True))
            self.assertEqual(len(self.whole_events(number.name)), sum(result["events"].values()))

    def test_a_log_that_was_cut_short_does_not_replace_a_good_one(self):
        done = self.carom("run", "-", "--events", "old", *FAULTY, input=using("interrupt"),
                          status=130)
        self.assertIn("interrupted after 3 ticks", done.stdout)
        self.assertIn("old.partial", done.stderr)
        self.assertEqual(len(self.whole_events("old.partial")), 1)
        self.carom("run", "-", "--events", "old", "--max-objects", 50, input=BREEDING, status=3)
        self.assert_nothing_lost()

    def test_interrupted_tests_are_never_taken_for_a_pass(self):
        self.write("stop.yaml", using("interrupt"))
        done = self.carom("test", "duel.yaml", "stop.yaml", "gas.yaml", "--tap", "--junit", "old",
                          *FAULTY, status=130)
        self.assertTrue(done.stdout.endswith("ok 1 - duel.yaml\nBail out! Interrupted\n"))
        self.assert_nothing_lost()

    def test_a_second_signal_ends_a_run_that_is_stuck(self):
        process = self.start("run", "gas.yaml", "--events", "-", "--set",
                             "objects.1.scatter.count=2000")
        process.stdout.read(1)
        self.wait_until(lambda: process.send_signal(signal.SIGINT) or process.poll())
        self.assertEqual(process.returncode, -signal.SIGINT)


class Killed(Scratch):
    def start_writing(self, name, **options):
        process = self.start("run", "gas.yaml", "--events", name, **options)
        self.wait_until(lambda: any(support.draft_sizes(process, self.folder)))
        return process

    def test_nothing_is_left(self):
        try:
            os.close(os.open(self.folder, os.O_TMPFILE | os.O_WRONLY))
        except OSError:
            self.skipTest("this file system has no unnamed files")
        process = self.start_writing("old")
        process.kill()
        process.wait()
        self.assert_nothing_lost()

    @unittest.skipIf(support.SANITIZED, "a sanitizer must be the first library")
    def test_without_unnamed_files_the_next_run_tidies_up(self):
        env = {"LD_PRELOAD": str(support.BUILD / "tests" / "cli" / "no-tmpfile.so")}
        killed = self.start_writing("old", env=env)
        [abandoned] = self.temporaries()
        living = self.start_writing("new", env=env)
        living.send_signal(signal.SIGSTOP)
        killed.kill()
        killed.wait()
        self.write(".carom-config", "the user's own")
        everything = set(self.temporaries())
        for path in everything:
            os.utime(path, (0, 0))
        self.carom("run", "duel.yaml", "--events", "old", env=env)
        self.assertEqual(set(self.temporaries()), everything - {abandoned})
        self.assertEqual((len(everything), len(self.whole_events("old"))), (3, 18))


class Crashes(Scratch):
    def crash(self, scene, *command):
        self.write("a.yaml", scene)
        done = self.carom(
            *command, "a.yaml", *FAULTY, status=None,
            env={"ASAN_OPTIONS": "handle_segv=0:handle_abort=0"},
            preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_CORE, (0, 0)))
        self.assertIn(-done.returncode, (signal.SIGSEGV, signal.SIGABRT), done.stderr)
        return done.stderr

    def test_a_crash_in_a_hook_names_plugin_rule_and_tick(self):
        for how in ["pointer", "abort", "recursion"]:
            with self.subTest(how):
                text = self.crash(using("crash", f"{{how: {how}}}"), "run", "--events", "old")
                self.assertIn("plugin 'crash' crashed at tick 3, in rule 1 (a.yaml:5)", text)
                self.assert_nothing_lost()

    def test_a_crash_while_a_save_is_opened_names_plugin_and_rule(self):
        self.write("a.yaml", using("crash"))
        self.carom("run", "a.yaml", "--ticks", 1, "--save", "a.save", *FAULTY)
        self.assertIn("plugin 'crash' crashed while a save was opened, in rule 1 (a.yaml:5)",
                      self.crash(using("crash"), "run", "--load", "a.save"))

    def test_a_crash_while_loading_names_the_file(self):
        self.assertIn("crash-on-load.so crashed", self.crash(using("crash-on-load"), "run"))
        self.assertIn("crash.so crashed", self.crash(using("crash", "{how: configure}"), "check"))

    def test_every_command_that_plays_names_the_plugin(self):
        for command in [("test",), ("diff", "a.yaml"), ("batch", "--seeds", "1..4"),
                        ("render", "-o", "a.png", "--tick", "9")]:
            with self.subTest(command):
                self.assertRegex(self.crash(using("crash"), *command), r"plugin .*crash.* crashed")


class AwkwardNames(support.TestCase):
    NAME = '=1+1 "<b>&\x1b[2J\n# TODO'

    def setUp(self):
        super().setUp()
        self.file = self.write(self.NAME + ".json", json.dumps({
            "name": self.NAME,
            "ticks": 2,
            "types": {self.NAME: {"shape": {"circle": 1}}},
            "rules": [{"between": ["any", "any"], "use": "damage", "with": {"kind": self.NAME}},
                      {"for": "any", "use": "tally", "with": {"counter": self.NAME}}],
            "objects": [{"type": self.NAME}, {"type": self.NAME, "name": "a" + self.NAME}],
            "expect": [{"counter": self.NAME, "is": 7}],
        })).name

    def test_in_a_terminal(self):
        for command in [("run",), ("test",), ("test", "--tap", "--coverage")]:
            done = self.carom(*command, self.file, status=1)
            self.assertIn(r"<b>&\x1b[2J\n", done.stdout)
            self.assertNotRegex(done.stdout + done.stderr, "\x1b|\n# TODO|not ok.*#")

    def test_in_json(self):
        *events, result = self.run_events(self.file, "--json", status=1)
        self.assertEqual(events[0]["type"], self.NAME)
        self.assertEqual(result["counters"], {self.NAME: 2})

    def test_in_xml(self):
        done = self.carom("test", self.file, "--junit", "-", status=1)
        case = ElementTree.fromstring(done.stdout).find(".//testcase")
        self.assertEqual(case.get("name"), r'=1+1 "<b>&\x1b[2J\n# TODO.json')


if __name__ == "__main__":
    support.main()

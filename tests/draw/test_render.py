"""carom render: what it draws, in each format, and how it fails."""

import json
import os
import resource
import shutil
import signal
import subprocess
import unittest
from xml.etree import ElementTree

import support
from pictures import Picture, png_size, read_gif, read_png

RED, DARK, LIGHT = "#e04030", "#0d1224", "#fcfcfa"

# At --size 120 a pixel is a unit, and after tick N the ball is at 10 + 5N, 30.
BALL = f"""
ticks: 20
world: {{size: [120, 60], rate: 30}}
types: {{ball: {{shape: {{circle: 4}}, color: "{RED}"}}}}
objects: [{{type: ball, name: it, at: [10, 30], velocity: [5, 0]}}]
"""

needs_ffmpeg = unittest.skipUnless(shutil.which("ffmpeg"), "ffmpeg is not installed")


class RenderCase(support.TestCase):
    def setUp(self):
        super().setUp()
        self.write("a.yaml", BALL)

    def render(self, name, *flags, size=120):
        done = self.carom("render", "a.yaml", f"--output={name}", "--size", size, *flags)
        self.assertEqual((done.stdout, done.stderr), ("", ""))
        return (self.folder / name).read_bytes()

    def assert_ball_at(self, picture, x):
        found = [column for column in range(120) if picture.at(column, 30) == RED]
        self.assertTrue(found and abs((found[0] + found[-1] + 1) / 2 - x) <= 0.5, found)

    def assert_files(self, *names):
        self.assertCountEqual(os.listdir(self.folder), ["a.yaml", *names])


# The ball crosses 10,000 tiles, dies at tick 10, and comes back where it began.
LEVEL = f"""
ticks: 12
world: {{rate: 30}}
view: {{follow: it}}
types:
  ball: {{shape: {{circle: 4}}, color: "{RED}"}}
  tile: {{shape: {{box: [8, 8]}}, color: "#3070e0"}}
objects:
  - {{type: ball, name: it, at: [200, 200], velocity: [20, 0]}}
  - {{type: tile, at: [4, 4], grid: {{columns: 100, rows: 100, step: [8, 8]}}}}
rules: [{{for: ball, use: respawn}}]
script: [{{tick: 10, kill: it}}, {{tick: 11, set: it, velocity: [0, 0]}}]
"""


class Levels(RenderCase):
    def setUp(self):
        super().setUp()
        self.write("a.yaml", LEVEL)

    def assert_one_wall(self, picture):
        self.assertEqual(len({picture.at(x, y) for x in range(120) for y in range(20)}), 1)
        self.assertNotEqual(picture.at(0, 0), DARK)

    def test_a_picture_has_the_followed_name_in_its_middle(self):
        for tick in (0, 9, 12):
            with self.subTest(tick):
                picture = read_png(self.render("a.png", "--tick", tick, size="120x60"))
                self.assert_ball_at(picture, 60)
                self.assert_one_wall(picture)

    def test_a_film_keeps_up(self):
        frames = read_gif(self.render("a.gif", size="120x60"))[0]
        for frame, x in ((0, 60), (5, 67), (9, 67), (-1, 67)):
            reddish = [x for x in range(120) if int(frames[frame].at(x, 30)[1:3], 16) > 0xC0]
            self.assertAlmostEqual((reddish[0] + reddish[-1] + 1) / 2, x, delta=1)
            self.assert_one_wall(frames[frame])

    def test_a_view_overrides_it(self):
        picture = read_png(self.render("a.png", "--tick", 0, "--view=180,170,300,230"))
        self.assert_ball_at(picture, 20)

    def test_an_svg_has_one_outline_for_all_the_tiles(self):
        svg = ElementTree.fromstring(self.render("a.svg", "--view=301,301,498,499", size=400))
        outlines = [path.get("d") for path in svg.iterfind(".//{*}path")
                    if "18.8" in str(path.attrib)]
        self.assertEqual([outline.count(" L ") for outline in outlines], [3])


class Stills(RenderCase):
    def test_a_png_shows_the_tick_asked_for(self):
        for flags, x in ((["--tick", 0], 10), (["--tick", 7], 45), ([], 110), (["--ticks", 3], 25)):
            with self.subTest(flags):
                self.assert_ball_at(read_png(self.render("a.png", *flags)), x)

    def test_size_follows_the_world_unless_given(self):
        self.carom("render", "a.yaml", "-o", "a.PNG")
        self.assertEqual(png_size((self.folder / "a.PNG").read_bytes()), (960, 480))
        self.assertEqual(png_size(self.render("a.png", size="33x77")), (33, 77))

    def test_theme_view_trails_and_settings(self):
        plain = read_png(self.render("a.png", "--tick", 10))
        self.assertEqual((plain.at(45, 30), plain.at(60, 10)), (DARK, DARK))
        self.assertEqual(read_png(self.render("a.png", "--theme", "light")).at(60, 10), LIGHT)

        trailed = read_png(self.render("a.png", "--tick", 10, "--trails"))
        self.assertNotEqual(trailed.at(45, 30), DARK)
        short = read_png(self.render("a.png", "--tick", 10, "--trail-ticks", 2))
        self.assertEqual(short.at(45, 30), DARK)
        self.assertEqual(self.render("a.png", "--show", "all", "--hide", "all"),
                         self.render("a.png"))

        self.assert_ball_at(read_png(self.render("a.png", "--view", "50,0,170,60")), 60)
        self.assert_ball_at(read_png(self.render("a.png", "--set", "ticks=4")), 30)

    def test_an_unbounded_world_is_fitted(self):
        self.write("a.yaml", BALL.replace("size: [120, 60], ", "").replace("[10,", "[1e9,"))
        picture = read_png(self.render("a.png", "--tick", 0, size="60x60"))
        reddish = [x for x in range(60) if int(picture.at(x, 30)[1:3], 16) > 0xB0]
        self.assertEqual((reddish[0], reddish[-1]), (5, 54))  # a margin of 6, less half a line

    def test_svg_holds_shapes_and_no_markup_of_the_users(self):
        hostile = "</g><script>alert(1)</script>&"
        self.write("a.yaml", BALL.replace("name: it", f"name: '{hostile}'"))
        root = ElementTree.fromstring(self.render("a.svg", "--tick", 10, "--show", "names"))
        tags = [element.tag.split("}")[1] for element in root.iter()]
        self.assertIn(root.get("width"), ("120px", "120"))
        self.assertNotIn("script", tags)
        self.assertGreaterEqual(tags.count("use"), len(hostile))
        self.assertNotIn("image", tags)

    def test_pdf(self):
        data = self.render("a.pdf")
        self.assertTrue(data.startswith(b"%PDF-") and data.endswith(b"%%EOF\n"))

    def test_standard_input_and_output(self):
        done = self.carom("render", "-", "-o", "-", "--format", "png", "--size", 120,
                          input=BALL.encode(), encoding=None)
        self.assertEqual(done.stdout, self.render("a.png"))

    def test_events_and_json_are_those_of_run(self):
        done = self.carom("render", "a.yaml", "-o", "a.gif", "--size", 32, "--events", "a.jsonl",
                          "--json", "--objects", "--seed", 4)
        expected = self.run_json("a.yaml", "--objects", "--seed", 4, "--events", "b.jsonl")
        self.assertEqual({**json.loads(done.stdout), "seconds": 0}, {**expected, "seconds": 0})
        self.assertEqual(self.read("a.jsonl"), self.read("b.jsonl"))

    def test_an_outcome_before_the_tick_is_told(self):
        self.write("a.yaml", BALL + "until: [{count: ball, is: 1, outcome: won}]")
        done = self.carom("render", "a.yaml", "-o", "a.png", "--size", 32, "--tick", 9)
        self.assertIn("ended at tick 1, before tick 9", done.stderr)


class Films(RenderCase):
    def test_a_gif_has_every_tick_at_the_worlds_rate(self):
        frames, delays = read_gif(self.render("a.gif", "--ticks", 8))
        self.assertEqual((len(frames), sum(delays)), (9, 30))
        for tick, frame in enumerate(frames):
            self.assert_ball_at(frame, 10 + 5 * tick)
            self.assertEqual(frame.at(60, 10), DARK)

    def test_a_slow_film_shows_parts_of_ticks(self):
        frames, _ = read_gif(self.render("a.gif", "--from", 4, "--ticks", 6, "--speed", 0.4))
        self.assertEqual(len(frames), 6)
        for number, frame in enumerate(frames):
            self.assert_ball_at(frame, 30 + 2 * number)

    def test_a_fast_film_still_ends_on_the_last_tick(self):
        frames, delays = read_gif(self.render("a.gif", "--fps", 10, "--speed", 3))
        self.assertEqual(delays, [10] * 4)
        self.assert_ball_at(frames[-1], 110)

    def test_a_film_dwells_on_its_outcome(self):
        self.write("a.yaml", BALL + "until: [{count: ball, is: 1, outcome: won}]")
        self.assertEqual(read_gif(self.render("a.gif"))[1], [3, 150])

    def test_a_film_of_nothing(self):
        self.write("a.yaml", "types: {ball: {shape: {circle: 1}}}")
        self.assertEqual(len(read_gif(self.render("a.gif", "--ticks", 0))[0]), 1)

    def decode(self, data):
        command = ["ffmpeg", "-v", "error", "-i", self.write("copy", data), "-f", "rawvideo",
                   "-pix_fmt", "rgb24", "-"]
        rgb, size = subprocess.check_output(command, stdin=subprocess.DEVNULL), 3 * 120 * 60
        return [Picture(120, 60, rgb[start:start + size]) for start in range(0, len(rgb), size)]

    def assert_video_of_ball(self, data):
        frames = self.decode(data)
        self.assertEqual(len(frames), 9)
        for got, want in zip(bytes.fromhex(frames[8].at(30, 30)[1:]), bytes.fromhex(RED[1:])):
            self.assertAlmostEqual(got, want, delta=20)

    @needs_ffmpeg
    def test_videos_take_any_name(self):
        (self.folder / "-pipe:1 %d").mkdir()
        for name in ("-pipe:1 %d/$(touch x); 'é'.mp4", "-y.webm"):
            with self.subTest(name):
                self.assert_video_of_ball(self.render(name, "--ticks", 4))
        self.assert_files("-pipe:1 %d", "-y.webm", "copy")

    @needs_ffmpeg
    def test_a_video_through_a_pipe_with_an_odd_size(self):
        done = self.carom("render", "a.yaml", "-o", "-", "--format", "mp4", "--size", "119x59",
                          "--ticks", 4, encoding=None)
        self.assertIn(b"even", done.stderr)
        self.assert_video_of_ball(done.stdout)


def limit_file_size():
    resource.setrlimit(resource.RLIMIT_FSIZE, (300, 300))


class Faults(RenderCase):
    def test_bad_usage(self):
        for flags, message in (
            ("", "-o duel.png"),
            ("-o a.jpg", "cannot tell the format of 'a.jpg'"),
            ("-o a --format jif", "did you mean 'gif'"),
            ("-o a.gif --tick 3", "--ticks"),
            ("-o a.png --from 3", "--tick"),
            ("-o a.png --tick 5 --ticks 4", "past the end"),
            ("-o a.gif --from 21", "past the last tick, 20"),
            ("-o a.gif --fps 60", "from 1 to 50"),
            ("-o a.gif --speed nan", "--speed"),
            ("-o a.gif --set world.rate=1e-9", "frames"),
            ("-o a.png --size 0", "from 16 to 8192"),
            ("-o a.png --size 100x8193", "from 16 to 8192"),
            ("-o a.png --view 5,5,1,1", "corners"),
            ("-o a.png --show names,pathes", "did you mean 'paths'"),
            ("-o a.png --events a.png", "same file"),
            ("-o - --format png --json", "standard output"),
            ("-o missing/a.png", "cannot write to missing/a.png"),
            ("-o a.yaml --format png", "also an input"),
        ):
            with self.subTest(flags):
                done = self.carom("render", "a.yaml", *flags.split(), status=2)
                self.assertIn(message, done.stderr)
        self.assert_files()
        self.assertEqual(self.read("a.yaml"), BALL)

    def assert_keeps_the_old_file(self, name, message, *flags, **options):
        old = self.write(name, "old")
        done = self.carom("render", "a.yaml", "-o", name, "--size", 120, *flags, status=3,
                          **options)
        self.assertIn(message, done.stderr)
        self.assertEqual(self.read(name), "old")
        self.assert_files(name)
        old.unlink()

    def test_a_full_disk(self):
        for kind in ("png", "svg", "pdf", "gif"):
            with self.subTest(kind):
                self.assert_keeps_the_old_file(f"a.{kind}", "too large", preexec_fn=limit_file_size)

    @needs_ffmpeg
    def test_a_full_disk_under_ffmpeg(self):
        self.assert_keeps_the_old_file("a.mp4", "ffmpeg", preexec_fn=limit_file_size)
        done = self.carom("render", "a.yaml", "-o", "/dev/full", "--format", "webm", "--size", 32,
                          status=3)
        self.assertIn("No space left", done.stderr)

    def test_a_stopped_run(self):
        self.write("a.yaml", BALL + "script: [{tick: 3, spawn: {type: ball}}]")
        self.assert_keeps_the_old_file("a.gif", "tick 3", "--max-objects", 1)

    def test_no_ffmpeg(self):
        done = self.carom("render", "a.yaml", "-o", "a.mp4", env={"PATH": "/nowhere"}, status=2)
        self.assertIn("install", done.stderr)
        self.assert_files()

    def test_an_ffmpeg_that_fails_is_quoted(self):
        self.write("bin/ffmpeg", "#!/bin/sh\necho 'Unknown encoder' >&2\nexit 1\n").chmod(0o755)
        done = self.carom("render", "a.yaml", "-o", "a.mp4", status=3,
                          env={"PATH": str(self.folder / "bin")})
        self.assertIn("Unknown encoder", done.stderr)
        self.assert_files("bin")

    def test_the_best_encoder_is_chosen_and_a_poor_one_is_told_of(self):
        self.write("bin/ffmpeg", '#!/bin/sh\ncase "$*" in *-encoders) printf " V....D %s  like '
                   'libx264 \\n" $HAS;; *) echo "$*" > command; cat > /dev/null;; esac\n')
        (self.folder / "bin" / "ffmpeg").chmod(0o755)
        path = f"{self.folder / 'bin'}:{os.environ['PATH']}"
        for name, encoders, chosen, warning in (
            ("a.mp4", "mpeg4 libopenh264 libx264", "libx264", ""),
            ("a.mp4", "libx264rgb mpeg4 libopenh264", "libopenh264", ""),
            ("a.mp4", "libvpx-vp9 mpeg4", "mpeg4", "MPEG-4 Part 2"),
            ("a.webm", "libx264 libvpx libvpx-vp9", "libvpx-vp9", ""),
            ("a.webm", "libx264", "", "no libvpx-vp9"),
        ):
            with self.subTest(encoders):
                done = self.carom("render", "a.yaml", "-o", name, "--size", 32, "--ticks", 1,
                                  env={"PATH": path, "HAS": encoders})
                self.assertEqual(self.read("command").partition("-c:v ")[2].split(" ")[0], chosen)
                self.assertRegex(done.stderr, warning or "^$")

    @needs_ffmpeg
    def test_a_video_says_what_its_colours_mean(self):
        self.render("a.webm", "--ticks", 1, size=32)
        told = subprocess.run(["ffmpeg", "-nostdin", "-i", self.folder / "a.webm"], text=True,
                              capture_output=True).stderr
        self.assertIn("bt709/bt709/iec61966-2-1", told)

    def test_ctrl_c(self):
        for kind in ("png", "gif", "mp4") if shutil.which("ffmpeg") else ("png", "gif"):
            with self.subTest(kind):
                old = self.write(f"a.{kind}", "old")
                process = self.start("render", "a.yaml", "-o", old.name, "--size", 32,
                                     "--ticks", "1e11", start_new_session=True)
                self.wait_until(lambda: any(size or kind != "mp4"
                                            for size in support.draft_sizes(process, self.folder)))
                os.killpg(process.pid, signal.SIGINT)
                self.assertIn(process.wait(support.PATIENCE), (130, -signal.SIGINT))
                self.assertEqual(self.read(old.name), "old")
                self.assert_files(old.name)
                old.unlink()


if __name__ == "__main__":
    support.main()

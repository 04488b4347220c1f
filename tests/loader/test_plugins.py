"""Where plugins are found, what is said of wrong ones, and `carom plugins`."""

import json
import os
import shutil

import support

FIXTURES = support.BUILD / "tests" / "loader"
BUNDLED = support.BUILD / "plugins"


class Case(support.TestCase):
    def place(self, fixture, path):
        return self.write(path, (FIXTURES / f"{fixture}.so").read_bytes())

    def listing(self, *arguments, **options):
        return json.loads(self.carom("plugins", "--json", *arguments, **options).stdout)

    def use(self, plugin, *arguments, **options):
        rules = [{"for": "a", "use": plugin}]
        self.write("a.json", json.dumps({"types": {"a": {"shape": {"circle": 1}}}, "rules": rules}))
        return self.carom("run", "a.json", *arguments, **options)


class Searching(Case):
    def test_the_order_is_flags_variable_user_own(self):
        folders = [self.folder / name for name in ("f1", "f2", "v1", "v2", "data/carom/plugins")]
        for folder in folders:
            self.place("second-edition", folder / "edition.so")
        self.place("first-edition", "f1/edition.so")
        env = {
            "CAROM_PLUGIN_PATH": f"{folders[2]}:{folders[3]}:{folders[0]}",
            "XDG_DATA_HOME": str(self.folder / "data"),
        }

        found = self.listing("edition", "--plugin-path", "f1", "--plugin-path", "f2/", env=env)
        self.assertEqual(found["folders"], [str(folder) for folder in [*folders, BUNDLED]])
        self.assertEqual([plugin["help"] for plugin in found["plugins"]], ["first"])
        self.assertEqual(
            [(file["file"], file["reason"]) for file in found["shadowed"]],
            [(f"{f}/edition.so", f"{folders[0]}/edition.so comes first") for f in folders[1:]],
        )

    def test_a_build_tree_finds_its_own(self):
        found = self.listing("damage", env={"CAROM_PLUGIN_PATH": ""})
        self.assertEqual(found["plugins"][0]["file"], str(BUNDLED / "damage.so"))

    def test_the_current_folder_is_never_searched(self):
        for folder in (".", "sub", "carom/plugins", ".local/share/carom/plugins"):
            self.place("first-edition", f"{folder}/edition.so")
        for env in (
            {},
            *({"CAROM_PLUGIN_PATH": value} for value in ("", ":", ".", "sub", "/none::/none")),
            {"XDG_DATA_HOME": "."},
            {"XDG_DATA_HOME": "", "HOME": "."},
        ):
            with self.subTest(env):
                done = self.use("edition", "--plugin-path", "", env=env, status=2)
                self.assertIn('no plugin "edition"', done.stderr)
        self.use("edition", "--plugin-path", ".")

    def test_a_relative_entry_of_the_variable_is_owned_up_to(self):
        done = self.use("edition", env={"CAROM_PLUGIN_PATH": "build"}, status=2)
        self.assertIn('not in "build", since CAROM_PLUGIN_PATH takes only absolute', done.stderr)

    def test_a_scenario_cannot_give_a_path(self):
        self.place("first-edition", "sub/edition.so")
        (self.folder / "path").mkdir()
        for path in ("sub/edition", "../sub/edition", f"{self.folder}/sub/edition.so"):
            with self.subTest(path):
                done = self.use(path, "--plugin-path", "path", status=2)
                self.assertIn("give a plugin's name, not its file", done.stderr)

    def test_a_missing_plugin_gets_the_nearest_name_and_the_folders(self):
        done = self.use("imunity", status=2)
        self.assertRegex(done.stderr, r'^a.json:1:\d+: .*did you mean "immunity"')
        self.assertIn(str(BUNDLED), done.stderr)

    def test_a_file_that_is_nearly_named_right(self):
        self.place("first-edition", "p/libedition.so")
        self.place("every-kind", "p/every_kind.so")
        for name, file in (("edition", "libedition.so"), ("every-kind", "every_kind.so")):
            done = self.use(name, "--plugin-path", "p", status=2)
            self.assertIn(f"if it is {file}, rename", done.stderr)
        reasons = [file["reason"] for file in self.listing("--plugin-path", "p")["rejected"]]
        self.assertIn("rename it", reasons[0])
        self.assertIn("rename the file edition.so", reasons[1])


class Rejecting(Case):
    REASONS = {
        "bad-table": 'parameter "count" is unsound: its 8 bytes at offset 0 lie outside the 4',
        "cut-short": "cut short",
        "dangling": "cannot be read",
        "empty": "not a shared library",
        "fast-math": "changed the floating-point mode",
        "folder": "not a regular file",
        "foreign": "not a shared library that can be loaded here",
        "misnamed": 'named "other"',
        "missing-symbol": "missing symbol nobody_defines_this",
        "newer-abi": "built for plugin ABI 2",
        "no-descriptor": "no descriptor carom_plugin_no_descriptor",
        "pipe": "not a regular file",
        "prose": "not a shared library",
        "rounds-up": "changed the floating-point mode",
    }

    def setUp(self):
        super().setUp()
        sound = self.place("first-edition", "p/edition.so").read_bytes()
        for name in self.REASONS:
            if (FIXTURES / f"{name}.so").exists():
                self.place(name, f"p/{name}.so")
        self.write("p/empty.so", "")
        self.write("p/prose.so", "int main(void) {}\n")
        self.write("p/cut-short.so", sound[:5000])
        self.write("p/foreign.so", sound[:4] + b"\x07" + sound[5:])
        (self.folder / "p/folder.so").mkdir()
        (self.folder / "p/dangling.so").symlink_to("nowhere")
        os.mkfifo(self.folder / "p/pipe.so")

    def test_each_gets_its_reason_and_the_others_load(self):
        found = self.listing("--plugin-path", "p")
        text = self.carom("plugins", "--plugin-path", "p").stdout
        self.assertEqual([file["name"] for file in found["rejected"]], list(self.REASONS))
        self.assertLessEqual({"edition", "damage"}, {each["name"] for each in found["plugins"]})
        for file in found["rejected"]:
            self.assertIn(self.REASONS[file["name"]], file["reason"])
            self.assertIn(f"  {file['file']}\n    {file['reason']}\n", text.split("Rejected:")[1])

    def test_only_the_scenarios_that_use_one_fail(self):
        self.assertEqual(self.use("edition", "--plugin-path", "p").stderr, "")
        for done in (
            self.use("newer-abi", "--plugin-path", "p", status=2),
            self.carom("plugins", "newer-abi", "--plugin-path", "p", status=2),
        ):
            self.assertIn(f"{self.folder}/p/newer-abi.so was rejected: it was built", done.stderr)

    def test_a_rejected_file_does_not_give_way_to_the_next(self):
        shutil.copy(self.folder / "p/prose.so", self.folder / "p/immunity.so")
        self.assertIn("rejected", self.use("immunity", "--plugin-path", "p", status=2).stderr)


class Listing(Case):
    def test_text(self):
        self.place("every-kind", "p/every-kind.so")
        lines = self.carom("plugins", "every-kind", "--plugin-path", "p").stdout.splitlines()
        self.assertNotIn("\x1b", lines[0])
        self.assertEqual(
            lines[1:7],
            [
                f"  file:  {self.folder}/p/every-kind.so",
                "  rule:  for, or between (mutual)",
                "  hooks: pulse",
                "  with:",
                "    share      number, above 0 and up to 1; default .5",
                "               A share",
            ],
        )
        self.assertIn("    mood       calm, cross or glad; default calm", lines)
        self.assertIn("    child      type; required", lines)

    def test_json(self):
        plugin = self.listing("every-kind", "--plugin-path", FIXTURES)["plugins"][0]
        self.assertEqual(plugin["help"], 'Says "hi" | <b>\x1b[31m')
        self.assertEqual((plugin["forms"], plugin["hooks"]), (["for", "mutual"], ["pulse"]))
        self.assertEqual(
            [(p["name"], p["kind"], p["form"], p["default"]) for p in plugin["parameters"]],
            [
                ("share", "number", "one", 0.5),
                ("max-count", "integer", "one", None),
                ("if", "bool", "one", True),
                ("mood", "choice", "one", "calm"),
                ("label", "text", "one", "12"),
                ("aim", "point", "one", [1, -2]),
                ("child", "type", "one", None),
                ("among", "selector", "one", "any"),
                ("power", "amount", "one", "infinite"),
                ("path", "point", "list", None),
                ("prices", "number", "map", {"fig": 2}),
            ],
        )
        self.assertEqual([p["name"] for p in plugin["parameters"] if p["required"]], ["child"])

    def test_markdown_keeps_help_as_text(self):
        page = self.carom("plugins", "every-kind", "--markdown", "--plugin-path", FIXTURES).stdout
        self.assertIn(r'Says "hi" \| \<b\>', page)

    def test_the_reference_is_current(self):
        self.assertEqual(
            (support.SOURCE / "docs/plugin-reference.md").read_text(encoding="utf-8"),
            self.carom("plugins", "--markdown").stdout,
            "run: carom plugins --markdown > docs/plugin-reference.md",
        )


class NewPlugin(support.TestCase):
    def test_it_fills_in_the_name(self):
        self.carom("new-plugin", "sand-2-storm")
        files = {path.name: path.read_text() for path in (self.folder / "sand-2-storm").iterdir()}
        self.assertEqual(
            sorted(files), ["README.md", "meson.build", "sand-2-storm.c", "sand-2-storm.yaml"]
        )
        self.assertIn("CAROM_PLUGIN(sand_2_storm,", files["sand-2-storm.c"])
        self.assertNotRegex("".join(files.values()), r"@[A-Z]+@")

    def test_it_never_overwrites(self):
        self.write("folder/folder.c", "mine")
        self.write("file", "mine")
        (self.folder / "link").symlink_to("nowhere")
        for name in ("folder", "file", "link"):
            self.assertIn("exists already", self.carom("new-plugin", name, status=2).stderr)
        self.assertEqual((self.read("folder/folder.c"), self.read("file")), ("mine", "mine"))
        self.assertEqual(len(list(self.folder.rglob("*"))), 4)

    def test_a_bad_name_gets_a_good_one(self):
        for name, advice in (
            ("My_Plugin", "'my-plugin'"),
            ("2 épées", "'epees'"),
            ("trail-", "'trail'"),
            ("", "'my-plugin'"),
            ("a" * 65, "up to 64"),
            ("../up", "is a path"),
        ):
            with self.subTest(name):
                self.assertIn(advice, self.carom("new-plugin", name, status=2).stderr)
        self.assertEqual(list(self.folder.iterdir()), [])

    def test_it_warns_of_shadowing(self):
        self.assertIn("shadow", self.carom("new-plugin", "damage").stderr)


if __name__ == "__main__":
    support.main()

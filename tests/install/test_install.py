"""Installs Carom as its users do, then uses it with every source and build tree removed."""

import json
import os
import re
import shutil
import subprocess
import tempfile
from pathlib import Path

import baseline
import support
import tutorial

HERE = Path(__file__).resolve().parent
KEPT_VARIABLES = ("PATH", "HOME", "TMPDIR", "CCACHE_DIR", "PKG_CONFIG_PATH")
QUICK = "--libdir=lib --buildtype=plain -Dtests=false -Dviewer=disabled"
ENDING = "Score 140, with 3 of 3 houses standing.\n"


def shell(command, folder, **variables):
    """Runs a command, as one who has no settings of Carom's, and returns what it printed."""
    env = {name: os.environ[name] for name in KEPT_VARIABLES if name in os.environ}
    env |= {"XDG_DATA_HOME": str(folder / "no-data"), "GIT_CONFIG_GLOBAL": os.devnull}
    done = subprocess.run(
        ["bash", "-e", "-o", "pipefail", "-c", command],
        cwd=folder,
        env=env | {name: str(value) for name, value in variables.items()},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        check=False,
    )
    if done.returncode:
        raise AssertionError(f"{command}\nexited with {done.returncode}:\n{done.stdout}")
    return done.stdout


def commit_sources(repository):
    """Makes a repository of the sources as they stand, committed or not."""

    def unwanted(folder, names):
        builds = [name for name in names if Path(folder, name, "meson-private").exists()]
        return [".git", *builds]

    shutil.copytree(support.SOURCE, repository, ignore=unwanted, symlinks=True)
    shell("git init -q; git add .; git -c user.name=Test -c user.email= commit -qm All", repository)


class Installed(support.TestCase):
    @classmethod
    def setUpClass(cls):
        scratch = tempfile.TemporaryDirectory(prefix="carom-install-")
        cls.addClassCleanup(scratch.cleanup)
        root = Path(scratch.name).resolve()
        work, cls.prefix = root / "work", root / "installed"

        commit_sources(work / "origin")
        shell(f'git clone -q "file://$PWD/origin" clone; meson setup dist clone {QUICK}\n'
              "meson dist -C dist --no-tests --formats gztar; tar xf dist/meson-dist/*.gz", work)

        # The tarball holds just what a clone does, so one build serves both.
        shell("diff -r --exclude=.git clone carom-*/; rm -rf origin clone dist", work)
        shell(f'cd carom-*/; meson setup build --prefix="$P" {QUICK}; meson install -C build',
              work, P=cls.prefix)
        shutil.rmtree(work)

    def use(self, command, prefix=None, folder=".", **variables):
        prefix = prefix or self.prefix
        settings = {
            "P": prefix,
            "PATH": f"{prefix}/bin:{os.environ['PATH']}",
            "PKG_CONFIG_PATH": f"{prefix}/lib/pkgconfig:{os.environ.get('PKG_CONFIG_PATH', '')}",
        }
        return shell(command, self.folder / folder, **settings | variables)

    def test_what_is_installed(self):
        for path in (
            "lib/libcarom.so.1",
            "lib/libcarom-draw.so.1",
            "lib/pkgconfig/carom-draw.pc",
            "lib/carom/plugins/lua/carom-lua.so",
            "share/carom/carom.schema.json",
            "share/carom/lua/carom.d.lua",
            "share/man/man1/carom.1",
            "share/bash-completion/completions/carom",
        ):
            self.assertTrue((self.prefix / path).exists(), path)
        for package in ("carom", "carom-plugin"):
            folder = self.use(f"pkg-config --variable=pluginsdir {package}").strip()
            self.assertTrue(Path(folder, "damage.so").exists())
        self.assertEqual(self.use("pkg-config --libs carom-plugin").strip(), "")

    def symbols(self, path):
        return set(self.use('nm -D --defined-only --format=just-symbols "$F"', F=path).split())

    def test_libraries_export_what_their_headers_declare_and_no_more(self):
        for name in ("libcarom", "libcarom-draw"):
            headers = baseline.declarations(name, self.prefix / "include")
            declared = baseline.FUNCTION.findall(headers)
            self.assertEqual(self.symbols(self.prefix / f"lib/{name}.so"), set(declared))
            self.assertNotRegex(" ".join(declared), r"carom_plugin_")
            self.assertIn(f"soname: [{name}.so.1]", self.use(f'readelf -d "$P/lib/{name}.so"'))

    def test_plugins_export_their_descriptors_alone(self):
        plugins = list(self.prefix.glob("lib/carom/plugins/*.so"))
        self.assertGreaterEqual(len(plugins), 16)
        for plugin in plugins:
            descriptor = "carom_plugin_" + plugin.stem.replace("-", "_")
            self.assertEqual(self.symbols(plugin), {descriptor})

    def test_each_header_stands_alone_in_c_and_cxx(self):
        for compiler in ("cc -x c -std=c11", "c++ -x c++ -std=c++11"):
            self.use(
                'for h in "$P"/include/carom/*.h; do echo "#include <carom/${h##*/}>" |'
                f" {compiler} -Wall -Wextra -Wpedantic -Werror -fsyntax-only"
                " $(pkg-config --cflags carom-draw) -; done"
            )

    def test_the_examples_run(self):
        self.use('carom test "$P/share/carom/examples/spacewar.yaml"')

    def test_lua_is_loaded_only_by_its_module(self):
        self.use('carom test "$P/share/carom/examples/chain-lightning.yaml"')
        self.assertNotIn("liblua", self.use('ldd "$P/bin/carom" "$P/lib/libcarom.so"'))

    def test_a_moved_copy_finds_its_own_plugins(self):
        moved = shutil.copytree(self.prefix, self.folder / "a new place", symlinks=True)
        (moved / "lib/carom/plugins/sun.so").unlink()
        self.use('carom test "$F"', moved, F=support.CASES / "several-hits-to-kill.yaml")
        said = self.use('carom run "$P/share/carom/examples/spacewar.yaml" || echo "[$?]"', moved)
        self.assertRegex(said, f'no plugin "sun".*{moved}/lib/carom/plugins(.|\n)*\\[2]')

    def test_the_template_builds_with_meson_given_only_the_path(self):
        self.use("carom new-plugin sand-storm")
        self.use(
            "meson setup build -Dwerror=true && meson test -C build",
            folder="sand-storm",
            PKG_CONFIG_PATH="",
        )

    def test_the_template_builds_with_one_line(self):
        self.use("carom new-plugin one")
        lines = re.search(r"^cc .*\ncarom test .*", self.read("one/README.md"), re.M)
        self.use(lines[0], folder="one")

    def test_the_embedding_example_builds_through_pkg_config(self):
        self.use('cp "$P"/share/carom/embedding/* .')
        said = self.use(re.search(r"cc meteors.c .*", self.read("meteors.c"))[0])
        self.assertIn("tries again", said)
        self.assertTrue(said.endswith(ENDING), said)

    def test_a_plugin_in_cxx(self):
        self.use(
            'c++ -std=c++17 -shared -fPIC $(pkg-config --cflags carom-plugin) "$F.cpp"'
            ' -o splash.so; carom test --deterministic --plugin-path . "$F.yaml"',
            F=HERE / "splash",
        )

    def test_the_pages_can_be_followed(self):
        for page in ("tutorial", "lua", "embedding", "plugin-api"):
            with self.subTest(page):
                tutorial.follow(self, support.SOURCE / f"docs/{page}.md", self.folder / page)

    def test_the_installed_headers_only_add_to_the_released_ones(self):
        self.assertEqual(baseline.changes(self.prefix / "include"), [])


class Subproject(support.TestCase):
    def setUp(self):
        super().setUp()
        commit_sources(self.folder / "origin")
        self.game = shutil.copytree(HERE / "superproject", self.folder / "game")
        for path in support.SOURCE.glob("data/embedding/meteors.*"):
            shutil.copy(path, self.game)
        self.write(
            "game/subprojects/carom.wrap",
            f"[wrap-git]\nurl = file://{self.folder}/origin\nrevision = head\n"
            "[provide]\ndependency_names = carom, carom-plugin, carom-draw\n",
        )

    def set_up(self, options, **variables):
        """Configures the game, and returns the names of the files that it would install."""
        shell(f"meson setup build --wrap-mode=forcefallback {options}", self.game, **variables)
        installed = json.loads(self.read("game/build/meson-info/intro-installed.json"))
        return {Path(path).name for path in installed.values()}

    def only_packages(self, *names):
        """A folder in which pkg-config finds these, and nothing else."""
        for name in names:
            version, flags, libraries = (
                shell(f"pkg-config --{what} {name}", self.folder).strip()
                for what in ("modversion", "cflags", "libs"))
            self.write(f"packages/{name}.pc", f"Name: {name}\nDescription:\nVersion: {version}\n"
                       f"Cflags: {flags}\nLibs: {libraries}\n")
        return {"PKG_CONFIG_LIBDIR": self.folder / "packages", "PKG_CONFIG_PATH": "",
                "CMAKE": "false"}

    def test_a_game_needs_only_glib_and_libyaml_and_finds_the_plugins(self):
        packages = self.only_packages("glib-2.0", "gmodule-no-export-2.0", "yaml-0.1")
        installed = self.set_up("--buildtype=plain", **packages)
        self.assertLessEqual({"libcarom.so.1", "damage.so"}, installed)
        self.assertNotIn("libcarom-draw.so.1", installed)
        self.assertIn(ENDING, shell("meson test -C build -v", self.game, **packages))

    def optimization(self, ending):
        commands = json.loads(self.read("game/build/compile_commands.json"))
        command = next(it["command"] for it in commands if it["file"].endswith(ending))
        self.assertNotIn("VALIDATE_EACH_TICK", command)
        return re.findall(r" -O(\w)", command)[-1]

    def test_a_debug_build_gets_an_optimised_library_and_no_command(self):
        installed = self.set_up("")
        self.assertIn("libcarom-draw.so.1", installed)
        self.assertEqual(self.programs(), [])
        files = "meteors.c", "core/tick/tick.c", "plugins/solid/solid.c"
        self.assertEqual([self.optimization(file) for file in files], ["0", "3", "3"])

        self.set_up("--reconfigure -Dcarom:optimize=false -Dcarom:cli=enabled")
        self.assertEqual(self.programs(), ["carom"])
        self.assertEqual(self.optimization("core/tick/tick.c"), "0")

    def programs(self):
        installed = json.loads(self.read("game/build/meson-info/intro-installed.json"))
        return [Path(path).name for path in installed.values() if Path(path).parent.name == "bin"]


if __name__ == "__main__":
    support.main()

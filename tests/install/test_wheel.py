"""Installs the Python package as its users do, then uses it with the sources removed."""

import shutil
import sys
import tempfile
import zipfile
from pathlib import Path

import support
from test_install import commit_sources, shell

# It uses a plugin in C, one in Lua, a Tiled level and the painter.
TRIAL = """
import carom, sys
assert carom.__file__.startswith(sys.prefix), carom.__file__
for name in sys.argv[1:]:
    world = carom.World.load(name, ticks=60)
    world.run()
    print(world.hash)
assert world.picture().pixels.std() > 0
print(open("/proc/self/maps").read(), file=open("maps", "w"))
"""
SCENARIOS = ["horde.yaml", "chain-lightning.yaml", "platformer.yaml"]


class Wheel(support.TestCase):
    @classmethod
    def setUpClass(cls):
        scratch = tempfile.TemporaryDirectory(prefix="carom-wheel-")
        cls.addClassCleanup(scratch.cleanup)
        cls.root = Path(scratch.name).resolve()
        commit_sources(cls.root / "origin")

        # Given a commit, pip keeps the wheel that it builds, so one build serves both ways.
        cls.install("from-git", '--no-build-isolation --cache-dir=cache'
                    ' --config-settings=setup-args=-Doptimization=0'
                    ' "git+file://$PWD/origin@$(git -C origin rev-parse HEAD)"')
        shutil.rmtree(cls.root / "origin")
        [cls.wheel] = cls.root.glob("cache/**/*.whl")
        cls.install("from-wheel", f"--no-cache-dir {cls.wheel}")

    @classmethod
    def install(cls, environment, arguments):
        # The system's pip serves, as do its NumPy and meson-python.
        shell(f'"$PYTHON" -m venv --system-site-packages --without-pip {environment}\n'
              f"{environment}/bin/python -m pip install --no-index {arguments}",
              cls.root, PYTHON=sys.executable)

    def test_both_play_as_the_command_does_with_their_own_plugins_and_no_gtk(self):
        shutil.copytree(support.EXAMPLES, self.folder, dirs_exist_ok=True)
        self.write("trial.py", TRIAL)
        hashes = [self.run_json(name, "--ticks=60", status=None)["hash"] for name in SCENARIOS]
        for environment in (self.root / "from-git", self.root / "from-wheel"):
            said = shell(f'"$E/bin/python" trial.py {" ".join(SCENARIOS)}', self.folder,
                         E=environment)
            self.assertEqual(said.split(), hashes)
            ours = {line.split()[-1] for line in self.read("maps").splitlines() if "carom" in line}
            self.assertEqual([path for path in ours if not path.startswith(str(environment))], [])
            self.assertNotRegex(self.read("maps"), "libg[td]k")

    def test_the_wheel_holds_the_package_alone(self):
        with zipfile.ZipFile(self.wheel) as wheel:
            names = {name for name in wheel.namelist() if ".dist-info/" not in name}
        self.assertEqual({name.split("/")[0] for name in names}, {"carom"})
        sources = {f"carom/{path.name}" for path in support.SOURCE.glob("python/carom/*.*")}
        plugins = {f"carom/plugins/{path.name}" for path in support.BUILD.glob("plugins/*.so")}
        self.assertEqual((sources | plugins) - names, {"carom/meson.build"})


if __name__ == "__main__":
    support.main()

"""Shows on small made-up trees that .ci/check_layers.py finds each fault, and no others."""

import shutil
import subprocess
import sys

import support


class Layers(support.TestCase):
    def faults(self, tree):
        """What the check says of a tree, given as each file's path and the headers it includes."""
        shutil.rmtree(self.folder / "tree", ignore_errors=True)
        for path, headers in tree.items():
            self.write(f"tree/{path}", "".join(f'#include "{name}"\n' for name in headers.split()))
        command = [sys.executable, support.SOURCE / ".ci/check_layers.py", self.folder / "tree"]
        done = subprocess.run(command, capture_output=True, encoding="utf-8", check=False)
        self.assertEqual(done.returncode, 1 if done.stderr else 0)
        self.assertNotIn("Traceback", done.stderr)
        return done.stderr

    def test_a_sound_tree_passes(self):
        self.assertEqual("", self.faults({
            "core/include/carom/plugin.h": "stdint.h",
            "core/include/carom/world.h": "carom/plugin.h glib.h",
            "core/base/array.h": "",
            "core/state/store.h": "base/array.h",
            "core/state/store.c": "store.h",
            "core/api/world.c": "carom/world.h state/store.h base/array.h",
            "core/draw/paint.c": "carom/world.h cairo.h",
            "plugins/sun/sun.c": "carom/plugin.h math.h",
            "cli/common/report.h": "carom/world.h",
            "cli/batch/plan.h": "common/report.h",
            "cli/shared/flags.h": "carom/world.h",
            "cli/main.c": "batch/plan.h common/report.h shared/flags.h",
            "gui/main.c": "shared/flags.h gtk/gtk.h",
        }))

    def test_an_empty_tree_fails(self):
        self.assertIn("no sources", self.faults({}))

    def test_what_a_part_may_not_include(self):
        headers = {"core/sim/tick.h": "", "core/include/carom/world.h": "", "cli/common/a.h": ""}
        for source, name in (
            ("core/state/store.c", "sim/tick.h"),
            ("core/state/store.c", "../sim/tick.h"),
            ("core/explain/story.c", "sim/tick.h"),
            ("core/draw/paint.c", "sim/tick.h"),
            ("core/api/world.c", "cairo.h"),
            ("cli/run.c", "sim/tick.h"),
            ("cli/run.c", "gtk/gtk.h"),
            ("cli/shared/flags.c", "common/a.h"),
            ("gui/main.c", "common/a.h"),
            ("plugins/sun/sun.c", "carom/world.h"),
            ("plugins/sun/sun.c", "glib.h"),
        ):
            with self.subTest(source=source, name=name):
                said = self.faults({**headers, source: name})
                self.assertIn(f"{source}:1: includes {name}, but", said)

    def test_a_new_folder_of_the_core_needs_a_place(self):
        self.assertIn("core/misc has no place", self.faults({"core/misc/odds.c": ""}))

    def test_modules_in_a_circle_though_their_headers_are_not(self):
        for folder in ("core/sim", "cli", "gui/widgets"):
            with self.subTest(folder):
                tree = {f"{folder}/{name}.h": "" for name in "abc"}
                tree |= {f"{folder}/a.c": "a.h b.h", f"{folder}/b.c": "b.h c.h"}
                self.assertEqual(self.faults(tree), "")
                said = self.faults({**tree, f"{folder}/c.c": "c.h a.h"})
                self.assertIn("modules use each other in a circle", said)
                for source, header in ("ab", "bc", "ca"):
                    self.assertIn(f"{folder}/{source}.c:2: includes {header}.h", said)

    def test_each_circle_is_reported(self):
        tree = {"cli/a.h": "b.h", "cli/b.h": "a.h", "gui/c.h": "d.h", "gui/d.h": "c.h"}
        self.assertEqual(self.faults(tree).count("in a circle"), 2)

    def test_folders_in_a_circle_though_their_modules_are_not(self):
        for top in ("cli", "gui"):
            for other in ("two/", ""):
                with self.subTest(top=top, other=other):
                    said = self.faults({
                        f"{top}/one/a.h": "",
                        f"{top}/one/b.c": f"{other}c.h",
                        f"{top}/{other}c.h": "one/a.h",
                    })
                    self.assertIn("folders use each other in a circle", said)
                    self.assertNotIn("modules", said)

    def test_a_folder_that_is_too_full(self):
        tree = {f"cli/file{n}.{kind}": "" for n in range(18) for kind in "ch"}
        self.assertEqual(self.faults({**tree, "cli/meson.build": "", "cli/more/a.c": ""}), "")
        self.assertIn("cli holds 37 source files", self.faults({**tree, "cli/a.c": ""}))


if __name__ == "__main__":
    support.main()

"""`carom import`."""

import maps
import support
from maps import group, layer, ldtk, ldtk_layer, ldtk_level, places, tileset, tmx


class Import(maps.TestCase):
    def imported(self, name, *flags):
        return self.load(self.carom("import", name, *flags).stdout)["objects"]

    def test_each_layer_and_class_gets_a_type(self):
        self.write("m.tmx", tmx(tileset('<tile id="1" type="Spike"/>'), '<group name="G">',
                                layer([1, 2], "Tile Layer 1"), '</group><imagelayer name="Sky"/>',
                                group('<object name="me" type="Hero"/>', "<object/>", name="Hero")))
        made = self.imported("m.tmx")
        self.assertEqual(places(made), [("tile-layer-1", 8, 8), ("spike", 24, 8), ("hero", 0, 0),
                                        ("hero-2", 0, 0)])
        self.assertEqual(made[2]["name"], "me")
        self.assertIn("world: {size: [48, 32]}", self.read("s.yaml"))
        self.assertNotIn("Sky", self.read("s.yaml"))

    def test_any_name_stays_text(self):
        names = ["", "any", "null", "12", "a: &quot;b&quot; #c", "&#10;x: 1", "地面",
                 "\u2028\x85\x7f",
                 "&lt;&lt;", "\\"]
        self.write("it's: a map.tmx", tmx(*(group("<object/>", name=name) for name in names)))
        self.assertEqual([thing["type"] for thing in self.imported("it's: a map.tmx")],
                         ["layer", "any-2", "null-2", "layer-12", "a-b-c", "x-1", "地面", "layer-2",
                          "layer-3", "layer-4"])

    def test_an_ldtk_level(self):
        self.write("m.ldtk", ldtk(ldtk_level("One"), ldtk_level(
            "Two", ldtk_layer("Grid", "IntGrid", intGridCsv=[1, 0, 0, 2]))))
        self.assertEqual(places(self.imported("m.ldtk", "--level", "Two")),
                         [("rock", 8, 8), ("grid", 24, 24)])
        self.assertIn("'One', 'Two'",
                      self.carom("import", "m.ldtk", "--level", "x", status=2).stderr)
        self.assertIn("no layer", self.carom("import", "m.ldtk", status=2).stderr)

    def test_the_output_names_the_map_from_its_own_folder_and_replaces_nothing(self):
        self.write("art/m.tmx", tmx(tileset(), layer([1])))
        self.write("game/mine.yaml", "# mine")
        self.carom("import", "art/m.tmx", "-o", "game/new.yaml")
        self.assertIn('file: "../art/m.tmx"', self.read("game/new.yaml"))
        self.assertEqual(len(self.load(None, name="game/new.yaml")["objects"]), 1)
        self.carom("import", "art/m.tmx", "-o", "game/mine.yaml", status=2)
        self.assertEqual(self.read("game/mine.yaml"), "# mine")

    def test_a_faulty_map_leaves_no_file(self):
        self.write("m.tmx", tmx(more='orientation="isometric"'))
        for name, words in (("m.tmx", "m.tmx:2:1: this map is isometric"),
                            ("no.tmx", "cannot read")):
            self.assertIn(words, self.carom("import", name, "-o", "s.yaml", status=2).stderr)
        self.assertEqual([path.name for path in self.folder.iterdir()], ["m.tmx"])


if __name__ == "__main__":
    support.main()

"""Projects from LDtk."""

import json

import maps
import support
from maps import box, corners, ldtk, ldtk_layer, ldtk_level, places

OFFSET = {"__pxTotalOffsetX": 100, "__pxTotalOffsetY": -10}


def tile(x, y, **more):
    return {"px": [x, y], "src": [0, 16], "f": 1, "t": 4, "d": [3, 7], "a": 0.5, **more}


def grid(*cells, **more):
    return ldtk_layer("Grid", "IntGrid", intGridCsv=cells, **more)


class Ldtk(maps.TestCase):
    def layer(self, layer, keys):
        return self.made(ldtk(ldtk_level("One", layer)), keys, "m.ldtk")

    def test_an_int_grid_makes_its_cells_and_not_the_tiles_on_them(self):
        made = self.layer(grid(1, 0, 0, 2, size=8, autoLayerTiles=[tile(8, 0)], **OFFSET),
                          "layers: {Grid: a}")
        self.assertEqual([corners(thing) for thing in made],
                         [box(100, -10, 108, -2), box(108, -2, 116, 6)])

    def test_a_value_is_a_class_by_its_name_or_its_number(self):
        for keys, expected in (("classes: {rock: a, 2: b, lava: c}", "aba"),
                               ("layers: {Grid: c}, classes: {1: b}", "bcb"),
                               ("classes: {1: b, rock: a}", "aa")):
            made = self.layer(grid(1, 2, 0, 1), keys)
            self.assertEqual("".join(thing["type"] for thing in made), expected)

    def test_tile_layers_and_auto_layers_make_each_tile(self):
        for kind, key in (("Tiles", "gridTiles"), ("AutoLayer", "autoLayerTiles")):
            for more in ({}, {"Later": "field"}):
                tiles = [tile(16, 0), tile(16, 0, **more), tile(-3, 32)]
                made = self.layer(ldtk_layer("L", kind, **{key: tiles}, **OFFSET), "layers: {L: a}")
                self.assertEqual(places(made), [("a", 124, -2), ("a", 124, -2), ("a", 105, 30)])

    def test_an_entity_is_its_box_about_its_pivot(self):
        pivots = ([0, 0], [0.5, 1], [1, 0.5])
        entities = [{"__identifier": "Hero", "px": [40, 30], "__pivot": pivot, "width": 8,
                     "height": 20} for pivot in pivots]
        made = self.layer(ldtk_layer("E", "Entities", entityInstances=entities, **OFFSET),
                          "classes: {Hero: a, Boss: b}")
        self.assertEqual([corners(thing) for thing in made],
                         [box(140, 20, 148, 40), box(136, 0, 144, 20), box(132, 10, 140, 30)])

    def test_fields(self):
        fields = [dict(zip(("__identifier", "__type", "__value"), field)) for field in (
            ("hp", "Int", 3), ("pace", "Float", 1.5), ("armed", "Bool", True), ("no", "Int", None),
            ("Name", "String", "me"), ("code", "String", "7"), ("loot", "Array<Int>", [1]))]
        hero = {"__identifier": "Hero", "px": [0, 0], "fieldInstances": fields}
        made, = self.layer(ldtk_layer("E", "Entities", entityInstances=[hero]), "layers: {E: a}")
        self.assertEqual((made["name"], made["props"]), ("me", {"hp": 3, "pace": 1.5, "armed": 1}))

    def test_levels_and_worlds(self):
        text = ldtk(worlds=[
            {"identifier": "Earth", "levels": [ldtk_level("One", grid(1, 0, 0, 0)),
                                               ldtk_level("Two", grid(0, 1, 0, 0))]},
            {"identifier": "Moon", "levels": [ldtk_level("One", grid(0, 0, 1, 0))]}])
        for level, at in (("null", [8, 8]), ("Two", [24, 8]), ("Moon/One", [8, 24])):
            made, = self.made(text, f"level: {level}, layers: {{Grid: a}}", "m.ldtk")
            self.assertEqual(made["at"], at)
        self.refuses_map(text, "s.yaml:2:", "no level 'Six'", "'Earth/Two', 'Moon/One'",
                         keys="level: Six", name="m.ldtk")

    def test_only_the_chosen_external_level_is_read(self):
        self.write("m/Two.ldtkl", json.dumps(ldtk_level("Two", grid(0, 0, 0, 5))))
        text = ldtk(*({"identifier": name, "layerInstances": None,
                       "externalRelPath": f"m/{name}.ldtkl"} for name in ("One", "Two")))
        self.assertEqual(places(self.made(text, "level: Two, classes: {lava: b}", "m.ldtk")),
                         [("b", 24, 24)])
        self.assertEqual(self.load(None)["files"], ["s.yaml", "m.ldtk", "m/Two.ldtkl"])
        self.refuses_map(text, "m.ldtk:1:", "cannot read the level 'm/One.ldtkl'", name="m.ldtk")

    def test_a_truncated_grid(self):
        self.refuses_map(ldtk(ldtk_level("One", grid(1, 1, 1))), "m.ldtk:1:",
                         "'Grid' is truncated: it has 3 of its 2 by 2", name="m.ldtk")


if __name__ == "__main__":
    support.main()

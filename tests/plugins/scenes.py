"""Scenarios as data, played in all four directions and both orders of objects."""

import json

import support

POINTS = {"at", "velocity", "along", "step"}


def turned(value, quarters, key=None):
    """A scene or a result, turned by quarter turns."""
    if isinstance(value, dict):
        return {name: turned(each, quarters, name) for name, each in value.items()}
    if key in POINTS:
        for _ in range(quarters % 4):
            value = [-value[1], value[0]]
        return value
    if key == "box":
        return value[::-1] if quarters % 2 else value
    return [turned(each, quarters) for each in value] if isinstance(value, list) else value


class TestCase(support.TestCase):
    def write_scene(self, scene):
        return self.write("scene.yaml", json.dumps(scene))

    def play(self, scene, *flags):
        """The named objects at the end, by name."""
        objects = self.run_json(self.write_scene(scene), "--objects", *flags)["objects"]
        return {each["name"]: each for each in objects if each.get("name")}

    def every_way(self, scene):
        """The ends of a scene, turned back. A sanitizer, which is slow, gets two of the eight."""
        ways = [(quarters, order) for quarters in range(4) for order in (1, -1)]
        for quarters, order in ways[::7] if support.SANITIZED else ways:
            variant = turned({**scene, "objects": scene["objects"][::order]}, quarters)
            self.way = f"turned {quarters} times, in order {order}: {str(variant)[:600]}"
            yield turned(self.play(variant), -quarters)

    def assert_near(self, found, wanted, within=1e-6):
        for have, want in zip(found, wanted, strict=True):
            self.assertAlmostEqual(have, want, delta=within,
                                   msg=f"{found} for {wanted}, {getattr(self, 'way', '')}")

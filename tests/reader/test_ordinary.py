"""Files as people and their tools write them give the clean file's result."""

import json

import support

CLEAN = """\
ticks: 20
types:
  ship: {shape: {circle: 5}, health: 3, ghost: false}
  shot: {shape: {circle: 0.5}, velocity: [10, 0]}
rules:
  - {between: [shot, ship], use: damage}
objects:
  - {type: ship, name: red, at: [100, 0]}
  - {type: ship, at: [1000, 0]}
  - {type: shot}
"""

AS_DATA = {
    "ticks": 20,
    "types": {
        "ship": {"shape": {"circle": 5}, "health": 3, "ghost": False},
        "shot": {"shape": {"circle": 0.5}, "velocity": [10, 0]},
    },
    "rules": [{"between": ["shot", "ship"], "use": "damage"}],
    "objects": [
        {"type": "ship", "name": "red", "at": [100, 0]},
        {"type": "ship", "at": [1000, 0]},
        {"type": "shot"},
    ],
}

ANCHORED = """\
objects:
  - &ship {type: ship, name: red, at: [100, &zero 0]}
  - {<<: *ship, name: null, at: [1000, *zero]}
  - type: shot
rules:
- use: damage
  between:
  - shot
  - ship
  with:
types:
  ship: &base {shape: {circle: 5}, health: 3, ghost: false}
  shot:
    <<: *base
    shape: {circle: 0.5}
    health: 1
    velocity: [10, 0]
ticks: 20
"""


class Ordinary(support.TestCase):
    def result(self, content, name="scenario.yaml"):
        summary = self.run_json(self.write(name, content), "--objects")
        del summary["seconds"]
        return summary

    def assert_all_clean(self, variants):
        clean = self.result(CLEAN)
        self.assertEqual(clean["objects"][0]["health"], 2)
        for name, content in variants.items():
            with self.subTest(name):
                self.assertNotEqual(content, CLEAN)
                self.assertEqual(self.result(content), clean)

    def test_encodings_and_line_ends(self):
        self.assert_all_clean({
            "CRLF": CLEAN.replace("\n", "\r\n"),
            "CR": CLEAN.replace("\n", "\r"),
            "no last newline": CLEAN.rstrip(),
            "mark": CLEAN.encode("utf-8-sig"),
            "UTF-16": CLEAN.replace("\n", "\r\n").encode("utf-16"),
            "UTF-16BE": ("\ufeff" + CLEAN).encode("utf-16-be"),
            "UTF-16 with no mark": CLEAN.encode("utf-16-le"),
            "UTF-32": CLEAN.encode("utf-32"),
            "UTF-32LE with no mark": CLEAN.encode("utf-32-le"),
            "UTF-32BE with no mark": CLEAN.encode("utf-32-be"),
            "NEL": "# a note\x85" + CLEAN.replace("\n", "\x85"),
        })

    def test_a_comment_runs_to_the_end_of_its_line(self):
        for stray in "\x85\u2028\u2029":
            with self.subTest(ascii(stray)):
                tail = f"# was{stray}world: {{seed: 5}}{stray}'{stray}"
                self.assert_all_clean({
                    "alone": tail + "\n" + CLEAN,
                    "last": CLEAN + tail,
                    "after each line": CLEAN.replace("\n", f" {tail}\r\n"),
                    "in brackets": CLEAN.replace("[10, 0]", f"[10, {tail}\n    0]"),
                    "after >": CLEAN.replace("ticks", f"name: >- {tail}\n  scenario\nticks"),
                })
                self.write("a.yaml", tail + "\n" + CLEAN + "tick: 1")
                self.assertIn("a.yaml:12:1: ", self.carom("run", "a.yaml", status=2).stderr)

    def test_a_hash_in_quotes_begins_no_comment(self):
        text = CLEAN.replace("name: red, at: [100, 0]}", 'name: "é #\u2028b"} # c\u2028d')
        self.assertEqual(self.result(text)["objects"][0]["name"], "é #\u2028b")

    def test_yaml(self):
        self.assert_all_clean({
            "1.1": "%YAML 1.1\n---\n" + CLEAN + "...\n",
            "1.2": "%YAML 1.2\n---\n" + CLEAN,
            "stray ---": "---\n" + CLEAN + "---\n# nothing more\n",
            "comments": "# é\n" + CLEAN.replace("\n", "\t# note: #8cf\n"),
            "empty sections": CLEAN + "world:\nscript:\nexpect: []\ninclude: ~\nuntil:\n",
            "anchors and block style": ANCHORED,
            "tags": CLEAN.replace("health: 3", "health: !!int '3'").replace("red", "!!str red"),
        })

    def test_values(self):
        self.assert_all_clean({
            "1e3": CLEAN.replace("1000", "1e3"),
            ".5": CLEAN.replace("0.5", ".5"),
            "20.0": CLEAN.replace("20", "20.0"),
            "+10.": CLEAN.replace("[10,", "[+10.,"),
            "-0": CLEAN.replace(" 0]", " -0.0]"),
            "False": CLEAN.replace("false", "False"),
            "OFF": CLEAN.replace("false", "OFF"),
            '"no"': CLEAN.replace("false", '"no"'),
        })

    def test_json(self):
        self.assert_all_clean({
            "compact": json.dumps(AS_DATA, separators=(",", ":")),
            "sorted": json.dumps(AS_DATA, sort_keys=True, indent=2),
            "tabs": json.dumps(AS_DATA, indent="\t"),
            "tabs outside": "\t" + json.dumps(AS_DATA, separators=(",\t", "\t:\t")) + "\n\t\n",
            "colons below": json.dumps(AS_DATA, separators=(",", "\n:")),
            "colons far off": json.dumps(AS_DATA, separators=("\r\n,", " \r\n" * 400 + "\t: ")),
            "$schema": json.dumps({"$schema": "carom.schema.json", **AS_DATA}),
            "PowerShell": json.dumps(AS_DATA, indent=4, separators=(",", ":  ")).encode("utf-16"),
        })

    def test_json_escapes(self):
        name = 'a/\\ud83d"\t\U0001F680é\u2028\x7f\x85 z'
        data = {"types": {name: {"shape": {"circle": 1}}}, "objects": [{"type": name}]}
        for escaped in (True, False):
            text = json.dumps(data, ensure_ascii=escaped).replace("/", "\\/")
            self.assertEqual(self.result(text)["counts"], {name: 1})

    def test_names_are_text(self):
        for name in ("no", "on", "1e3", "vaisseau léger"):
            with self.subTest(name):
                summary = self.result(CLEAN.replace("ship", name), "dossier à moi/un fichier.yaml")
                self.assertEqual(summary["counts"], {name: 2, "shot": 1})
                self.assertEqual(summary["events"]["hit"], 1)

    def test_an_error_in_utf16_shows_its_line(self):
        path = self.write("a.yaml", CLEAN.replace("health", "héalth").encode("utf-16"))
        error = self.carom("run", path.name, status=2).stderr
        self.assertIn("a.yaml:3:30: unknown key 'héalth'; did you mean 'health'?", error)
        self.assertIn("héalth: 3, ghost", error)

    def test_an_error_in_a_large_file_shows_its_line(self):
        filler = ("#" * 999 + "\n") * 1100
        for encoding, entry, words in (("utf-8", "type: shp", "unknown type 'shp'"),
                                       ("utf-16", "type: shp", "unknown type 'shp'"),
                                       ("utf-8-sig", "type: \x01", "control characters"),
                                       ("utf-8", "type: #8cf", "# starts a comment")):
            self.write("a.yaml", f"{filler}{CLEAN}  - {{{entry}}}\n".encode(encoding))
            error = self.carom("run", "a.yaml", status=2).stderr
            self.assertIn(f"a.yaml:1111:12: {words}", error)
            self.assertIn(" 1111 |   - {type: ", error)

    def test_what_is_no_scenario(self):
        self.write("picture.png", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR")
        self.write("half.yaml", CLEAN.encode("utf-16")[:-1])
        for path, words in (("picture.png", "not UTF-8"), ("half.yaml", "damaged"),
                            ("absent.yaml", "No such file"), (".", "directory")):
            error = self.carom("run", path, status=2, env={"LC_ALL": "C"}).stderr
            self.assertTrue(error.startswith(path + ":"), error)
            self.assertIn(words, error)


if __name__ == "__main__":
    support.main()

"""Names from maps, measures and Lua stay text in every output."""

import csv
import json
from xml.etree import ElementTree

import support

# A formula, quotes, markup, formats, escape codes, a line of TAP, a cell of Markdown and a command.
TAIL = ',"<b>&\'%s%n\\\x1b[2J\x9b\r\nnot ok # TODO|`$(x)`日'
SHOWN = r',"<b>&' + "'" + r"%s%n\\x1b[2J"
RAW = "[\x00-\x09\x0b-\x1f\x7f-\x9f]|(?m:^not ok # TODO)"


def name(word):
    return "=" + word + TAIL


def literal(text):
    return '"' + "".join(f"\\{byte:03}" for byte in text.encode()) + '"'


def lua(word):
    return literal(name(word))


def level(width=4):
    drawn = {"id": 1, "name": name("drawn"), "type": name("class"), "x": 0, "y": 0, "width": width,
             "height": 4, "properties": [{"name": name("prop"), "type": "int", "value": 3}]}
    return json.dumps({
        "type": "map", "orientation": "orthogonal", "width": 1, "height": 1, "tilewidth": 8,
        "tileheight": 8, "tilesets": [],
        "layers": [{"type": "objectgroup", "name": name("layer"), "objects": [drawn]}]})


SCENARIO = {
    "ticks": 3,
    "types": {"post": {"shape": {"circle": 1}, "health": 2}, "imp": {"shape": {"circle": 3}}},
    "objects": [{"map": {"file": "a.tmj", "layers": {name("layer"): "post"}}}, {"type": "imp"}],
    "rules": [{"between": ["imp", "post"], "use": "damage"}],
    "measure": {name("measure"): "sum(post, health)", "time": "tick"},
    "expect": [{"object": name("drawn"), "props": {name("prop"): 7}}],
}

CHOICE = literal(name("choice").replace("|", ""))
PLUGIN = f"""return {{
  help = {lua("help")},
  params = {{way = {{default = {CHOICE}, choices = {{{CHOICE}}}, help = {lua("hint")}}}, fail = 0}},
  contact = function(self, other, with)
    if with.fail == 1 then carom.fail({lua("failure")}) end
    if with.fail == 2 then error({lua("error")}) end
    if with.fail == 3 then return carom.decline({lua("reason")}, other, 1) end
    self.name, self.team = {lua("name")}, {lua("team")}
    self:note({lua("note")})
    carom.add({lua("counter")}, 1)
    self:hit(other, 0.5, {lua("kind")})
    if carom.tick == 2 then other:kill({lua("cause")}) end
  end,
}}"""


def strings(value):
    """Every key and string in some JSON."""
    if isinstance(value, dict):
        value = [*value, *value.values()]
    if isinstance(value, list):
        return {each for item in value for each in strings(item)}
    return {value} if isinstance(value, str) else set()


class Case(support.TestCase):
    def output(self, *arguments, **options):
        """What a command prints, which must be fit for a terminal."""
        done = self.carom(*arguments, status=None, encoding=None, **options)
        self.assertIn(done.returncode, range(4))
        both = done.stdout.decode(), done.stderr.decode()
        self.assertNotRegex("".join(both), RAW)
        return both

    def shows(self, words, *arguments):
        with self.subTest(arguments):
            text = "".join(self.output(*arguments))
            for word in words.split():
                self.assertIn("=" + word + SHOWN, text)

    def json_has(self, words, *arguments):
        with self.subTest(arguments):
            text, found = self.output(*arguments)[0].strip(), set()
            while text:
                value, end = json.JSONDecoder().raw_decode(text)
                found |= strings(value)
                text = text[end:].lstrip()
            for word in words.split():
                self.assertTrue(any(name(word) in each for each in found), word)

    def csv_has(self, words, *arguments):
        with self.subTest(arguments):
            rows = list(csv.reader(self.output(*arguments)[0].splitlines()))
            cells = {cell for row in rows for cell in row}
            self.assertEqual({len(row) for row in rows}, {len(rows[0])})
            self.assertFalse([cell for cell in cells if cell.startswith("=")])
            for word in words.split():
                self.assertTrue(any("=" + word + SHOWN in cell for cell in cells), word)

    def xml_has(self, words, *arguments):
        with self.subTest(arguments):
            root = ElementTree.fromstring(self.output(*arguments)[0])
            self.assertIsNone(root.find(".//{*}b"))
            for word in words.split():
                self.assertIn("=" + word + SHOWN, "".join(root.itertext()))

    def draws(self, *arguments):
        """Returns the picture. Pango would complain of bad markup."""
        self.assertEqual(self.output(*arguments, "p.svg", env={"G_DEBUG": "fatal-warnings"})[1], "")
        self.assertIsNone(ElementTree.parse(self.folder / "p.svg").find(".//{*}b"))
        return self.read("p.svg")


class MapsAndMeasures(Case):
    def setUp(self):
        super().setUp()
        self.write("a.tmj", level())
        self.write("a.json", json.dumps(SCENARIO))

    def test_in_a_terminal(self):
        for command in ("run",), ("test",), ("test", "--tap"):
            self.shows("drawn", *command, "a.json")
        self.shows("drawn", "explain", "a.json", name("drawn"))
        self.shows("prop", "test", "a.json")
        self.shows("measure", "batch", "a.json")
        self.shows("measure", "batch", "a.json", "--vary", "ticks=0..1")

    def test_in_errors(self):
        self.shows("layer", "check", "a.json", "--set", "objects.1.map.layers={other: post}")
        self.shows("class", "check", "a.json", "--set", "objects.1.map.classes={other: post}")
        self.output("check", "a.json", "--set", "measure=" + json.dumps({name("bad"): "1 +"}))
        self.write("a.tmj", level(width=1e300))
        self.output("check", "a.json")

    def test_in_json(self):
        self.json_has("drawn", "run", "a.json", "--events", "-", "--json", "--objects")
        self.json_has("measure", "batch", "a.json", "--json")

    def test_in_csv(self):
        self.csv_has("measure", "run", "a.json", "--series", "-")
        self.csv_has("measure", "batch", "a.json")
        self.csv_has("measure", "batch", "a.json", "--series", "-", "-o", "r.csv")

    def test_in_xml(self):
        self.xml_has("drawn", "test", "a.json", "--junit", "-")
        self.draws("render", "a.json", "--set", "expect=[]", "--show", "names", "-o")

    def test_a_batch_reads_back_what_it_wrote(self):
        for file in "r.csv", "r.jsonl":
            flags = ("batch", "a.json", "--vary", "ticks=0..2", "-o", file)
            summary = self.output(*flags)[1]
            whole = self.read(file)
            self.write(file, whole[:-9])
            self.output(*flags)
            self.assertEqual(self.output("batch", "--merge", file), (whole, summary))

    def test_plots_draw_markup_as_it_is_written(self):
        for flags in (("run", "--set", "expect=[]", "--plot"), ("batch", "-q", "--plot-series"),
                      ("batch", "-q", "--vary", "ticks=1,2", "--plot"),
                      ("batch", "-q", "--vary", "ticks=1..3", "--plot"),
                      ("batch", "-q", "--vary", "ticks=1,2", "--vary", "world.seed=1,2", "--plot")):
            with self.subTest(flags):
                command, *rest = flags
                self.draws(command, "a.json", *rest)
                plain, marked = (
                    self.draws(command, "a.json", "--set", f"measure={{{each}: tick}}", *rest)
                    for each in ("i", "<i>i</i>"))
                self.assertGreater(marked.count("<use"), plain.count("<use"))


class Lua(Case):
    def setUp(self):
        super().setUp()
        self.write("a.tmj", level())
        self.write("odd.lua", PLUGIN)
        self.write("a.json", json.dumps(
            {**SCENARIO, "rules": [{"between": ["imp", "post"], "use": "odd"}]}))

    def test_in_a_terminal(self):
        self.shows("name counter kind cause", "run", "a.json")
        self.shows("kind cause", "explain", "a.json", name("drawn"))
        self.shows("reason", "explain", "a.json", "--rule", 1, "--set", "rules.1.with.fail=3")
        self.shows("help hint choice", "plugins", "odd", "--plugin-path", ".")
        self.shows("help", "plugins", "--plugin-path", ".")
        self.shows("choice", "check", "a.json", "--set", "rules.1.with.way=up")
        self.shows("counter", "batch", "a.json")
        self.assertIn("=kind", self.output("diff", "a.json", "a.json", "--set-b", "ticks=0")[0])

    def test_in_errors(self):
        for number, word in (1, "failure"), (2, "error"):
            flags = ("a.json", "--set", f"rules.1.with.fail={number}")
            for command in ("run",), ("test",), ("test", "--tap"), ("batch",):
                self.shows(word, *command, *flags)
            self.xml_has(word, "test", *flags, "--junit", "-")
            self.csv_has(word, "batch", *flags)
            self.assertIn(word + SHOWN, self.run_json(*flags, status=3)["error"])
        self.write("odd.lua", f"error({lua('load')})")
        self.shows("load", "check", "a.json")
        for table in ("{[%s] = 1}", "{form = %s}", "{params = {[%s] = 1}}",
                      "{params = {n = {choices = {%s}}}}",
                      "{params = {n = {range = %s, default = 1}}}",
                      "{params = {n = {kind = 'number', default = %s}}}"):
            self.write("odd.lua", "return " + table % lua("key"))
            self.assertIn("rejected", "".join(self.output("check", "a.json")))

    def test_in_json(self):
        self.json_has("name note counter kind cause",
                      "run", "a.json", "--events", "-", "--json", "--objects")
        self.json_has("counter", "batch", "a.json", "--json")
        self.json_has("help hint", "plugins", "odd", "--plugin-path", ".", "--json")
        self.json_has("hint", "schema", "--plugin-path", ".")

    def test_a_default_reaches_the_plugin_as_it_was_written(self):
        texts = [name("default"), "two\nlines", "a\u2028b\x85c", "it's \\ \"so\"", "\t", "~"]
        params = ", ".join(f"p{i} = {literal(text)}" for i, text in enumerate(texts))
        notes = " ".join(f"self:note(with.p{i})" for i in range(len(texts)))
        self.write("odd.lua", f"return {{params = {{{params}}}, "
                              f"contact = function(self, _, with) {notes} end}}")
        events = self.run_events("a.json", "--ticks", 1, "--set", "expect=[]")
        self.assertEqual([event["text"] for event in events if event["event"] == "note"], texts)

    def test_a_choice_need_not_be_one_plain_word(self):
        self.write("odd.lua", "return {params = {way = {choices = {'1st', 'very high', 8}}}, "
                              "contact = function(self, _, with) self:note(with.way) end}")
        for way in "1st", "very high", "8":
            events = self.run_events("a.json", "--ticks", 1, "--set", "expect=[]",
                                     "--set", "rules.1.with.way=" + way)
            self.assertEqual([event["text"] for event in events if event["event"] == "note"], [way])

    def test_in_csv(self):
        self.csv_has("counter", "batch", "a.json")
        self.csv_has("counter", "run", "a.json", "--set", "measure=null", "--series", "-")

    def test_in_markdown(self):
        text = self.output("plugins", "odd", "--plugin-path", ".", "--markdown")[0]
        self.assertIn("=help", text)
        self.assertNotRegex(text, r"(?<!\\)(<b|&|\$)|TODO\|")

    def test_in_pictures(self):
        self.draws("render", "a.json", "--set", "expect=[]", "--show", "names", "-o")


if __name__ == "__main__":
    support.main()

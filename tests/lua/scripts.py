"""Runs a script, `p.lua`, in a small scenario, under caps on processor time and memory."""

import json
import resource
import textwrap

import support

SCENARIO = """\
ticks: {ticks}
world: {{size: [200, 100], edges: open}}
types:
  ant: {{shape: {{circle: 1}}, health: 10, props: {{power: 3, top-speed: 7}}, tags: [bug]}}
  bee: {{shape: {{circle: 1}}, health: 10, tags: [bug]}}
  wall: {{shape: {{box: [2, 20]}}}}
rules:
{rules}
objects:
  - {{type: ant, name: amy, at: [10, 10], team: red}}
  - {{type: bee, name: bob, at: [11, 10]}}
  - {{type: wall, name: wally, at: [30, 10]}}
"""
FOR = "{for: ant, use: p, name: mine}"
BETWEEN = "{between: [ant, bee], use: p}"

# Compares numbers to within rounding, and tables by what they hold.
SAME = (
    "local function same(a, b) if type(a) == 'table' and type(b) == 'table' then "
    "for k, v in pairs(a) do same(v, b[k]) end for k, v in pairs(b) do same(a[k], v) end "
    "elseif a ~= b and not (math.type(a) and math.type(b) and math.abs(a - b) < 1e-6) then "
    "error(tostring(a) .. ' is not ' .. tostring(b), 2) end end "
)


def cap():
    resource.setrlimit(resource.RLIMIT_CPU, (60, 60))
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    if not support.SANITIZED:
        resource.setrlimit(resource.RLIMIT_AS, (2 << 30, 2 << 30))


class TestCase(support.TestCase):
    def carom(self, *arguments, env=None, **options):
        env = {"ASAN_OPTIONS": "hard_rss_limit_mb=2560", **(env or {})}
        return super().carom(*arguments, preexec_fn=cap, env=env, **options)

    def prepare(self, script, *rules, ticks=1):
        self.write("p.lua", textwrap.dedent(script))
        listed = "\n".join(f"  - {rule}" for rule in rules or [FOR])
        self.write("s.yaml", SCENARIO.format(ticks=ticks, rules=listed))

    def notes(self, script, *rules, ticks=1):
        """What a script prints."""
        self.prepare(SAME + textwrap.dedent(script), *rules, ticks=ticks)
        lines = self.carom("run", "s.yaml", "--events", "-").stdout.splitlines()
        return [event["text"] for event in map(json.loads, lines) if event["event"] == "note"]

    def holds(self, body, *rules, before=""):
        """Runs statements in a `tick` hook, and sees that they were run."""
        script = f"{before} return {{tick = function(self, with)\n{body}\nprint('ran') end}}"
        self.assertEqual(self.notes(script, *rules)[-1:], ["ran"])

    def failure(self, script, *rules, ticks=1, status=3):
        self.prepare(script, *rules, ticks=ticks)
        return self.carom("run", "s.yaml", "--threads", 1, status=status).stderr

    def stops(self, statements, message, before=""):
        """Sees that one line of a `tick` hook stops the run, and that the error tells all."""
        with self.subTest(statements):
            said = self.failure(f"{before}\nreturn {{tick = function(self, with)\n"
                                f"{statements}\nend}}")
            self.assertRegex(said, r'tick 1, rule 1 "mine" .*object 1 \(ant "amy"\): p\.lua:3: ')
            self.assertRegex(said, message)
            self.assertEqual(said.count("p.lua"), 1, said)

    def refuses(self, script, message, *rules):
        with self.subTest(script[:100]):
            self.assertRegex(self.failure(script, *rules, status=2), message)

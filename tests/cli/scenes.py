"""Small scenarios whose results can be worked out by hand."""

import support

FAULTY = ("--plugin-path", support.BUILD / "tests" / "cli")

# Each missile closes a gap of 100 - 10 - 2 = 88 at 16 a tick, and so lands 5.5 ticks after it
# starts: in ticks 6, 7 and 16. The second meets the shield.
DUEL = """\
name: Duel
ticks: 20
types:
  ship: {shape: {circle: 10}, health: 2}
  missile: {shape: {circle: 2}, velocity: [16, 0]}
rules:
  - {name: shot, between: [missile, ship], use: damage, with: {max-hits: 1}}
  - {between: [missile, ship], use: ignore, with: {if: owner}}
  - {name: shield, for: ship, use: immunity, with: {after-hit: 3}}
  - {for: ship, use: tally, with: {add: 10}}
objects:
  - {type: ship, name: red, at: [0, 50]}
  - {type: ship, name: blue, at: [100, 0]}
  - {type: missile, owner: red}
script:
  - {tick: 2, spawn: {type: missile, owner: red}}
  - {tick: 11, spawn: {type: missile, owner: red}}
expect:
  - {tick: 10, object: blue, health: 1}
  - {counter: score, is: 10}
"""

WRONG = DUEL.replace("health: 1}", "health: 5}")

# It makes events in every tick, for longer than any test waits.
ENDLESS = """\
ticks: 1000000000
world: {size: [100, 100], edges: wrap}
types:
  atom: {shape: {circle: 3}}
rules:
  - {between: [atom, atom], use: tally}
objects:
  - {type: atom, scatter: {count: 60, speed: 2}}
"""

BREEDING = """\
types:
  cell: {shape: {circle: 1}, lifetime: 1}
rules:
  - {for: cell, use: spawn-on-death, with: {spawn: cell, count: 10}}
objects:
  - {type: cell}
"""


def using(plugin, parameters="{}"):
    """One rock, under a rule on line 5."""
    return f"""\
ticks: 50
types:
  rock: {{shape: {{circle: 1}}, health: 1000}}
rules:
  - {{for: rock, use: {plugin}, with: {parameters}}}
objects:
  - {{type: rock}}
"""

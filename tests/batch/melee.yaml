# A small fight, for the tests and the benchmark of `carom batch`.
name: Melee
ticks: 60
world: {size: [60, 60], edges: wrap}
types:
  red:  {shape: {circle: 4}, health: 2, team: reds, tags: [fighter]}
  blue: {shape: {circle: 4}, health: 2, team: blues, tags: [fighter]}
rules:
  - {name: blow, between: [red, blue], both-ways: true, use: damage, chance: 0.7}
  - {for: fighter, use: tally, with: {counter: kills, by: team}}
objects:
  - {type: red, scatter: {count: 4, speed: [1, 4]}}
  - {type: blue, scatter: {count: 4, speed: [1, 4]}}
until:
  - {count: blue, is: 0, outcome: red-wins}
  - {count: red, is: 0, outcome: blue-wins}

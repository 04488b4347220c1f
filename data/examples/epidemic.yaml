# An epidemic that runs by itself. People wander a square, fall ill near the sick, and recover.
# Try --plot curve.png, --set rules.spread.chance=0.1, or `carom batch` over many seeds.
name: Epidemic
ticks: 3000
world: {size: [800, 500], edges: bounce, seed: 1}

# Each state has its own outline as well as its own colour.
types:
  healthy: {shape: {circle: 4}, tags: [person], color: "#8fb8de"}
  exposed: {shape: {polygon: [[0, -5], [5, 4], [-5, 4]]}, tags: [person], color: "#ffd166"}
  sick:    {shape: {polygon: [[0, -6], [6, 0], [0, 6], [-6, 0]]}, tags: [person], color: "#ff6b6b"}
  immune:  {shape: {box: [7, 7]}, tags: [person], color: "#69db7c"}
  wall:    {shape: {box: [8, 200]}, props: {mass: 0}, color: "#44506a"}

rules:
  - {name: walls, between: [person, wall], use: bounce}

  # Each meeting within 5 has this chance of passing it on.
  - {name: spread, between: [sick, healthy], within: 5, use: become, chance: 0.45,
     with: {into: exposed}}
  - {name: incubate, for: exposed, use: become, with: {into: sick, after: 30, vary: 40}}
  - {name: recover, for: sick, use: become, with: {into: immune, after: 180, vary: 120}}

# A wall with one door divides the town, and the first cases are all in the west.
objects:
  - {type: wall, at: [400, 100], grid: {columns: 1, rows: 2, step: [0, 300]}}
  - {type: healthy, scatter: {count: 147, area: [10, 10, 385, 490], speed: [0.5, 1.5]}}
  - {type: healthy, scatter: {count: 150, area: [415, 10, 790, 490], speed: [0.5, 1.5]}}
  - {type: sick, scatter: {count: 3, area: [40, 200, 120, 300], speed: 1}}

measure:
  healthy: count(healthy)
  exposed: count(exposed)
  sick: count(sick)
  immune: count(immune)

until:
  - {all: [{count: [exposed, sick], is: 0}, {count: healthy, is: {min: 150}}], outcome: contained}
  - {count: [exposed, sick], is: 0, outcome: burnt out}

expect:
  - {count: person, is: 300}
  - {tick: 180, count: immune, is: 0}

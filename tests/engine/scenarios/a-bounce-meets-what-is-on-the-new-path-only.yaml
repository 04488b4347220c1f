# The shot turns back at x = 99, so it never reaches the mine beyond the edge, and on its way back
# it meets the one behind where it started.
ticks: 1
world: {size: [100, 100], edges: bounce}
types:
  shot: {shape: {circle: 1}}
  mine: {shape: {circle: 1}}
rules:
  - {between: [shot, mine], use: damage}
objects:
  - {type: shot, at: [90, 50], velocity: [40, 0]}
  - {type: mine, name: beyond, at: [110, 50]}
  - {type: mine, name: behind, at: [75, 50]}
expect:
  - {object: beyond, alive: true}
  - {object: behind, alive: false}

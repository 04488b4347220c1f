# With no sweep only the end of the move counts, which after the bounce is x = 68.
ticks: 1
world: {size: [100, 100], edges: bounce, sweep: false}
types:
  shot: {shape: {circle: 1}}
  mine: {shape: {circle: 1}}
rules:
  - {between: [shot, mine], use: damage}
objects:
  - {type: shot, at: [90, 50], velocity: [40, 0]}
  - {type: mine, name: passed, at: [80, 50]}
  - {type: mine, name: reached, at: [66, 50]}
expect:
  - {object: passed, alive: true}
  - {object: reached, alive: false}

# The ship meets the mine after (20 - 4) / 32 = 0.5, across the wrapped edge, and its name keeps
# those values through the 200 other deaths that follow.
ticks: 6
world: {size: [100, 100], edges: wrap}
types:
  ship:  {shape: {circle: 2}, props: {fuel: 3}}
  mine:  {shape: {circle: 2}}
  spark: {shape: {circle: 0}, ghost: true, lifetime: 2}
rules:
  - {between: [mine, ship], use: damage}
objects:
  - {type: spark, scatter: {count: 200}}
  - {type: ship, name: hero, at: [-10, 50], velocity: [32, 0]}
  - {type: mine, at: [10, 50]}
expect:
  - {object: hero, alive: false, health: 0, at: [6, 50], velocity: [32, 0], props: {fuel: 3}}
  - {count: any, is: 1}

# Each pair meets half way through the tick, at x = 2.
#   Equal and elastic: they swap. Mass 1 on mass 3: -2 and 2. Equal, at 0.5: 1 and 3.
name: Mass and restitution set the outcome
ticks: 1
types: {steel: {shape: {circle: 1}}, clay: {shape: {circle: 1}}}
rules:
  - {between: [steel, steel], use: bounce}
  - {between: [clay, clay], use: bounce, with: {restitution: 0.5}}
objects:
  - {type: steel, name: a, velocity: [4, 0]}
  - {type: steel, name: b, at: [4, 0]}
  - {type: steel, name: light, at: [0, 10], velocity: [4, 0]}
  - {type: steel, name: heavy, at: [4, 10], props: {mass: 3}}
  - {type: clay, name: c, velocity: [4, 0]}
  - {type: clay, name: d, at: [4, 0]}
expect:
  - {object: a, at: [2, 0], velocity: [0, 0]}
  - {object: b, at: [6, 0], velocity: [4, 0]}
  - {object: light, at: [1, 10], velocity: [-2, 0]}
  - {object: heavy, at: [5, 10], velocity: [2, 0]}
  - {object: c, at: [2.5, 0], velocity: [1, 0]}
  - {object: d, at: [5.5, 0], velocity: [3, 0]}

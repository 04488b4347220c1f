# The ball's box reaches x = 100 after (100 - 2 - 90) / 16 = 0.5 and comes back 8. The fast one
# travels 250 between walls 96 apart: 48 to the first, 192 there and back, and 10 more.
ticks: 1
world: {size: [100, 100], edges: bounce}
types:
  ball: {shape: {circle: 2}}
objects:
  - {type: ball, name: slow, at: [90, 10], velocity: [16, 0]}
  - {type: ball, name: fast, at: [50, 50], velocity: [250, 0]}
  - {type: ball, name: cornered, at: [6, 94], velocity: [-8, 8], ghost: true}
expect:
  - {object: slow, at: [90, 10], velocity: [-16, 0]}
  - {object: fast, at: [88, 50], velocity: [-250, 0]}
  - {object: cornered, at: [6, 94], velocity: [8, -8]}
  - {events: deflect, is: 5}

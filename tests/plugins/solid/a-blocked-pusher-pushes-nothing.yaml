# The hero is against two crates, of which one is against a wall. The other has no rule of its own.
ticks: 5
types:
  wall:  {shape: {box: [10, 10]}}
  crate: {shape: {box: [10, 10]}}
  cart:  {shape: {box: [10, 10]}}
  hero:  {shape: {box: [10, 10]}, velocity: [2, 0]}
rules:
  - {between: [hero, [crate, cart]], use: solid, with: {push: true}}
  - {between: [crate, wall], use: solid}
objects:
  - {type: wall, at: [23, -6]}
  - {type: crate, at: [10, -6]}
  - {type: cart, name: loose, at: [10, 6]}
  - {type: hero, name: me}
expect:
  - {object: me, at: [3, 0], velocity: [0, 0]}
  - {object: loose, at: [13, 6], velocity: [0, 0]}

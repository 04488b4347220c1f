# While the orb is away, the mage moves, turns and is mirrored.
ticks: 6
types:
  mage: {shape: {circle: 2}, velocity: [1, 0]}
  orb:  {shape: {circle: 1}}
rules:
  - {for: orb, use: respawn, with: {delay: 2}}
objects:
  - {type: mage, name: me, angle: 90, scale: 2}
  - {type: orb, name: ball, parent: me, at: [5, 0], orbit: 90}
script:
  - {tick: 2, kill: ball}
  - {tick: 3, set: me, angle: 0, mirror: true}
expect:
  - {tick: 5, object: ball, alive: true, at: [5, 10]}
  - {object: ball, at: [16, 0]}

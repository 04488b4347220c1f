ticks: 4
types:
  orc:  {shape: {circle: 2}}
  club: {shape: {circle: 1}}
  hero: {shape: {circle: 2}}
rules:
  - {for: orc, use: steer, with: {toward: hero, mirror: true}}
objects:
  - {type: orc, name: grub}
  - {type: club, name: stick, parent: grub, at: [5, -1]}
  - {type: hero, name: player, at: [-50, 0]}
script: [{tick: 3, set: player, at: [50, 0]}]
expect:
  - {tick: 2, object: stick, at: [-7, -1]}
  - {object: stick, at: [5, -1]}

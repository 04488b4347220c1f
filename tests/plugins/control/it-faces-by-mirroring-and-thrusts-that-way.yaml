ticks: 6
types:
  hero: {shape: {circle: 2}}
  fish: {shape: {circle: 2}}
  ship: {shape: {circle: 2}, mirror: true}
  nose: {shape: {circle: 1}}
rules:
  - {for: hero, use: control, with: {left: a, right: d, speed: 1, mirror: true}}
  - {for: fish, use: control, with: {left: a, right: d, speed: 1, mirror: true, face: true}}
  - {for: ship, use: control, with: {forward: a, thrust: 1}}
objects:
  - {type: hero, name: player}
  - {type: nose, name: snout, parent: player, at: [5, -1]}
  - {type: fish, name: cod}
  - {type: nose, name: fin, parent: cod, at: [5, -1]}
  - {type: ship, name: rocket}
script: [{tick: 1, press: a}, {tick: 3, release: a}, {tick: 6, press: d}]
expect:
  - {tick: 1, object: snout, at: [-6, -1]}
  - {tick: 5, object: snout, at: [-7, -1]}
  - {tick: 5, object: fin, at: [-7, -1]}
  - {object: snout, at: [4, -1]}
  - {object: rocket, velocity: [-2, 0]}

# Each is 10 from the magnet's centre, a gap of 8, which is a quarter of the range.
name: The pull falls off
ticks: 1
types:
  magnet: {shape: {circle: 1}, props: {power: -2}}
  a: {shape: {circle: 1}}
  b: {shape: {circle: 1}}
  c: {shape: {circle: 1}}
  d: {shape: {circle: 1}}
  e: {shape: {circle: 1}}
rules:
  - {between: [magnet, a], within: 32, use: force, with: {pull: power}}
  - {between: [magnet, b], within: 32, use: force, with: {pull: 4, falloff: linear}}
  - {between: [magnet, c], within: 32, use: force, with: {pull: 4, falloff: inverse}}
  - {between: [magnet, d], within: 32, use: force, with: {pull: 4, falloff: inverse-square}}
  - {between: [magnet, e], within: 32, use: force, with: {pull: 4, max: 0.5}}
objects:
  - {type: magnet, name: source}
  - {type: a, name: pushed, at: [10, 0]}
  - {type: a, name: centred}
  - {type: a, name: far, at: [35, 0]}
  - {type: b, name: linear, at: [10, 0]}
  - {type: c, name: inverse, at: [0, 10]}
  - {type: d, name: square, at: [-6, -8]}
  - {type: e, name: capped, at: [10, 0]}
expect:
  - {object: source, velocity: [0, 0]}
  - {object: pushed, at: [10, 0], velocity: [2, 0]}
  - {object: centred, velocity: [0, 0]}
  - {object: far, velocity: [0, 0]}
  - {object: linear, velocity: [-3, 0]}
  - {object: inverse, velocity: [0, -0.4]}
  - {object: square, velocity: [0.024, 0.032]}
  - {object: capped, velocity: [-0.5, 0]}

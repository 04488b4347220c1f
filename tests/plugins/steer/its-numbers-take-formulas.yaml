ticks: 1
types:
  bat:  {shape: {circle: 1}, props: {sight: 1}}
  hero: {shape: {circle: 1}}
rules:
  - {for: bat, use: steer, with: {toward: hero, range: "20 * sight", turn: "30 * sight", wander: "sight - 9"}}
objects:
  - {type: hero, at: [-50, 0]}
  - {type: bat, name: blind}
  - {type: bat, name: keen, at: [0, 0.001], props: {sight: 3}}
expect:
  - {object: blind, velocity: [0, 0]}
  - {object: keen, velocity: [0, -1]}

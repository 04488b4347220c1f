name: It turns no faster than it may, by the shorter way
ticks: 3
types: {shot: {shape: {circle: 1}}, foe: {shape: {circle: 1}}}
rules:
  - {for: shot, use: steer, with: {toward: foe, speed: 2, turn: 30}}
objects:
  - {type: foe, at: [0, -1e9]}
  - {type: shot, name: east, velocity: [5, 0]}
  - {type: shot, name: west, angle: 180}
expect:
  - {tick: 1, object: east, velocity: [1.7320508, -1]}
  - {tick: 1, object: west, velocity: [-1.7320508, -1]}
  - {tick: 2, object: east, velocity: [1, -1.7320508]}
  - {object: west, velocity: [0, -2]}

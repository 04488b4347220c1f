# Each floor has a wall at one end, a hill of 45 degrees, and a drop at the other end.
ticks: 300
types:
  slime:  {shape: {box: [10, 10]}}
  ground: {shape: {box: [10, 10]}}
rules:
  - {for: slime, use: route, with: {patrol: right, ground: ground}}
  - {for: slime, use: force, with: {along: [0, 0.5]}}
  - {between: [slime, ground], use: solid, with: {up: [0, -1], snap: 2}}
objects:
  - {type: slime, name: east, at: [15, -5]}
  - type: ground
    shape: {polygon: [[0, -40], [10, -40], [10, 0], [30, 0], [50, -20], [60, -20], [80, 0],
                      [100.5, 0], [100.5, 9], [0, 9]]}
  - {type: slime, name: west, at: [-15, 95]}
  - type: ground
    at: [0, 100]
    shape: {polygon: [[0, -40], [-10, -40], [-10, 0], [-30, 0], [-50, -20], [-60, -20], [-80, 0],
                      [-100.5, 0], [-100.5, 9], [0, 9]]}
  - {type: slime, name: marooned, at: [0, 195]}
  - {type: ground, at: [0, 205]}
expect:
  - {tick: 80, object: east, at: [{min: 92, max: 95.5}, -5]}
  - {tick: 90, object: east, velocity: [-1, {min: -2, max: 2}]}
  - {tick: 175, object: east, at: [{min: 15, max: 32}, {min: -13, max: -4.999}], velocity: [1, {min: -2, max: 2}]}
  - {tick: 80, object: west, at: [{min: -95.5, max: -91}, 95]}
  - {tick: 90, object: west, velocity: [1, {min: -2, max: 2}]}
  - {object: east, props: {grounded: 1}}
  - {object: west, props: {grounded: 1}}
  - {object: marooned, at: [{min: -1, max: 1}, 195]}

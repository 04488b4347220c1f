ticks: 20
types:
  crate: {shape: {box: [10, 10]}}
rules:
  - {between: [crate, crate], use: solid}
objects:
  - {type: crate, name: runs, velocity: [3, 0]}
  - {type: crate, name: stands, at: [20, 0]}
  - {type: crate, name: west, at: [0, 50], velocity: [3, 0]}
  - {type: crate, name: east, at: [30, 50], velocity: [-1, 0]}
  - {type: crate, name: follows, at: [0, 100], velocity: [3, 0]}
  - {type: crate, name: leads, at: [20, 100], velocity: [1, 0]}
expect:
  - {object: runs, at: [10, 0], velocity: [0, 0]}
  - {object: stands, at: [20, 0]}
  - {object: west, at: [15, 50], velocity: [0, 0]}
  - {object: east, at: [25, 50], velocity: [0, 0]}
  - {object: follows, at: [30, 100], velocity: [1, 0]}
  - {object: leads, at: [40, 100]}

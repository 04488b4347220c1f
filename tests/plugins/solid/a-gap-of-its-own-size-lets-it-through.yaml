ticks: 20
types:
  block: {shape: {box: [16, 16]}}
  thing: {shape: {box: [16, 16]}}
rules:
  - {between: [thing, block], use: solid}
objects:
  - {type: block, at: [-16, -16], grid: {columns: 2, rows: 2, step: [32, 32]}}
  - {type: thing, name: down, at: [0, -50], velocity: [0, 5]}
  - {type: thing, name: up, at: [0, 50], velocity: [0, -5], shape: {circle: 8}}
  - {type: thing, name: right, at: [-50, 0], velocity: [5, 0], shape: {capsule: [6, 8]}}
  - {type: thing, name: left, at: [50, 0], velocity: [-5, 0]}
  - {type: thing, name: too-wide, at: [50, 0], velocity: [-5, 0], shape: {box: [16, 16.001]}}
expect:
  - {object: down, at: [0, 50]}
  - {object: up, at: [0, -50]}
  - {object: right, at: [50, 0]}
  - {object: left, at: [-50, 0]}
  - {object: too-wide, at: [32, 0]}
  - {events: bend, is: 1}

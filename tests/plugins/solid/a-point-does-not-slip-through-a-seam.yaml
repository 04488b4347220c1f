ticks: 10
types:
  tile: {shape: {box: [16, 16]}}
  dot:  {shape: {circle: 0}}
rules:
  - {between: [dot, tile], use: solid}
objects:
  - {type: tile, at: [-8, -8], grid: {columns: 2, rows: 2, step: [16, 16]}}
  - {type: dot, name: west, at: [-30, 0], velocity: [5, 0]}
  - {type: dot, name: east, at: [30, 0], velocity: [-5, 0]}
  - {type: dot, name: north, at: [0, -30], velocity: [0, 5]}
  - {type: dot, name: south, at: [0, 30], velocity: [0, -5]}
expect:
  - {object: west, at: [-16, 0]}
  - {object: east, at: [16, 0]}
  - {object: north, at: [0, -16]}
  - {object: south, at: [0, 16]}

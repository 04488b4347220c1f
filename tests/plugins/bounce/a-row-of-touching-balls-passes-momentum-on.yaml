# The striker arrives half way through tick 2, and the far ball leaves at that moment. The second
# row is struck from its other end, against the order of the ids.
name: A row of touching balls passes momentum on
ticks: 2
types: {ball: {shape: {circle: 1}}}
rules:
  - {between: [ball, ball], use: bounce}
objects:
  - {type: ball, name: near}
  - {type: ball, at: [2, 0], grid: {columns: 3, rows: 1, step: [2, 0]}}
  - {type: ball, name: far, at: [8, 0]}
  - {type: ball, name: striker, at: [-8, 0], velocity: [4, 0]}
  - {type: ball, name: first, at: [0, 10]}
  - {type: ball, at: [2, 10], grid: {columns: 4, rows: 1, step: [2, 0]}}
  - {type: ball, at: [16, 10], velocity: [-4, 0]}
expect:
  - {object: striker, at: [-2, 0], velocity: [0, 0]}
  - {object: near, at: [0, 0], velocity: [0, 0]}
  - {object: far, at: [10, 0], velocity: [4, 0]}
  - {object: first, at: [-2, 10], velocity: [-4, 0]}

# The walls are 0.01 thick, and a ball crosses the box up to 20 times a tick. One that got out would
# leave the world. The named ball goes corner to corner, a round trip of 196 each way.
name: Fast balls never leave a box of four thin walls
ticks: 30
world: {size: [200, 200], edges: remove}
types: {ball: {shape: {circle: 1}}, wall: {shape: {box: [102, 0.01]}, props: {mass: 0}}}
rules:
  - {between: [ball, wall], use: bounce}
objects:
  - {type: wall, at: [100, 49.995], grid: {columns: 1, rows: 2, step: [0, 100.01]}}
  - {type: wall, at: [49.995, 100], angle: 90, grid: {columns: 2, rows: 1, step: [100.01, 0]}}
  - {type: ball, name: cornered, at: [100, 100], velocity: [392, 392]}
  - {type: ball, scatter: {count: 20, area: [55, 55, 145, 145], speed: [100, 2000]}}
expect:
  - {count: ball, is: 21}
  - {object: cornered, at: [100, 100], velocity: [392, 392]}

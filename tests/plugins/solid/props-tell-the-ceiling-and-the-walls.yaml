ticks: 3
types:
  wall: {shape: {box: [40, 40]}}
  hero: {shape: {box: [10, 10]}}
rules:
  - {between: [hero, wall], use: solid, with: {up: [0, -1]}}
objects:
  - {type: wall}
  - {type: hero, name: under, at: [0, 30], velocity: [0, -2]}
  - {type: hero, name: west, at: [-30, 0], velocity: [2, 0]}
  - {type: hero, name: east, at: [30, 0], velocity: [-2, 0]}
  - {type: hero, name: jumps, at: [0, -25], velocity: [0, -2]}
expect:
  - {tick: 2, object: under, props: {ceiling: 0}}
  - {object: under, at: [0, 25], props: {grounded: 0, ceiling: 1, wall: 0}}
  - {object: west, props: {grounded: 0, ceiling: 0, wall: 1}}
  - {object: east, props: {wall: -1}}
  - {tick: 1, object: jumps, props: {grounded: 0}}

# The nearer hero is behind the seam between two tiles. The open door hides nothing.
name: It heeds only what it can see
ticks: 5
types: {bat: {shape: {circle: 1}}, hero: {shape: {circle: 1}}, tile: {shape: {box: [4, 4]}}}
rules:
  - {for: bat, use: steer, with: {toward: hero, blocked-by: [tile, hero, bat], range: 90}}
objects:
  - {type: hero, at: [20, 0]}
  - {type: tile, at: [10, -2], grid: {columns: 1, rows: 2, step: [0, 4]}}
  - {type: hero, at: [-50, 0]}
  - {type: tile, at: [-30, 0], ghost: true}
  - {type: bat, name: hunter}
  - {type: hero, at: [20, 500]}
  - {type: tile, at: [10, 500]}
  - {type: bat, name: blind, at: [0, 500]}
expect:
  - {object: hunter, at: [-5, 0]}
  - {object: blind, at: [0, 500]}

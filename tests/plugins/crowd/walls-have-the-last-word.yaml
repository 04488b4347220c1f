# The bats press toward a lure beyond a thin wall, and shove each other against it.
name: Walls have the last word
ticks: 100
types:
  bat: {shape: {circle: 4}}
  wall: {shape: {box: [0.1, 1000]}}
  beyond: {shape: {box: [100, 1000]}}
  lure: {shape: {circle: 1}}
rules:
  - {between: [bat, wall], use: solid}
  - {between: [bat, bat], use: crowd}
  - {for: bat, use: steer, with: {toward: lure, speed: 3}}
  - {between: [bat, wall], use: tally, with: {counter: pressed}}
  - {between: [bat, beyond], use: tally, with: {counter: through}}
objects:
  - {type: wall}
  - {type: beyond, at: [49.951, 0]}
  - {type: lure, at: [50, 0]}
  - {type: bat, scatter: {count: 80, area: [-30, -20, -5, 20]}}
expect:
  - {counter: pressed, is: {min: 8}}
  - {counter: through, is: 0}
  - {count: bat, is: 80}

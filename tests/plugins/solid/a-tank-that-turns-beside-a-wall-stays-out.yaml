# Each lies along a wall, and a quarter turn takes its corner 5 * sqrt(17) from its centre.
ticks: 9
world: {sweep-turns: true}
types:
  tank: {shape: {box: [40, 10]}}
  wall: {shape: {box: [200, 10]}}
rules:
  - {between: [tank, wall], use: solid}
objects:
  - {type: wall, at: [0, 110]}
  - {type: wall, at: [0, -110]}
  - {type: wall, at: [110, 0], angle: 90}
  - {type: wall, at: [-110, 0], angle: 90}
  - {type: tank, name: south, at: [0, 100], spin: 10}
  - {type: tank, name: north, at: [0, -100], spin: -10}
  - {type: tank, name: east, at: [100, 0], angle: 90, spin: -10}
  - {type: tank, name: west, at: [-100, 0], angle: 90, spin: 10}
expect:
  - {object: south, at: [0, {min: 84.3, max: 84.39}]}
  - {object: north, at: [0, {min: -84.39, max: -84.3}]}
  - {object: east, at: [{min: 84.3, max: 84.39}, 0]}
  - {object: west, at: [{min: -84.39, max: -84.3}, 0]}
  - {events: death, is: 0}

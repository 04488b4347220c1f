# The piston leaves no room from tick 7, and goes on through.
ticks: 10
types:
  block: {shape: {box: [30, 100]}}
  hero:  {shape: {box: [10, 10]}, health: 100}
rules:
  - {between: [hero, block], use: solid, with: {crush: 10}}
objects:
  - {type: block, at: [25.05, 0], shape: {box: [0.1, 300]}}
  - {type: block, name: piston, at: [-30, 0], velocity: [5, 0]}
  - {type: hero, name: me}
expect:
  - {tick: 7, object: me, at: [20, 0], health: 90}
  - {object: me, at: [20, 0], health: 60}
  - {events: hit, where: {kind: crush, source: piston}, is: 4}

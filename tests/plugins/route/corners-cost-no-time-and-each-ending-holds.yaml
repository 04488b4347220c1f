# The route is 10 along and 10 down, at 4 a tick. The loop is a square, at 7 a tick.
name: Corners cost no time and each ending holds
ticks: 8
types:
  stops: {shape: {circle: 1}}
  loops: {shape: {circle: 1}}
  reverses: {shape: {circle: 1}}
  dies: {shape: {circle: 1}}
rules:
  - {for: stops, use: route, with: {speed: 4, points: &road [[0, 0], [10, 0], [10, 10]]}}
  - {for: reverses, use: route, with: {speed: 4, points: *road, then: reverse}}
  - {for: dies, use: route, with: {speed: 4, points: *road, then: die}}
  - {for: loops, use: route,
     with: {speed: 7, points: [[10, 0], [10, 10], [0, 10], [0, 0]], then: loop}}
objects:
  - {type: stops, name: a}
  - {type: reverses, name: b}
  - {type: dies, name: c}
  - {type: loops, name: d}
expect:
  - {tick: 3, object: a, at: [10, 2]}
  - {tick: 5, object: c, at: [10, 10], alive: true}
  - {tick: 6, events: death, where: {cause: arrived}, is: 1}
  - {object: a, at: [10, 10], velocity: [0, 0]}
  - {object: b, at: [8, 0]}     # 32 along: out 20 and back 12
  - {object: d, at: [10, 6]}    # 56 along: a lap of 40, and 16

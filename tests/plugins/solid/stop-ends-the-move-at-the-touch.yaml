ticks: 5
types:
  wall:  {shape: {box: [10, 400]}}
  arrow: {shape: {circle: 0}}
rules:
  - {between: [arrow, wall], use: solid, with: {then: stop}}
objects:
  - {type: wall, at: [20, 0]}
  - {type: arrow, name: shot, velocity: [10, 4]}
  - {type: arrow, name: along, at: [14, 0], velocity: [0, 4]}
expect:
  - {object: shot, at: [15, 6], velocity: [0, 0]}
  - {object: along, at: [14, 20]}
  - {events: begin, is: 1}
  - {events: end, is: 0}

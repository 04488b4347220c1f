ticks: 2
types:
  piston: {shape: {box: [2, 50]}, velocity: [1000, 0]}
  crate:  {shape: {box: [10, 10]}}
rules:
  - {between: [crate, [piston, crate]], use: solid}
objects:
  - {type: crate, name: last, at: [1500, 0]}
  - {type: piston}
  - {type: crate, name: first, at: [100, 0]}
  - {type: crate, name: second, at: [400, 3]}
expect:
  - {tick: 1, object: second, at: [1016, 3]}
  - {object: first, at: [2006, 0], velocity: [0, 0]}
  - {object: second, at: [2016, 3]}
  - {object: last, at: [2026, 0]}
  - {events: hit, is: 0}

ticks: 60
types: {a: {shape: {circle: 1}}, b: {shape: {circle: 1}}, c: {shape: {circle: 1}}}
rules:
  - {for: a, use: control, with: {pointer: mouse, speed: 20}}
  - {for: b, use: control, with: {pointer: mouse, speed: 20, along: x}}
  - {for: c, use: control, with: {pointer: mouse, speed: 20, acceleration: 1}}
objects:
  - {type: a, name: free, at: [10, 10]}
  - {type: b, name: paddle, at: [10, 10]}
  - {type: c, name: heavy, at: [10, 10]}
script: [{tick: 2, axis: mouse, to: [-20, 50]}, {tick: 30, axis: mouse, to: [0, 0]}]
until: {object: heavy, at: [{max: -20.5}, {min: 50}], outcome: overshot}
expect:
  - {tick: 1, object: free, at: [10, 10]}
  - {tick: 2, object: free, at: [-2, 26]}
  - {tick: 2, object: paddle, at: [-10, 10]}
  - {tick: 29, object: free, at: [-20, 50], velocity: [0, 0]}
  - {tick: 29, object: paddle, at: [-20, 10]}
  - {tick: 29, object: heavy, at: [-20, 50], velocity: [0, 0]}
  - {object: free, at: [0, 0]}

ticks: 10
types:
  flipper: {shape: {box: [2, 2]}}
  tip:     {shape: {circle: 1}}
  table:   {shape: {circle: 1}}
rules:
  - {for: flipper, use: control, with: {swing: z, arc: -90, turn: 40}}
objects:
  - {type: flipper, name: left}
  - {type: tip, name: left-tip, parent: left, at: [10, 0]}
  - {type: flipper, name: right, mirror: true}
  - {type: tip, name: right-tip, parent: right, at: [10, 0]}
  - {type: table, name: mirrored, mirror: true}
  - {type: flipper, name: held, parent: mirrored}
  - {type: tip, name: held-tip, parent: held, at: [10, 0]}
script: [{tick: 1, press: z}, {tick: 6, release: z}]
expect:
  - {tick: 3, object: left-tip, at: [0, -10]}
  - {tick: 5, object: left-tip, at: [0, -10]}
  - {tick: 5, object: right-tip, at: [0, -10]}
  - {tick: 5, object: held-tip, at: [0, -10]}
  - {object: left-tip, at: [10, 0]}
  - {object: right-tip, at: [-10, 0]}

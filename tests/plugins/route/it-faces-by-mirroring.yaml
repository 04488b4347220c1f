ticks: 4
types:
  guard: {shape: {circle: 2}}
  spear: {shape: {circle: 1}}
rules:
  - {for: guard, use: route, with: {points: [[-2, 0], [9, 0]], mirror: true, face: true}}
objects:
  - {type: guard, name: sentry}
  - {type: spear, name: pike, parent: sentry, at: [5, -1]}
expect:
  - {tick: 2, object: pike, at: [-7, -1]}
  - {object: pike, at: [5, -1]}

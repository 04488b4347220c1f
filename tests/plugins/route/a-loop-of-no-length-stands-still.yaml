name: A loop of no length stands still
ticks: 3
types: {guard: {shape: {circle: 1}}}
rules:
  - {for: guard, use: route, with: {speed: 9, points: [[5, 5], [5, 5]], then: loop}}
objects: [{type: guard, name: sentry}]
expect:
  - {object: sentry, at: [5, 5], velocity: [0, 0]}

# From tick 2 it goes 5 a tick and not 20, so it has gone 20 + 4 * 5 = 40.
ticks: 5
types:
  walker: {shape: {circle: 1}, health: 10}
  frost:  {shape: {circle: 1}}
rules:
  - {for: walker, use: status, with: {kinds: cold, ticks: 100, slow: 0.75}}
  - {for: walker, use: route, with: {speed: 20, points: [[32, 0], [32, 100]]}}
  - {between: [frost, walker], use: damage, with: {amount: 0, kind: cold, max-hits: 1}}
objects:
  - {type: walker, name: creep}
  - {type: frost}
expect:
  - {tick: 2, object: creep, at: [25, 0]}
  - {tick: 3, object: creep, at: [30, 0]}
  - {tick: 4, object: creep, at: [32, 3]}
  - {object: creep, at: [32, 8]}
  - {events: bend, is: 1}

ticks: 24
world: {size: [50, 40], edges: wrap, deaths: at-once}
types:
  ball: {shape: {circle: 2}, health: 3, props: {mass: 1}, tags: [body]}
  hook: {shape: {polygon: [[0, 0], [6, 0], [2, 2], [0, 6]]}, spin: 5, props: {mass: 4}, tags: [body]}
  wall: {shape: [{box: [20, 1]}, {capsule: [6, 1], offset: [0, 3]}], angle: 30, props: {mass: 0}}
  shot: {shape: {circle: 0}, lifetime: 6, velocity: [9, 0]}
rules:
  - {between: [body, any], use: bounce, with: {restitution: 0.5}}
  - {between: [shot, body], use: damage, with: {amount: 1, max-hits: 2}, within: 0}
  - {between: [hook, ball], use: tally, within: 3, chance: 1}
  - {for: ball, use: spawn-on-death, with: {spawn: shot, count: 3, speed: 4, offset: 1, inherit: 1}}
objects:
  - {type: wall, at: [25, 20], scale: 1, velocity: [0, 0]}
  - {type: ball, scatter: {count: 8, speed: [0, 6], scale: [1, 2]}}
  - {type: hook, at: [5, 5], velocity: [3, 2], grid: {columns: 2, rows: 1, step: [12, 0]}}
script:
  - {tick: 2, every: 2, spawn: {type: shot, at: [1, 10], velocity: [20, 5]}}
  - {tick: 9, set: hook, at: [25, 20], angle: 45, spin: 0}

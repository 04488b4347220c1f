carom: 1
ticks: 20
set: [world.seed=7]
world: {size: [60, 40], edges: wrap, sweep: true, deaths: end-of-tick, rate: 30}
types:
  a: &a {shape: [{circle: 2}, {capsule: [4, 1], offset: [2, 0]}], tags: [t], health: 2, spin: 7}
  b: {<<: *a, shape: {polygon: [[0, 0], [6, 0], [2, 2], [0, 6]]}, props: {p: 1}, team: x}
  c: {shape: {box: [3, 1]}, lifetime: 4, color: "#8cf", scale: 2, max-health: 3}
rules:
  - {between: [b, t], use: damage, with: {amount: p, every: 2}, name: r, chance: 0.5, within: 1}
  - {between: [a, c], use: tally, both-ways: true, if: [{team: other}, {health: {min: 1}, of: second}]}
  - {for: t, use: spawn-on-death, with: {spawn: c, count: 2, speed: 3, random: true}}
  - {for: a, use: immunity, with: {cycle: [1, 2], kinds: [impact]}}
objects:
  - {type: a, name: n, at: [5, 5], velocity: [1, 2]}
  - {type: b, owner: n, scatter: {count: 6, speed: [1, 9], scale: [0.5, 2]}}
  - {type: a, grid: {columns: 3, rows: 2, step: [9, 9]}}
script:
  - {tick: 2, every: 3, times: 4, spawn: {type: b, name: m, owner: n}}
  - {tick: 7, set: t, at: [1, 1], ghost: false, props: {p: 2}}
  - {tick: 9, kill: m}
  - {tick: 9, press: k}
until: [{all: [{count: t, is: 0}, {object: n, alive: false}], outcome: o}]
expect:
  - {events: hit, where: {credit: n, target: t, rule: r, kind: impact}, is: {min: 0}}
  - {tick: 3, object: m, at: [0, {max: 1}], props: {p: 1}}
  - {counter: score.x, is: 0}
  - {outcome: o}

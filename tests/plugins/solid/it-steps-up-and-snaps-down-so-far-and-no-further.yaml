# Each floor's top is y = 0, and a ledge runs from x = 30 to x = 70. Walkers go both ways.
ticks: 30
types:
  ground: {shape: {box: [400, 10]}}
  hero:   {shape: {box: [10, 10]}, velocity: [2, 0]}
rules:
  - {for: hero, use: force, with: {along: [0, 0.1]}}
  - {between: [hero, ground], use: solid, with: {up: [0, -1], step: 4, snap: 4}}
objects:
  - {type: ground, at: [0, 5], grid: {rows: 2, step: [0, 100]}}
  - {type: ground, at: [50, -1], shape: {box: [40, 2]}, grid: {rows: 2, step: [0, -2]}}
  - {type: ground, at: [50, 97.95], shape: {box: [40, 4.1]}}
  - {type: hero, name: climbs, at: [0, -5]}
  - {type: hero, name: back, at: [100, -5], velocity: [-2, 0]}
  - {type: hero, name: round, at: [0, -5], shape: {circle: 5}}
  - {type: hero, name: slow, at: [24.5, -5], velocity: [0.05, 0]}
  - {type: hero, name: descends, at: [50, -9]}
  - {type: hero, name: blocked, at: [0, 95]}
  - {type: hero, name: falls, at: [50, 90.9]}
expect:
  - {object: climbs, at: [60, -9], velocity: [2, 0], props: {grounded: 1, wall: 0}}
  - {object: back, at: [40, -9]}
  - {object: round, at: [60, -9]}
  - {object: slow, at: [26, -9]}
  - {tick: 13, object: descends, at: [76, -5], props: {grounded: 1}}
  - {object: blocked, at: [25, 95], props: {grounded: 1, wall: 1}}
  - {tick: 14, object: falls, at: [78, 91], props: {grounded: 0}}

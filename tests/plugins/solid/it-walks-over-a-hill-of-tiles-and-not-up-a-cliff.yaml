# Three tiles at 45 degrees rise from x = 0 to x = 48. A slope of 63 degrees begins at x = 500.
ticks: 40
types:
  ground: {shape: {box: [16, 16]}}
  hero:   {shape: {box: [8, 8]}}
rules:
  - {for: hero, use: control, with: {right: right, speed: 2}}
  - {for: hero, use: force, with: {along: [0, 0.5]}}
  - {between: [hero, ground], use: solid, with: {up: [0, -1]}}
objects:
  - {type: ground, at: [0, 8], shape: {box: [2000, 16]}}
  - {type: ground, at: [8, -8], shape: &ramp {polygon: [[-8, 8], [8, 8], [8, -8]]}}
  - {type: ground, at: [24, -24], shape: *ramp}
  - {type: ground, at: [40, -40], shape: *ramp}
  - {type: ground, at: [24, -8], grid: {columns: 6, step: [16, 0]}}
  - {type: ground, at: [40, -24], grid: {columns: 5, step: [16, 0]}}
  - {type: ground, at: [56, -40], grid: {columns: 4, step: [16, 0]}}
  - {type: ground, at: [500, 0], shape: {polygon: [[0, 0], [50, 0], [50, -100]]}}
  - {type: hero, name: even, at: [-10, -4]}
  - {type: hero, name: odd, at: [-10.7, -4]}
  - {type: hero, name: foiled, at: [480, -4]}
script:
  - {tick: 1, press: right}
expect:
  - {tick: 15, object: even, at: [20, -28], props: {grounded: 1, wall: 0}}
  - {tick: 28, object: odd, at: [45.3, -52], props: {grounded: 1}}
  - {object: even, at: [70, -52], velocity: [2, 0]}
  - {object: foiled, at: [496, -4], props: {grounded: 1, wall: 1}}

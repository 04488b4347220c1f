# The first rule has no formulas, since all of a world's rules are solved together.
ticks: 20
types:
  crate:  {shape: {box: [4, 4]}}
  walker: {shape: {box: [4, 4]}, props: {legs: 1, grip: 0}}
  wall:   {shape: {box: [200, 10]}}
rules:
  - {for: walker, use: force, with: {along: [0, 1]}}
  - {between: [crate, wall], use: solid}
  - between: [walker, wall]
    use: solid
    with: {up: [0, -1], step: "2 * legs", slope: "10 + grip"}
objects:
  - {type: wall, at: [0, 7], grid: {columns: 1, rows: 4, step: [0, 100]}}
  - {type: wall, at: [110, 4], grid: {columns: 1, rows: 2, step: [0, 100]}}
  - {type: wall, at: [10, 202], shape: {polygon: [[0, 0], [80, 0], [80, -40]]}}
  - {type: wall, at: [10, 302], shape: {polygon: [[0, 0], [80, 0], [80, -40]]}}
  - {type: walker, name: short, at: [0, 0], velocity: [2, 0]}
  - {type: walker, name: tall, at: [0, 100], velocity: [2, 0], props: {legs: 2}}
  - {type: walker, name: slipping, at: [0, 200], velocity: [2, 0]}
  - {type: walker, name: gripping, at: [0, 300], velocity: [2, 0], props: {grip: 20}}
expect:
  - {object: short, at: [8, 0]}
  - {object: tall, at: [40, 97]}
  - {object: slipping, at: [{max: 8.001}, {min: 199.999}]}
  - {object: gripping, at: [40, 284]}

# In one tick the ball rebounds at x = 10, and would go on to x = -80.
ticks: 1
types:
  bumper: {shape: {box: [2, 100]}, props: {mass: 0}}
  wall:   {shape: {box: [2, 100]}}
  ball:   {shape: {circle: 1}, velocity: [100, 10]}
rules:
  - {between: [ball, bumper], use: bounce}
  - {between: [ball, wall], use: solid}
objects:
  - {type: bumper, at: [12, 0]}
  - {type: wall, at: [-12, 0]}
  - {type: ball, name: it}
expect:
  - {object: it, at: [-10, 10], velocity: [0, 10]}

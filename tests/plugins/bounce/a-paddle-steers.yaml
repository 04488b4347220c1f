# At 60 degrees for the ends: the centre sends a ball straight up, and half way out at 30 degrees.
name: A paddle steers
ticks: 3
types:
  ball: {shape: {circle: 1}, velocity: [0, 4]}
  paddle: {shape: {box: [40, 2]}, props: {mass: 0}}
rules:
  - {between: [ball, paddle], use: bounce, with: {steer: 60}}
objects:
  - {type: paddle, at: [0, 8]}
  - {type: ball, name: middle, at: [-4.5, 0], velocity: [3, 4]}
  - {type: ball, name: right, at: [10, 0]}
  - {type: ball, name: left, at: [-10, 0]}
expect:
  - {object: middle, velocity: [0, -5]}
  - {object: right, velocity: [2, -3.4641016]}
  - {object: left, velocity: [-2, -3.4641016]}

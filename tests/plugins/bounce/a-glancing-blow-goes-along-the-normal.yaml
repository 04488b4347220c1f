# Balls of radius 5 touch with centres (8, 6) apart, so 5 x 0.8 = 4 passes along (0.8, 0.6).
name: A glancing blow goes along the normal
ticks: 2
types: {ball: {shape: {circle: 5}}}
rules:
  - {between: [ball, ball], use: bounce}
objects:
  - {type: ball, name: cue, at: [-2.5, 0], velocity: [5, 0]}
  - {type: ball, name: red, at: [8, 6]}
expect:
  - {object: cue, velocity: [1.8, -2.4]}
  - {object: red, velocity: [3.2, 2.4]}

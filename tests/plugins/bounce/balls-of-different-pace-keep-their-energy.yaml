# In tick 2 a ball at 5 strikes one at rest and at half pace. They leave with velocities of -3 and
# 4, whose squares add up to 25, and part at 3 + 4 / 2 = 5, as fast as they closed.
name: Balls of different pace keep their energy
ticks: 3
types: {ball: {shape: {circle: 1}}, ice: {shape: {circle: 0}}}
rules:
  - {between: [ice, ball], use: damage, with: {amount: 0, kind: cold, max-hits: 1}}
  - {for: ball, use: status, with: {kinds: cold, ticks: 100, slow: 0.5}}
  - {between: [ball, ball], use: bounce}
objects:
  - {type: ball, name: quick, at: [-9.5, 0], velocity: [5, 0]}
  - {type: ball, name: chilled}
  - {type: ice}
  - {type: ball, name: second, at: [0, 50]}
  - {type: ball, name: first, at: [0, 59.5], velocity: [0, -5]}
  - {type: ice, at: [0, 50]}
expect:
  - {object: quick, at: [-6.5, 0], velocity: [-3, 0]}
  - {object: chilled, at: [3, 0], velocity: [4, 0]}
  - {object: first, at: [0, 56.5], velocity: [0, 3]}
  - {object: second, at: [0, 47], velocity: [0, -4]}

# Chilled in tick 1 at x = 4, it goes on at 2, and meets the wall at x = 9 half way through tick 4.
name: A slowed ball keeps its whole velocity
ticks: 5
types:
  ball: {shape: {circle: 1}}
  ice: {shape: {circle: 1}}
  wall: {shape: {box: [2, 20]}, props: {mass: 0}}
rules:
  - {between: [ice, ball], use: damage, with: {amount: 0, kind: cold, max-hits: 1}}
  - {for: ball, use: status, with: {kinds: cold, ticks: 100, slow: 0.5}}
  - {between: [ball, wall], use: bounce}
objects: [{type: ball, name: puck, velocity: [4, 0]}, {type: ice}, {type: wall, at: [11, 0]}]
expect:
  - {tick: 3, object: puck, at: [8, 0]}
  - {object: puck, velocity: [-4, 0]}

# A bat at 2 sends a still ball off at 4, and passes through a wall that is immovable too.
name: The immovable keeps its course
ticks: 10
types: {ball: {shape: {circle: 1}}, bat: {shape: {box: [2, 8]}, props: {mass: 0}}}
rules:
  - {between: [any, bat], use: bounce}
objects:
  - {type: bat, name: swung, velocity: [2, 0]}
  - {type: ball, name: struck, at: [3, 0]}
  - {type: bat, name: wall, at: [10, 6]}
expect:
  - {object: swung, at: [20, 0], velocity: [2, 0]}
  - {object: struck, at: [41, 0], velocity: [4, 0]}
  - {object: wall, at: [10, 6]}

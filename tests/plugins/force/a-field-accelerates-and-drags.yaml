# Falling: 0.5 x (1 + 2 + 3 + 4) = 5. Dragged: 8 + 4 + 2 + 1. Thrown: 3 a tick from birth.
name: A field accelerates and drags
ticks: 4
types: {stone: {shape: {circle: 1}}, boat: {shape: {circle: 1}}, dart: {shape: {circle: 1}}}
rules:
  - {for: stone, use: force, with: {along: [0, 0.5]}}
  - {for: boat, use: force, with: {drag: 0.5}}
  - {for: dart, use: force, with: {along: [3, 0], once: true}}
objects:
  - {type: stone, name: falling}
  - {type: stone, name: fixed, props: {mass: 0}}
  - {type: boat, name: dragged, velocity: [16, 0]}
  - {type: dart, name: thrown}
expect:
  - {object: falling, at: [0, 5], velocity: [0, 2]}
  - {object: fixed, at: [0, 0]}
  - {object: dragged, at: [15, 0], velocity: [1, 0]}
  - {object: thrown, at: [12, 0], velocity: [3, 0]}

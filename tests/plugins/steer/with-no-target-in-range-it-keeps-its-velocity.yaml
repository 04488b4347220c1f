# The range is to the hero's outline, which is 20 away after 5 ticks.
name: With no target in range it keeps its velocity
ticks: 6
types: {bat: {shape: {circle: 1}}, hero: {shape: {circle: 5}}}
rules:
  - {for: bat, use: steer, with: {toward: hero, range: 20}}
objects: [{type: hero, at: [40, 0]}, {type: bat, name: hunter, velocity: [3, 0]}]
expect:
  - {tick: 5, object: hunter, at: [15, 0], velocity: [3, 0]}
  - {object: hunter, at: [16, 0], velocity: [1, 0]}

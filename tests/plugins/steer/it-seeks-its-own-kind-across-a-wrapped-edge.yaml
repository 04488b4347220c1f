name: It seeks its own kind across a wrapped edge
ticks: 5
world: {size: [100, 100], edges: wrap}
types: {bat: {shape: {circle: 1}}}
rules:
  - {for: bat, use: steer, with: {toward: bat}}
objects: [{type: bat, name: one, at: [10, 50]}, {type: bat, name: two, at: [90, 50]}]
expect:
  - {object: one, at: [5, 50]}
  - {object: two, at: [95, 50]}

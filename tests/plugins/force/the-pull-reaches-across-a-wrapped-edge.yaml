name: The pull reaches across a wrapped edge
ticks: 1
world: {size: [100, 100], edges: wrap}
types: {magnet: {shape: {circle: 1}}, nail: {shape: {circle: 1}}}
rules:
  - {between: [magnet, nail], within: 20, use: force, with: {pull: 1}}
objects: [{type: magnet, at: [5, 50]}, {type: nail, name: pulled, at: [95, 50]}]
expect:
  - {object: pulled, velocity: [1, 0]}

# The rock is far too large for its wrapped world, so the run must stop before a query tours it.
world: {size: [800, 500], edges: wrap}
types:
  rock: {shape: {polygon: [[0, 0], [0.6, 0.8], [-1, 0.6], [-0.6, -0.4], [0.8, -0.5]]}, scale: 1e6}
  gun: {shape: {circle: 1}}
  shot: {shape: {circle: 1}}
rules: [{for: gun, use: emit, with: {spawn: shot, aim: rock, every: 1, speed: 8}}]
objects: [{type: gun}, {type: rock, at: [238, 130]}]

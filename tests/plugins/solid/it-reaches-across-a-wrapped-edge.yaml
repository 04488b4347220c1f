ticks: 10
world: {size: [100, 100], edges: wrap}
types:
  wall: {shape: {box: [10, 100]}}
  hero: {shape: {box: [10, 10]}}
rules:
  - {between: [hero, [wall, hero]], use: solid}
objects:
  - {type: wall, at: [7, 50]}
  - {type: hero, name: first, at: [80, 90], velocity: [4, 3]}
  - {type: hero, name: second, at: [65, 90], velocity: [4, 3]}
expect:
  - {object: first, at: [97, 20]}
  - {object: second, at: [87, 20]}

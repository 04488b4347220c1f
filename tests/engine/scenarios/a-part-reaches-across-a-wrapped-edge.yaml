# Each orb's arc lies beyond one edge, and then its holder crosses that edge too.
ticks: 2
world: {size: [100, 100], edges: wrap}
types:
  holder: {shape: {circle: 1}}
  orb:    {shape: {circle: 1}, orbit: 180}
  coin:   {shape: {circle: 1}}
rules:
  - {between: [orb, coin], use: damage}
objects:
  - {type: holder, name: east, at: [97, 30]}
  - {type: holder, name: south, at: [30, 97], angle: 90}
  - {type: holder, name: west, at: [3, 70], angle: 180}
  - {type: holder, name: north, at: [70, 3], angle: 270}
  - {type: orb, name: east-orb, parent: east, at: [0, -10]}
  - {type: orb, name: south-orb, parent: south, at: [0, -10]}
  - {type: orb, name: west-orb, parent: west, at: [0, -10]}
  - {type: orb, name: north-orb, parent: north, at: [0, -10]}
  - {type: coin, at: [7, 30]}
  - {type: coin, at: [30, 7]}
  - {type: coin, at: [93, 70]}
  - {type: coin, at: [70, 93]}
script:
  - {tick: 2, set: east, velocity: [6, 0]}
  - {tick: 2, set: south, velocity: [0, 6]}
  - {tick: 2, set: west, velocity: [-6, 0]}
  - {tick: 2, set: north, velocity: [0, -6]}
expect:
  - {tick: 1, count: coin, is: 0}
  - {object: east-orb, at: [3, 20]}
  - {object: south-orb, at: [40, 3]}
  - {object: west-orb, at: [97, 80]}
  - {object: north-orb, at: [60, 97]}

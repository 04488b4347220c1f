name: A plugin in C++ runs
ticks: 2
types:
  bomb:  {shape: {circle: 1}, lifetime: 1}
  crate: {shape: {circle: 1}, health: 10}
rules:
  - {for: bomb, use: splash}
objects:
  - {type: bomb}
  - {type: crate, name: far, at: [9, 0]}
  - {type: crate, name: middle, at: [0, 7]}
  - {type: crate, name: near, at: [-4, 0]}
expect:
  - {object: near, health: 3}
  - {object: middle, health: 6}
  - {object: far, health: 10}

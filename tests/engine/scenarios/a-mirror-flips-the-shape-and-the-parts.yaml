# The hook's circle is on the right. Mirrored it is on the left, and so is the orb, which then goes
# round the other way.
ticks: 2
types:
  hook: {shape: [{circle: 1, offset: [5, 0]}]}
  orb:  {shape: {circle: 1}}
  coin: {shape: {circle: 1}}
rules:
  - {between: [[hook, orb], coin], use: damage}
objects:
  - {type: hook, name: fisher}
  - {type: orb, name: float, parent: fisher, at: [0, -20], orbit: 90}
  - {type: coin, name: left, at: [-5, 0]}
  - {type: coin, name: lower-left, at: [-14, 14]}
  - {type: coin, name: lower-right, at: [14, 14]}
script:
  - {tick: 2, set: fisher, mirror: true}
expect:
  - {tick: 1, object: left, alive: true}
  - {tick: 1, object: float, at: [20, 0]}
  - {object: left, alive: false}
  - {object: float, at: [0, 20]}
  - {object: lower-left, alive: false}
  - {object: lower-right, alive: true}

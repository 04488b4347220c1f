# Between walls 8 apart, at 1024 a tick, it would bounce 128 times. The 64th is at the left wall.
ticks: 2
world: {size: [10, 10], edges: bounce}
types:
  ball: {shape: {circle: 1}}
objects:
  - {type: ball, name: trapped, at: [1, 5], velocity: [1024, 0]}
expect:
  - {tick: 1, events: deflect, is: 64}
  - {tick: 1, object: trapped, at: [1, 5], velocity: [1024, 0]}
  - {tick: 2, events: deflect, is: 128}

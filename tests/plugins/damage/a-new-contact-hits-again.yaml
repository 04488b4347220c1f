name: A new contact hits again
ticks: 8
types: {spike: {shape: {circle: 1}}, ogre: {shape: {circle: 1}, health: 10}}
rules:
  - {between: [spike, ogre], use: damage}
objects: [{type: ogre, name: target}, {type: spike}]
script:
  - {tick: 3, set: target, at: [50, 0]}
  - {tick: 5, set: target, at: [0, 0]}
expect:
  - {tick: 4, object: target, health: 9}
  - {tick: 5, object: target, health: 8}
  - {object: target, health: 8}

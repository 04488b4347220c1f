# It lands in tick 1, so there is no second try.
name: A hit of 0 lands
ticks: 5
types: {feather: {shape: {circle: 1}}, ogre: {shape: {circle: 1}}}
rules:
  - {between: [feather, ogre], use: damage, with: {amount: 0}}
objects: [{type: ogre, name: target}, {type: feather}]
expect:
  - {object: target, health: 1}
  - {events: hit, is: 1}

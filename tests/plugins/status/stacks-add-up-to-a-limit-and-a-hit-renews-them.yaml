# Darts in ticks 1, 2 and 3 give 1, 2 and 2 stacks. They bite in tick 2 for 1, and in 3 to 6 for 2.
# A dart in tick 9 starts again from one stack: ticks 10 to 12.
name: Stacks add up to a limit and a hit renews them
ticks: 15
types: {dart: {shape: {circle: 1}}, ogre: {shape: {circle: 1}, health: 20}}
rules:
  - {between: [dart, ogre], use: damage, with: {amount: 0, kind: venom, max-hits: 1}}
  - {for: ogre, use: status, with: {kinds: venom, ticks: 3, damage: 1, stacks: 2}}
objects: [{type: ogre, name: target}]
script:
  - {tick: 1, every: 1, times: 3, spawn: {type: dart}}
  - {tick: 9, spawn: {type: dart}}
expect:
  - {tick: 3, object: target, health: 17}
  - {tick: 9, object: target, health: 11}
  - {object: target, health: 8}

# The dart strikes in tick 1 and its owner dies in tick 2. Poison bites in ticks 3, 5 and 7.
name: Poison outlasts its source and keeps the credit
ticks: 12
types: {archer: {shape: {circle: 1}}, dart: {shape: {circle: 1}}, ogre: {shape: {circle: 1}}}
rules:
  - {between: [dart, ogre], use: damage, with: {amount: 0, kind: venom, max-hits: 1}}
  - {for: ogre, use: status, with: {kinds: venom, kind: venom, ticks: 6, every: 2, damage: 2}}
  - {for: ogre, use: tally, with: {by: name}}
objects:
  - {type: archer, name: robin, lifetime: 2}
  - {type: dart, owner: robin}
  - {type: dart, owner: robin, at: [50, 0]}
  - {type: ogre, name: strong, health: 10}
  - {type: ogre, name: weak, health: 3, at: [50, 0]}
expect:
  - {tick: 2, object: strong, health: 10}
  - {tick: 3, object: strong, health: 8}
  - {tick: 5, object: weak, alive: false}
  - {object: strong, health: 4}
  - {counter: score.robin, is: 1}

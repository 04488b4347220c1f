# The first is hit in ticks 1, 6 and 11, though it steps out for tick 2. The second arrives in
# tick 3, and is hit in 3 and 8.
name: Every is kept for each target and across a parting
ticks: 12
types: {fire: {shape: {circle: 1}}, ogre: {shape: {circle: 1}, health: 10}}
rules:
  - {between: [fire, ogre], use: damage, with: {every: 5}}
objects: [{type: fire}, {type: ogre, name: first}, {type: ogre, name: second, at: [50, 0]}]
script:
  - {tick: 2, set: first, at: [90, 0]}
  - {tick: 3, set: ogre, at: [0, 0]}
expect:
  - {tick: 3, object: second, health: 9}
  - {tick: 5, object: first, health: 9}
  - {tick: 6, object: first, health: 8}
  - {tick: 7, object: second, health: 9}
  - {object: first, health: 7}
  - {object: second, health: 8}

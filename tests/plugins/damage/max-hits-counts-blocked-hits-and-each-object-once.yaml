# The saw is blocked by the statue, meets it again for nothing, and is spent on the ogre.
name: Max-hits counts blocked hits and each object once
ticks: 6
types:
  saw: {shape: {circle: 1}}
  statue: {shape: {circle: 1}}
  ogre: {shape: {circle: 1}, health: 10}
rules:
  - {between: [saw, [statue, ogre]], use: damage, with: {max-hits: 2}}
  - {for: statue, use: immunity}
objects: [{type: saw, name: blade}, {type: statue}, {type: ogre, name: target, at: [50, 0]}]
script:
  - {tick: 2, set: blade, at: [20, 0]}
  - {tick: 3, set: blade, at: [0, 0]}
  - {tick: 5, set: blade, at: [50, 0]}
expect:
  - {tick: 4, object: blade, alive: true}
  - {tick: 5, object: blade, alive: false}
  - {object: target, health: 9}
  - {events: blocked, is: 1}
  - {events: death, where: {cause: spent}, is: 1}

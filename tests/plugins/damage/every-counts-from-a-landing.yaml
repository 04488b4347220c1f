# Ticks 1 and 2 are blocked. Hits land in 3 and 7.
name: Every counts from a landing
ticks: 10
types: {fire: {shape: {circle: 1}}, ogre: {shape: {circle: 1}, health: 10}}
rules:
  - {between: [fire, ogre], use: damage, with: {every: 4}}
  - {for: ogre, use: immunity, with: {first: 2}}
objects: [{type: fire}, {type: ogre, name: target}]
expect:
  - {tick: 6, object: target, health: 9}
  - {tick: 7, object: target, health: 8}
  - {events: hit, is: 2}
  - {events: blocked, is: 2}

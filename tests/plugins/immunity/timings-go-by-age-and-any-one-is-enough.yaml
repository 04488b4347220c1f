# Spawned for tick 4, it is immune at ages 1 and 2 by first, and 1, 4 and 7 by the cycle. So hits
# land at ages 3, 5 and 6, which are ticks 6, 8 and 9.
name: Timings go by age and any one is enough
ticks: 10
types: {fire: {shape: {circle: 1}}, ship: {shape: {circle: 1}, health: 10}}
rules:
  - {between: [fire, ship], use: damage, with: {every: 1}}
  - {for: ship, use: immunity, with: {first: 2, cycle: [1, 2]}}
objects: [{type: fire}]
script:
  - {tick: 4, spawn: {type: ship, name: hero}}
expect:
  - {tick: 5, object: hero, health: 10}
  - {tick: 6, object: hero, health: 9}
  - {tick: 7, object: hero, health: 9}
  - {object: hero, health: 7}

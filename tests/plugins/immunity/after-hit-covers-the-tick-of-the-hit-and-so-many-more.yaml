# Two fires burn on every tick. One hit lands in each of ticks 1, 5 and 9.
name: After-hit covers the tick of the hit and so many more
ticks: 9
types: {fire: {shape: {circle: 1}}, ship: {shape: {circle: 1}, health: 10}}
rules:
  - {between: [fire, ship], use: damage, with: {every: 1}}
  - {for: ship, use: immunity, with: {after-hit: 3}}
objects: [{type: ship, name: hero}, {type: fire}, {type: fire}]
expect:
  - {tick: 4, object: hero, health: 9}
  - {tick: 5, object: hero, health: 8}
  - {object: hero, health: 7}
  - {events: blocked, is: 15}

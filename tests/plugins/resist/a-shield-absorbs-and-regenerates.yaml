# Hits of 4 in ticks 1 and 2 empty a shield of 5 and take 3. It rests for ticks 3 and 4.
name: A shield absorbs and regenerates
ticks: 8
types: {shot: {shape: {circle: 1}}, ship: {shape: {circle: 1}, health: 10}}
rules:
  - {between: [shot, ship], use: damage, with: {amount: 4, max-hits: 1}}
  - {for: ship, use: resist, with: {shield: 5, regen: 2, delay: 2}}
objects: [{type: ship, name: hero}, {type: shot}]
script:
  - {tick: 2, spawn: {type: shot}}
expect:
  - {tick: 1, object: hero, health: 10, props: {shield: 1}}
  - {tick: 2, object: hero, health: 7, props: {shield: 0}}
  - {tick: 4, object: hero, props: {shield: 0}}
  - {tick: 5, object: hero, props: {shield: 2}}
  - {object: hero, health: 7, props: {shield: 5}}

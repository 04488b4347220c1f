name: Only a matching hit of more than 0 starts after-hit
ticks: 1
types: {foe: {shape: {circle: 1}}, ship: {shape: {circle: 1}, health: 20}}
rules:
  - {between: [foe, ship], use: damage, with: {amount: 0, kind: fire}}
  - {between: [foe, ship], use: damage, with: {amount: 1, kind: ice}}
  - {between: [foe, ship], use: damage, with: {amount: 2, kind: fire}}
  - {between: [foe, ship], use: damage, with: {amount: 4, kind: fire}}
  - {between: [foe, ship], use: damage, with: {amount: 8, kind: ice}}
  - {for: ship, use: immunity, with: {after-hit: 3, kinds: fire}}
objects: [{type: ship, name: hero}, {type: foe}]
expect:
  - {object: hero, health: 9}   # all but the 4

# Cut: (10 - 4) x 0.5 = 3. Scratch: 3 - 4, so 0. Fire: 5 x 2 = 10. Ice is not resisted: 1.
name: Armour comes before the factor
ticks: 1
types: {foe: {shape: {circle: 1}}, knight: {shape: {circle: 1}, health: 20, props: {plate: 4}}}
rules:
  - {between: [foe, knight], use: damage, with: {amount: 10, kind: cut}}
  - {between: [foe, knight], use: damage, with: {amount: 3, kind: cut}}
  - {between: [foe, knight], use: damage, with: {amount: 5, kind: fire}}
  - {between: [foe, knight], use: damage, with: {amount: 1, kind: ice}}
  - {for: knight, use: resist, with: {kinds: cut, armour: plate, factor: 0.5}}
  - {for: knight, use: resist, with: {kinds: fire, factor: 2}}
objects: [{type: knight, name: hero}, {type: foe}]
expect:
  - {object: hero, health: 6}
  - {events: hit, is: 4}

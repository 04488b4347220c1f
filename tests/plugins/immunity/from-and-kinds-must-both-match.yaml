# Of the four hits, of 1, 2, 4 and 8, only the dragon's fire is blocked.
name: From and kinds must both match
ticks: 1
types:
  knight: {shape: {circle: 1}, health: 20}
  dragon: {shape: {circle: 1}}
  torch: {shape: {circle: 1}}
rules:
  - {between: [dragon, knight], use: damage, with: {amount: 1, kind: fire}}
  - {between: [dragon, knight], use: damage, with: {amount: 2, kind: bite}}
  - {between: [torch, knight], use: damage, with: {amount: 4, kind: fire}}
  - {between: [torch, knight], use: damage, with: {amount: 8, kind: smoke}}
  - {for: knight, use: immunity, with: {from: dragon, kinds: [fire, smoke]}}
objects: [{type: knight, name: hero}, {type: dragon}, {type: torch}]
expect:
  - {object: hero, health: 6}

name: A blocked hit costs the shield nothing and an infinite one passes
ticks: 3
types: {shot: {shape: {circle: 1}}, star: {shape: {circle: 1}}, ship: {shape: {circle: 1}}}
rules:
  - {between: [shot, ship], use: damage, with: {amount: 4}}
  - {between: [star, ship], use: sun}
  - {for: ship, use: resist, with: {shield: 5, factor: 0.5}}
  - {for: ship, use: immunity, with: {first: 9}}
objects: [{type: ship, name: hero}, {type: shot}]
script:
  - {tick: 3, spawn: {type: star}}
expect:
  - {tick: 2, object: hero, alive: true, props: {shield: 5}}
  - {object: hero, alive: false}

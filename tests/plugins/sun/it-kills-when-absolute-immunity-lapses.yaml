name: It kills when absolute immunity lapses
ticks: 4
types: {star: {shape: {circle: 1}}, ship: {shape: {circle: 1}}}
rules:
  - {between: [star, ship], use: sun}
  - {for: ship, use: immunity, with: {first: 3, absolute: true}}
objects: [{type: star}, {type: ship, name: hero}]
expect:
  - {tick: 3, object: hero, alive: true}
  - {events: death, where: {cause: damage, kind: sun}, is: 1}

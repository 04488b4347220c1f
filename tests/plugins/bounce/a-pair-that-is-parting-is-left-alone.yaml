name: A pair that is parting is left alone
ticks: 1
types: {ball: {shape: {circle: 1}}}
rules:
  - {between: [ball, ball], use: bounce}
objects: [{type: ball, name: a}, {type: ball, name: b, at: [1, 0], velocity: [0.25, 0]}]
expect:
  - {object: a, velocity: [0, 0]}
  - {object: b, velocity: [0.25, 0]}
  - {events: deflect, is: 0}

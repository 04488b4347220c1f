name: A frozen ball is a wall
ticks: 3
types: {ball: {shape: {circle: 1}}, ice: {shape: {circle: 0}}}
rules:
  - {for: ball, use: status, with: {kinds: cold, ticks: 100, slow: 1}}
  - {between: [ice, ball], use: damage, with: {amount: 0, kind: cold, max-hits: 1}}
  - {between: [ball, ball], use: bounce}
objects:
  - {type: ball, name: quick, at: [-9.5, 0], velocity: [5, 0]}
  - {type: ball, name: frozen}
  - {type: ice}
expect:
  - {object: quick, at: [-9.5, 0], velocity: [-5, 0]}
  - {object: frozen, at: [0, 0], velocity: [0, 0]}

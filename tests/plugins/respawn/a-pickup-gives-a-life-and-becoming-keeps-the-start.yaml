name: A pickup gives a life and becoming keeps the start
ticks: 6
types:
  small: {shape: {circle: 1}, tags: [hero]}
  big: {shape: {circle: 1}, tags: [hero]}
  mushroom: {shape: {circle: 1}}
rules:
  - {for: hero, use: respawn, with: {lives: 1, counter: men}}
  - {between: [mushroom, small], use: become, with: {into: big}}
  - {between: [mushroom, small], use: modify, with: {set: {lives: 3}, uses: 1}}
objects: [{type: small, name: player, velocity: [5, 0]}, {type: mushroom, at: [5, 0]}]
script:
  - {tick: 5, kill: player}
expect:
  - {tick: 4, count: big, is: 1}
  - {tick: 4, counter: men, is: 3}
  - {count: small, is: 1}
  - {object: player, at: [5, 0]}
  - {counter: men, is: 2}

# The shot passes through the gate, bounces at the edge and passes through it again: two contacts.
# It never leaves the fog, so that is one, though its path changed.
ticks: 1
world: {size: [100, 100], edges: bounce}
types:
  shot: {shape: {circle: 1}}
  gate: {shape: {box: [2, 20]}, health: 9}
  fog:  {shape: {box: [80, 20]}, health: 9}
rules:
  - {between: [shot, [gate, fog]], use: damage}
objects:
  - {type: shot, at: [80, 50], velocity: [38, 0]}
  - {type: gate, name: crossed, at: [90, 50]}
  - {type: fog, name: around, at: [80, 50]}
expect:
  - {object: crossed, health: 7}
  - {object: around, health: 8}
  - {events: begin, is: 3}
  - {events: end, is: 1}

# Two shots lie on both ships. One pair is a shot and its owner, and two have the weak ship in them.
# Red's guard lets its own shot through, and blocks the other.
ticks: 1
types:
  ship: {shape: {circle: 4}, health: 10}
  shot: {shape: {circle: 1}}
rules:
  - {between: [shot, ship], use: tally, with: {counter: own}, if: {owner: true}}
  - {between: [shot, ship], use: tally, with: {counter: wounded}, if: {health: {max: 5}, of: second}}
  - {between: [shot, ship], use: damage, with: {amount: 0.5}}
  - {for: ship, use: immunity, if: [{owner: false}, {health: {min: 6}}]}
objects:
  - {type: ship, name: red}
  - {type: ship, name: weak, health: 4}
  - {type: shot, owner: red}
  - {type: shot}
expect:
  - {counter: own, is: 1}
  - {counter: wounded, is: 2}
  - {object: red, health: 9.5}
  - {object: weak, health: 3}

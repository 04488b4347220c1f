# One hit under each of two rules spends nothing. The second under one rule does.
name: Max-hits is counted for each rule
ticks: 3
types:
  saw: {shape: {circle: 1}}
  oak: {shape: {circle: 1}, health: 5}
  elm: {shape: {circle: 1}, health: 5}
rules:
  - {between: [saw, oak], use: damage, with: {max-hits: 2}}
  - {between: [saw, elm], use: damage, with: {max-hits: 2}}
objects: [{type: saw, name: blade}, {type: oak}, {type: elm}]
script:
  - {tick: 3, spawn: {type: elm}}
expect:
  - {tick: 2, object: blade, alive: true}
  - {object: blade, alive: false}
  - {events: hit, is: 3}

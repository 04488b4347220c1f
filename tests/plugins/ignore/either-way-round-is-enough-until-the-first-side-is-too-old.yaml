# The calf has the higher id and is owned, so only the second way round holds, and for 3 ticks.
name: Either way round is enough until the first side is too old
ticks: 4
types: {cow: {shape: {circle: 1}}}
rules:
  - {between: [cow, cow], use: tally}
  - {between: [cow, cow], use: ignore, with: {if: owner, first: 3}}
objects: [{type: cow, name: mother}, {type: cow, owner: mother}]
expect:
  - {tick: 3, counter: score, is: 0}
  - {tick: 4, counter: score, is: 1}

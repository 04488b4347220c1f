# The gun and its shots are gone before the second tank dies, and still get the credit.
types:
  gun: {shape: {circle: 1}, lifetime: 3}
  shot: {shape: {circle: 1}}
  tank: {shape: {circle: 2}}
  fly: {shape: {circle: 1}, lifetime: 2}
rules:
  - {for: gun, use: emit, with: {spawn: shot, speed: 10}}
  - {between: [shot, tank], use: damage, with: {max-hits: 1}}
objects:
  - {type: gun}
  - {type: fly, at: [0, 50]}
  - {type: tank, at: [100, 0], grid: {columns: 3, step: [100, 0]}}
until:
  - {events: death, where: {type: tank, credit: fly}, is: 1, outcome: wrong}
  - all:
      - {events: death, where: {type: tank, credit: gun}, is: 2}
      - {events: death, where: {cause: spent, agent: tank}, is: 2}
    outcome: won
expect:
  - {outcome: won}
  - {count: tank, is: 1}

# The three fall ill at the start and at the ends of ticks 1 and 2. Each is ill for 4 whole ticks.
name: Infection spreads a step a tick and passes
ticks: 7
types:
  well: {shape: {circle: 1}}
  ill: {shape: {circle: 1}, health: 3}
  immune: {shape: {circle: 1}}
rules:
  - {between: [ill, well], use: become, with: {into: ill}}
  - {for: ill, use: become, with: {into: immune, after: 4}}
objects:
  - {type: ill}
  - {type: well, at: [2, 0]}
  - {type: well, name: last, at: [4, 0], props: {years: 30}}
expect:
  - {tick: 1, count: ill, is: 2}
  - {tick: 2, object: last, health: 3, at: [4, 0], props: {years: 30}}
  - {tick: 4, count: ill, is: 3}
  - {tick: 5, count: immune, is: 1}
  - {tick: 7, count: immune, is: 3}

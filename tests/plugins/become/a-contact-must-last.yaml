# The egg that stays hatches in tick 4. The one that steps out for tick 3 starts again from tick 4.
name: A contact must last
ticks: 7
types: {hen: {shape: {circle: 1}}, egg: {shape: {circle: 1}}, chick: {shape: {circle: 1}}}
rules:
  - {between: [hen, egg], use: become, with: {into: chick, after: 3}}
objects: [{type: hen}, {type: egg}, {type: egg, name: stray}]
script:
  - {tick: 3, set: stray, at: [50, 0]}
  - {tick: 4, set: stray, at: [0, 0]}
expect:
  - {tick: 3, count: chick, is: 0}
  - {tick: 4, count: chick, is: 1}
  - {tick: 6, count: chick, is: 1}
  - {tick: 7, count: chick, is: 2}

# Of the 10 pairs among five, only the two reds are refused.
name: Objects with no team are not teammates
ticks: 1
types: {man: {shape: {circle: 1}}}
rules:
  - {between: [man, man], use: tally}
  - {between: [man, man], use: ignore, with: {if: team}}
objects:
  - {type: man}
  - {type: man}
  - {type: man, team: red}
  - {type: man, team: red}
  - {type: man, team: blue}
expect:
  - {counter: score, is: 9}

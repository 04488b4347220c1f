name: An end by death counts
ticks: 2
types: {ball: {shape: {circle: 1}}}
rules:
  - {between: [ball, ball], use: tally, with: {when: end}}
objects: [{type: ball}, {type: ball, lifetime: 2}]
expect:
  - {tick: 1, counter: score, is: 0}
  - {tick: 2, counter: score, is: 1}

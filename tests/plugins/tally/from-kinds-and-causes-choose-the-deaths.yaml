name: From, kinds and causes choose the deaths
ticks: 1
types:
  ant: {shape: {circle: 1}, props: {worth: 5}}
  boot: {shape: {circle: 1}}
  match: {shape: {circle: 1}}
rules:
  - {between: [boot, ant], use: damage}
  - {between: [match, ant], use: damage, with: {kind: fire}}
  - {for: ant, use: tally, with: {counter: all, add: worth}}
  - {for: ant, use: tally, with: {counter: slain, causes: damage}}
  - {for: ant, use: tally, with: {counter: trodden, from: boot}}
  - {for: ant, use: tally, with: {counter: burnt, kinds: fire}}
objects:
  - {type: ant, grid: {columns: 2, rows: 1, step: [1, 0]}}
  - {type: ant, at: [50, 0]}
  - {type: ant, at: [90, 0], lifetime: 1, props: {worth: 100}}
  - {type: boot}
  - {type: match, at: [50, 0]}
expect:
  - {counter: all, is: 115}
  - {counter: slain, is: 3}
  - {counter: trodden, is: 2}
  - {counter: burnt, is: 1}

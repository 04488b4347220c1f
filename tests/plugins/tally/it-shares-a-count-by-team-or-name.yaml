# Ann's shot kills two after she has died, and Bob's one. A fourth expires, which is nobody's doing.
name: It shares a count by team or name
ticks: 1
types:
  man: {shape: {circle: 1}}
  shot: {shape: {circle: 1}}
  ant: {shape: {circle: 1}, team: hill}
rules:
  - {between: [shot, ant], use: damage}
  - {for: ant, use: tally, with: {counter: kills, by: name}}
  - {for: ant, use: tally, with: {by: team, add: 10}}
  - {for: ant, use: tally, with: {counter: losses, by: own-team}}
  - {for: man, use: tally, with: {counter: deaths, by: own-name}}
  - {between: [shot, ant], use: tally, with: {counter: touches, by: name}}
objects:
  - {type: man, name: ann, team: red}
  - {type: man, name: bob, team: blue}
  - {type: shot, owner: ann}
  - {type: shot, owner: bob, at: [50, 0]}
  - {type: ant, grid: {columns: 2, rows: 1, step: [1, 0]}}
  - {type: ant, at: [50, 0]}
  - {type: ant, at: [90, 0], lifetime: 1}
script:
  - {tick: 1, kill: ann}
expect:
  - {counter: kills, is: 4}
  - {counter: kills.ann, is: 2}
  - {counter: kills.bob, is: 1}
  - {counter: score.red, is: 20}
  - {counter: score.blue, is: 10}
  - {counter: losses.hill, is: 4}
  - {counter: deaths.ann, is: 1}
  - {counter: touches.ann, is: 2}

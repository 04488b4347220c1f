# The runner dies before any flag is up, and then after it has raised two.
ticks: 20
types:
  hero:   {shape: {circle: 1}}
  flag:   {shape: {circle: 1}}
  raised: {shape: {circle: 1}, ghost: true}
rules:
  - {between: [hero, flag], use: become, with: {into: raised}}
  - {for: hero, use: respawn, with: {at: raised}}
objects:
  - {type: hero, name: runner, team: red, velocity: [10, 0]}
  - {type: flag, at: [60, 0], team: red}
  - {type: flag, at: [30, 0]}
script:
  - {tick: 2, kill: runner}
  - {tick: 12, spawn: {type: raised, at: [0, 500], team: blue}}
  - {tick: 15, kill: runner}
expect:
  - {tick: 3, object: runner, at: [10, 0]}
  - {tick: 16, object: runner, at: [70, 0]}

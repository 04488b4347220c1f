# The first gate refuses only teammates. The second refuses each of 400 dots with a chance of a half,
# drawn once for the pair, so no more get through later: 200, within three standard deviations.
ticks: 5
types:
  gate:  {shape: {circle: 4}, team: red}
  sieve: {shape: {circle: 4}}
  ship:  {shape: {circle: 1}}
  dot:   {shape: {circle: 0}}
rules:
  - {between: [gate, ship], use: ignore, if: {team: same}}
  - {between: [gate, ship], use: tally, with: {counter: ships}}
  - {between: [sieve, dot], use: ignore, chance: 0.5}
  - {between: [sieve, dot], use: tally, with: {counter: dots}}
objects:
  - {type: gate}
  - {type: sieve}
  - {type: ship, team: red}
  - {type: ship, team: blue}
  - {type: dot, grid: {columns: 400, rows: 1, step: [0, 0]}}
expect:
  - {counter: ships, is: 1}
  - {tick: 1, counter: dots, is: {min: 170, max: 230}}
  - {counter: dots, is: {min: 170, max: 230}}
  - {events: end, is: 0}

# Of 100 meetings about half are refused, each for all 5 of its ticks or for none.
ticks: 2000
world: {size: [20, 20], edges: wrap}
types:
  dart: {shape: {circle: 1}}
  post: {shape: {circle: 1}}
rules:
  - {between: [dart, post], use: tally, with: {counter: begun}}
  - {between: [dart, post], use: tally, with: {counter: ticks, when: tick}}
  - {between: [dart, post], use: ignore, chance: 0.5}
objects:
  - {type: dart, at: [2.5, 10], velocity: [1, 0]}
  - {type: post, at: [12, 10]}
until: {when: "tick == 2000 and counter.ticks == 5 * counter.begun", outcome: whole}
expect:
  - {counter: begun, is: {min: 30, max: 70}}
  - {outcome: whole}

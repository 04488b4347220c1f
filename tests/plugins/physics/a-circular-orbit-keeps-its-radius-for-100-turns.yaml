# GM = 100 and r = 100, so v = 1 and a turn takes 628.3 ticks. A gap of 99 - 2 from the sun is 1%
# too near, and a gap above 101 - 2 is 1% too far.
name: A circular orbit keeps its radius for 100 turns
ticks: 62832
types: {sun: {shape: {circle: 1}}, planet: {shape: {circle: 1}}}
rules:
  - {between: [sun, planet], within: 99, use: force, with: {pull: 100, falloff: inverse-square}}
  - {between: [sun, planet], within: 99, use: tally, with: {counter: too-far, when: end}}
  - {between: [sun, planet], within: 97, use: tally, with: {counter: too-near}}
objects: [{type: sun}, {type: planet, at: [100, 0], velocity: [0, 1]}]
expect:
  - {events: begin, is: 1}
  - {counter: too-far, is: 0}
  - {counter: too-near, is: 0}

# In tick 2 the script puts the walker just outside, where it comes straight back: it had parted, so
# the contact ends and begins. In tick 3 the gap is under a millionth, so it continues.
ticks: 3
types:
  walker: {shape: {circle: 1}}
  post:   {shape: {circle: 1}}
rules:
  - {between: [walker, post], use: tally}
objects:
  - {type: post}
  - {type: walker, name: hero, at: [3, 0], velocity: [-1.5, 0]}
script:
  - {tick: 2, set: hero, at: [2.00001, 0]}
  - {tick: 3, set: hero, at: [2.0000005, 0]}
expect:
  - {tick: 2, events: end, is: 1}
  - {events: begin, is: 2}
  - {events: end, is: 1}

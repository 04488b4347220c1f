# At 1 a tick from x = -4.5, the gap closes at 2.5 ticks and opens at 6.5: ticks 3 to 7.
name: It counts beginnings, ticks and ends
ticks: 9
types: {ball: {shape: {circle: 1}}}
rules:
  - {between: [ball, ball], use: tally, with: {counter: begun}}
  - {between: [ball, ball], use: tally, with: {counter: lasted, when: tick, add: -0.5}}
  - {between: [ball, ball], use: tally, with: {counter: ended, when: end}}
objects: [{type: ball}, {type: ball, at: [-4.5, 0], velocity: [1, 0]}]
expect:
  - {tick: 2, counter: begun, is: 0}
  - {tick: 3, counter: lasted, is: -0.5}
  - {tick: 7, counter: ended, is: 0}
  - {tick: 8, counter: ended, is: 1}
  - {counter: begun, is: 1}
  - {counter: lasted, is: -2.5}

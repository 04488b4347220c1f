# The gap starts at 10 and closes by 2 a tick. Two rules share the nearer contact.
ticks: 5
types:
  ship: {shape: {circle: 1}}
  buoy: {shape: {circle: 1}}
rules:
  - {between: [ship, buoy], within: 7, use: tally, with: {counter: far}}
  - {between: [buoy, ship], within: 3, use: tally, with: {counter: near}}
  - {between: [ship, buoy], within: 3, use: tally, with: {counter: near}}
objects:
  - {type: ship, velocity: [2, 0]}
  - {type: buoy, at: [12, 0]}
expect:
  - {tick: 2, counter: far, is: 1}
  - {tick: 3, counter: near, is: 0}
  - {tick: 4, counter: near, is: 2}
  - {events: begin, is: 2}

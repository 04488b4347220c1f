# Each gun fires in ticks 1 and 2. Those shots expire in 5 and 6, and it fires again in 6 and 7.
name: Each gun has a cap on its living children
ticks: 7
types: {gun: {shape: {circle: 1}}, shot: {shape: {circle: 1}, lifetime: 5}}
rules:
  - {for: gun, use: emit, with: {spawn: shot, max-alive: 2}}
objects: [{type: gun}, {type: gun}]
expect:
  - {tick: 4, count: shot, is: 4}
  - {tick: 5, count: shot, is: 2}
  - {events: spawn, where: {type: shot}, is: 8}

name: A volley is cut to fit the cap
ticks: 3
types: {gun: {shape: {circle: 1}}, shot: {shape: {circle: 1}}}
rules:
  - {for: gun, use: emit, with: {spawn: shot, count: 3, max-alive: 5}}
objects: [{type: gun}]
expect:
  - {tick: 1, count: shot, is: 3}
  - {count: shot, is: 5}

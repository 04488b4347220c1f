# Held for ticks 2 to 6, it fires in 2 and 5. A tap in 7 is too soon; one in 9 is not.
name: A key fires while held and for a tap
ticks: 12
types: {gun: {shape: {circle: 1}}, shot: {shape: {circle: 1}}}
rules:
  - {for: gun, use: emit, with: {spawn: shot, key: space, every: 3}}
objects: [{type: gun}]
script:
  - {tick: 2, press: space}
  - {tick: 7, release: space}
  - {tick: 7, every: 2, times: 2, press: space}
  - {tick: 7, every: 2, times: 2, release: space}
expect:
  - {tick: 1, count: shot, is: 0}
  - {tick: 8, count: shot, is: 2}
  - {count: shot, is: 3}

# Shots come in ticks 3, 7 and 11.
name: A timer waits, reloads and runs out
ticks: 20
types: {gun: {shape: {circle: 1}, props: {rounds: 3}}, shot: {shape: {circle: 1}}}
rules:
  - {for: gun, use: emit, with: {spawn: shot, delay: 2, every: 4, ammo: rounds}}
objects: [{type: gun, name: cannon}]
expect:
  - {tick: 2, count: shot, is: 0}
  - {tick: 3, count: shot, is: 1}
  - {tick: 6, count: shot, is: 1}
  - {tick: 7, count: shot, is: 2}
  - {count: shot, is: 3}
  - {object: cannon, props: {rounds: 0}}

# The wall runs along (3, 4), so a move of (5, 0) leaves (1.8, 2.4).
ticks: 100
types:
  wall: {shape: {polygon: [[-300, -400], [300, 400], [300, -400]]}}
  hero: {shape: {circle: 4}}
rules:
  - {for: hero, use: control, with: {right: right, down: down, speed: 5}}
  - {between: [hero, wall], use: solid}
objects:
  - {type: wall, at: [5, 0]}
  - {type: hero, name: me}
script:
  - {tick: 1, press: right}
  - {tick: 51, release: right}
expect:
  - {tick: 50, object: me, at: [90, 120]}
  - {events: begin, is: 1}
  - {events: end, is: 0}
  - {events: bend, is: 1}

# Each wait is worked out at the death, when `lives` still counts the one being lost.
ticks: 12
types:
  cat: {shape: {circle: 1}, lifetime: 1, props: {luck: 2}}
rules:
  - {for: cat, use: respawn, with: {lives: "luck + 1", delay: "2 * (lives - 1)", clear: "luck / 2"}}
objects: [{type: cat}]
expect:
  - {tick: 5, events: death, is: 1}
  - {tick: 6, events: death, is: 2}
  - {tick: 8, events: death, is: 2}
  - {tick: 9, events: death, is: 3}
  - {counter: lives, is: 0}

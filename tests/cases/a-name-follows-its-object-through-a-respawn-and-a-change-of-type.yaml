# The twin is of the same types throughout, and is never counted.
ticks: 30
types:
  grub: {shape: {circle: 1}}
  moth: {shape: {circle: 1}}
  lamp: {shape: {circle: 50}}
rules:
  - {for: grub, use: become, with: {into: moth, after: 3}}
  - {for: hero, use: respawn, with: {delay: 2}}
  - {for: hero, use: tally, with: {counter: deaths}}
  - {between: [hero, lamp], use: tally, with: {counter: visits}}
objects:
  - {type: grub, name: twin}
  - {type: grub, name: hero}
  - {type: lamp}
script:
  - {tick: 10, kill: [hero, twin]}
  - {tick: 20, spawn: {type: moth, name: late}}
expect:
  - {tick: 9, count: moth, is: 2}
  - {tick: 11, count: hero, is: 0}
  - {tick: 19, count: [hero, late, twin], is: 1}
  - {count: [hero, late, moth], is: 2}
  - {counter: deaths, is: 1}
  - {counter: visits, is: 4}
  - {events: death, where: {id: [twin, late]}, is: 1}

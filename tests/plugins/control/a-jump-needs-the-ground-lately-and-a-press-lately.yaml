# The script plays the part of `solid`. The key goes down in tick 10.
name: A jump needs the ground lately, and a press lately
ticks: 20
types: {hero: {shape: {circle: 1}, props: {grounded: 0}}}
rules:
  - {for: hero, use: control, with: {jump: space, jump-speed: 6, grace: 3, buffer: 2}}
objects:
  - {type: hero, name: standing, props: {grounded: 1}}
  - {type: hero, name: just-left, props: {grounded: 1}}
  - {type: hero, name: long-gone, props: {grounded: 1}}
  - {type: hero, name: landing}
  - {type: hero, name: late}
script:
  - {tick: 7, set: long-gone, props: {grounded: 0}}
  - {tick: 8, set: just-left, props: {grounded: 0}}
  - {tick: 10, press: space}
  - {tick: 12, set: landing, props: {grounded: 1}}
  - {tick: 13, set: late, props: {grounded: 1}}
  - {tick: 15, set: standing, velocity: [0, 0]}
expect:
  - {tick: 10, object: standing, at: [0, -6]}
  - {tick: 10, object: just-left, at: [0, -6]}
  - {tick: 12, object: landing, at: [0, -6]}
  - {object: standing, at: [0, -30]}   # a key that stays down does not jump again
  - {object: long-gone, at: [0, 0]}
  - {object: late, at: [0, 0]}

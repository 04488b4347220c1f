# The key goes down in tick 20. One has then been off its ledge for 3 ticks, and one for 10.
name: It jumps from solid ground, and just after a ledge
ticks: 70
types: {hero: {shape: {box: [10, 10]}}, floor: {shape: {box: [100, 10]}}}
rules:
  - {for: hero, use: control, with: {left: a, right: d, speed: 2, jump: space}}
  - {for: hero, use: force, with: {along: [0, 0.5]}}
  - {between: [hero, floor], use: solid, with: {up: [0, -1]}}
objects:
  - {type: floor, at: [0, 10]}
  - {type: hero, name: standing, at: [-40, 0]}
  - {type: hero, name: just-off, at: [22, 0]}
  - {type: hero, name: long-off, at: [36, 0]}
script:
  - {tick: 1, press: d}
  - {tick: 20, press: space}
  - {tick: 21, release: d}
expect:
  - {tick: 20, object: just-off, velocity: [2, -7.5]}
  - {tick: 20, object: long-off, velocity: [2, {min: 4}]}
  - {tick: 34, object: standing, at: [0, -60], props: {grounded: 0}}
  - {object: standing, at: [0, 0], props: {grounded: 1}}

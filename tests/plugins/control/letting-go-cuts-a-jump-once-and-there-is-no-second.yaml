# It rises by 7 and 6. Letting go halves the speed of 6, so it goes on by 2, 1, 0 and -1.
name: Letting go cuts a jump once, and there is no second
ticks: 6
types: {hero: {shape: {circle: 1}, props: {grounded: 1}}}
rules:
  - {for: hero, use: control, with: {jump: space}}
  - {for: hero, use: force, with: {along: [0, 1]}}
objects: [{type: hero, name: me}]
script:
  - {tick: 1, press: space}
  - {tick: 2, set: me, props: {grounded: 0}}
  - {tick: 3, release: space}
  - {tick: 5, press: space}
expect:
  - {tick: 2, object: me, at: [0, -13]}
  - {object: me, at: [0, -15], velocity: [0, 1]}

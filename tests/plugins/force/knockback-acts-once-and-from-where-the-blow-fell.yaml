# The shot ends tick 1 beyond both targets, and still knocks them forward.
name: Knockback acts once and from where the blow fell
ticks: 3
types: {shot: {shape: {circle: 1}}, man: {shape: {circle: 1}}}
rules:
  - {between: [shot, man], use: force, with: {pull: -2, once: true, by-mass: true}}
objects:
  - {type: shot, velocity: [20, 0]}
  - {type: man, name: light, at: [5, 0]}
  - {type: man, name: heavy, at: [19, 0], props: {mass: 4}}
expect:
  - {object: light, at: [9, 0], velocity: [2, 0]}
  - {object: heavy, at: [20, 0], velocity: [0.5, 0]}

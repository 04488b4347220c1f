# It goes left at 1, 2, 2.5 and 2.5, and once the key is up at 1.5 and 0.5.
name: It speeds up and slows down
ticks: 9
types: {hero: {shape: {circle: 1}}}
rules:
  - for: hero
    use: control
    with: {left: a, right: d, up: w, down: s, speed: 2.5, acceleration: 1}
objects: [{type: hero, name: me}]
script:
  - {tick: 1, press: a}
  - {tick: 5, release: a}
  - {tick: 9, press: s}
  - {tick: 9, press: d}
expect:
  - {tick: 4, object: me, at: [-8, 0], velocity: [-2.5, 0]}
  - {tick: 8, object: me, at: [-10, 0], velocity: [0, 0]}
  - {object: me, velocity: [0.7071068, 0.7071068]}

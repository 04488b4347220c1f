name: The world bounds it and an axis without keys is left alone
ticks: 5
world: {size: [100, 100]}
types: {bat: {shape: {circle: 1}, props: {pace: 3}}}
rules:
  - {for: bat, use: control, with: {left: left, right: right, speed: pace}}
objects: [{type: bat, name: player, at: [8, 10], velocity: [0, 2]}]
script:
  - {tick: 1, press: left}
expect:
  - {tick: 1, object: player, at: [5, 12]}
  - {object: player, at: [1, 20]}

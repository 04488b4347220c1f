# A target 80 away crosses at 3, and a shot at 5 meets it after 20 ticks, at (80, 60). They close
# at 4, so their gap of 78 lasts 19.5 ticks.
name: It leads a moving target
ticks: 20
types: {tower: {shape: {circle: 1}}, duck: {shape: {circle: 1}}, shot: {shape: {circle: 1}}}
rules:
  - {for: tower, use: emit, with: {spawn: shot, aim: duck, lead: true, speed: 5, every: 99}}
  - {between: [shot, duck], use: damage}
objects: [{type: tower}, {type: duck, at: [80, 0], velocity: [0, 3]}]
expect:
  - {tick: 19, count: duck, is: 1}
  - {tick: 20, count: duck, is: 0}

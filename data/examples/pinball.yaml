# Pinball. Space launches a ball, and left and right work the flippers. Knock down all six targets
# with three balls. The flippers and the paddle wheel strike with the speed of their own surfaces.
name: Pinball
ticks: 36000
world: {size: [320, 520], edges: remove, sweep-turns: true}

types:
  ball:    {shape: {circle: 7}, color: "#f4f4f4"}
  held:    {shape: {circle: 7}, ghost: true, color: "#f4f4f4"}
  wall:    {shape: {box: [6, 400]}, props: &fixed {mass: 0}, color: "#44506a"}
  gate:    {shape: {box: [20, 2]}, color: "#868e96"}
  flipper:
    shape: [{circle: 7}, {polygon: [[0, -7], [52, -3], [52, 3], [0, 7]]}, {circle: 3, offset: [52, 0]}]
    props: *fixed
    color: "#74c0fc"
  bumper:  {shape: {circle: 16}, props: *fixed, color: "#ff6b6b"}
  wheel:   {shape: [{capsule: [44, 3]}], spin: 5, props: *fixed, color: "#da77f2"}
  target:  {shape: {box: [8, 24]}, props: *fixed, color: "#ffd43b"}

rules:
  - {name: tilt, for: ball, use: force, with: {along: [0, 0.09]}}
  - {name: roll, between: [ball, [wall, target, wheel]], use: bounce, with: {restitution: 0.6}}
  - {name: throw, between: [ball, flipper], use: bounce, with: {restitution: 0.3, max-speed: 12}}
  - {name: kick, between: [ball, bumper], use: bounce, with: {restitution: 1.6, max-speed: 7}}
  - {name: one-way, between: [ball, gate], use: solid, with: {only: top}}

  # The right flipper is the left one mirrored, so the same arc swings it the other way.
  - {name: left, for: flipper, if: {prop: right, is: 0}, use: control, with: {swing: left, arc: -55, turn: 11}}
  - {name: right, for: flipper, if: {prop: right, is: 1}, use: control, with: {swing: right, arc: -55, turn: 11}}

  - {name: serve, for: held, use: become, with: {into: ball, key: space}}
  - {name: launch, for: ball, use: force, with: {along: [0, "random(-9.6, -8.8)"], once: true}}
  - {name: lives, for: [held, ball], use: respawn, with: {lives: 3, counter: balls, delay: 30}}

  - {name: drop, between: [ball, target], use: damage}
  - {name: bumps, between: [ball, bumper], use: tally, with: {add: 10}}
  - {name: drops, for: target, use: tally, with: {add: 100}}

objects:
  - {type: held, name: silver, at: [303, 490]}
  - type: wall   # the cabinet, with its arch
    shape:
      polygon: [[0, 520], [0, 0], [320, 0], [320, 520], [314, 520], [314, 130], [309, 96], [295, 66],
                [274, 41], [247, 22], [215, 10], [180, 6], [130, 6], [96, 11], [66, 25], [41, 46],
                [22, 72], [10, 101], [6, 130], [6, 300], [30, 340], [30, 400], [84, 445], [78, 520]]
  - type: wall   # between the table and the launch lane
    shape: {polygon: [[292, 160], [292, 520], [220, 520], [214, 445], [268, 400], [268, 340], [288, 300], [288, 163]]}
  - {type: gate, at: [303, 152], angle: -35, shape: {box: [28, 2]}}
  - {type: flipper, at: [86, 456], angle: 28}
  - {type: flipper, at: [212, 456], angle: -28, mirror: true, props: {right: 1}}
  - {type: bumper, at: [105, 140], grid: {columns: 2, step: [90, 0]}}
  - {type: bumper, at: [150, 80]}
  - {type: wheel, at: [150, 230]}
  - {type: target, at: [10, 190], grid: {columns: 2, rows: 3, step: [274, 40]}}

until:
  - {count: target, is: 0, outcome: won}
  - {counter: balls, is: 0, outcome: lost}

expect:
  - {tick: 1, count: target, is: 6}

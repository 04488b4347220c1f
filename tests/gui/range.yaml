# Each shot's edge reaches the target's, at x = 280, after (274 - x) / 4 ticks: at ticks 44, 49 and
# 69. The first lands, the second finds it immune, and the third kills it.
name: Range
ticks: 200
world: {size: [400, 200]}
types:
  shot: {shape: {circle: 6}, velocity: [4, 0], color: "#e00000"}
  target: {shape: {box: [40, 40]}, health: 2, color: "#00a000"}
  cart: {shape: {box: [16, 16]}, color: "#4060ff", props: {fuel: 2.5}}
rules:
  - {between: [shot, target], use: damage, with: {amount: 1, max-hits: 1}, name: strike}
  - {for: target, use: immunity, with: {after-hit: 10}}
  - {for: target, use: tally, with: {add: 50}}
  - {for: cart, use: probe}
objects:
  - {type: target, name: mark, at: [300, 100]}
  - {type: cart, name: trolley, at: [50, 170]}
  - {type: shot, at: [100, 100]}
  - {type: shot, at: [80, 100]}
  - {type: shot, at: [0, 100]}

# 8 in tick 1; then 8 x 0.5 x 0.25 = 1 for two ticks, 8 x 0.25 = 2 for one, and 8 again.
name: Slowing multiplies and wears off
ticks: 5
types: {ice: {shape: {circle: 1}}, runner: {shape: {circle: 1}}}
rules:
  - {between: [ice, runner], use: damage, with: {amount: 0, kind: cold, max-hits: 1}}
  - {for: runner, use: status, with: {kinds: cold, ticks: 2, slow: 0.5}}
  - {for: runner, use: status, with: {kinds: cold, ticks: 3, slow: 0.5, stacks: 5}}
objects: [{type: runner, name: hare, velocity: [8, 0]}, {type: ice}, {type: ice}]
expect:
  - {tick: 3, object: hare, at: [10, 0], velocity: [8, 0]}
  - {tick: 4, object: hare, at: [12, 0]}
  - {tick: 5, object: hare, at: [20, 0]}

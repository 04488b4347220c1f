# The rules of rollback.c: two tanks, each with a stick and a button.
name: Rollback
ticks: 600
world: {size: [200, 120], edges: bounce}
types:
  tank:  {shape: {circle: 6}, health: 2}
  shell: {shape: {circle: 1}, lifetime: 60}
  rock:  {shape: {circle: 4}}
rules:
  - {for: red, use: control, with: {stick: red-stick, speed: 2}}
  - {for: blue, use: control, with: {stick: blue-stick, speed: 2}}
  - {for: red, use: emit, with: {spawn: shell, key: red-fire, aim: blue, speed: 5, every: 15}}
  - {for: blue, use: emit, with: {spawn: shell, key: blue-fire, aim: red, speed: 5, every: 15}}
  - {between: [shell, [tank, rock]], use: damage, if: {owner: false}, with: {max-hits: 1}}
  - {between: [tank, rock], use: solid}
  - {for: tank, use: respawn, with: {delay: 20}}
  - {for: tank, use: tally, with: {counter: kills}}
objects:
  - {type: tank, name: red, at: [20, 60]}
  - {type: tank, name: blue, at: [180, 60]}
  - {type: rock, scatter: {count: 12, area: [50, 0, 150, 120]}}

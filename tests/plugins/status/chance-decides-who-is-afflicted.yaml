# Half of 400 are poisoned, give or take 40, and each of those gets all ten bites that kill it.
name: Chance decides who is afflicted
ticks: 11
types: {gas: {shape: {circle: 500}}, rat: {shape: {circle: 1}, health: 10}}
rules:
  - {between: [gas, rat], use: damage, with: {amount: 0, kind: venom}}
  - {for: rat, use: status, chance: 0.5, with: {kinds: venom, ticks: 10, damage: 1}}
objects:
  - {type: gas}
  - {type: rat, grid: {columns: 20, rows: 20, step: [5, 5]}}
expect:
  - {tick: 10, count: rat, is: 400}
  - {count: rat, is: {min: 160, max: 240}}

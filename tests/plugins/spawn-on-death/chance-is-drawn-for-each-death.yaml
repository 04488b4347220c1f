# 1,000 deaths at 0.3 leave 300 broods, give or take 58, which is four standard deviations.
name: Chance is drawn for each death
ticks: 1
types:
  egg: {shape: {circle: 1}, lifetime: 1}
  chick: {shape: {circle: 1}}
  never: {shape: {circle: 1}}
rules:
  - {for: egg, use: spawn-on-death, with: {spawn: chick, chance: 0.3}}
  - {for: egg, use: spawn-on-death, with: {spawn: never, chance: 0}}
objects:
  - {type: egg, grid: {columns: 100, rows: 10, step: [5, 5]}}
expect:
  - {count: chick, is: {min: 242, max: 358}}
  - {count: never, is: 0}

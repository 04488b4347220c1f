# A quarter hatch in each of ticks 3 to 6: 250, give or take 55, or four standard deviations.
name: Vary spreads the times evenly
ticks: 6
types: {egg: {shape: {circle: 1}}, chick: {shape: {circle: 1}}}
rules:
  - {for: egg, use: become, with: {into: chick, after: 2, vary: 3}}
objects:
  - {type: egg, grid: {columns: 100, rows: 10, step: [5, 5]}}
expect:
  - {tick: 2, count: chick, is: 0}
  - {tick: 3, count: chick, is: {min: 195, max: 305}}
  - {tick: 5, count: egg, is: {min: 195, max: 305}}
  - {tick: 6, count: egg, is: 0}

name: A formation hurries as it shrinks
ticks: 3
types: {alien: {shape: {circle: 1}}}
rules:
  - {for: alien, use: route, with: {march: [-99, 99], hurry: 5}}
objects: [{type: alien, lifetime: 1}, {type: alien, lifetime: 2}, {type: alien, name: last}]
expect:
  - {tick: 1, object: last, velocity: [1, 0]}
  - {tick: 2, object: last, velocity: [3, 0]}
  - {tick: 3, object: last, velocity: [5, 0]}

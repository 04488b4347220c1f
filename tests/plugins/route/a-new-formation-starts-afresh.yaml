# The first wave has turned left and hurried by the time that it dies. The next sets out as it did.
name: A new formation starts afresh
ticks: 6
types: {alien: {shape: {circle: 1}}}
rules:
  - {for: alien, use: route, with: {march: [-99, 2], hurry: 5}}
objects: [{type: alien, lifetime: 2}, {type: alien, name: last, lifetime: 3}]
script:
  - {tick: 6, spawn: {type: alien, name: fresh, at: [-50, 0]}}
expect:
  - {tick: 3, object: last, velocity: [-5, 0]}
  - {object: fresh, velocity: [1, 0]}

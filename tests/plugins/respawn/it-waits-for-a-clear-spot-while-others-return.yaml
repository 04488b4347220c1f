# The rock's side is at x = 1 after tick 2, and more than 4.5 away after tick 6. Smoke is a ghost.
name: It waits for a clear spot while others return
ticks: 7
types:
  ship: {shape: {circle: 1}, team: red}
  rock: {shape: {circle: 1}}
  smoke: {shape: {circle: 1}, ghost: true}
rules:
  - {for: ship, use: respawn, with: {clear: 4.5}}
objects:
  - {type: ship, name: blocked}
  - {type: ship, name: free, at: [0, 50]}
  - {type: rock, velocity: [1, 0]}
  - {type: smoke, at: [0, 50]}
script:
  - {tick: 1, kill: ship}
expect:
  - {tick: 2, object: free, alive: true}
  - {tick: 6, object: blocked, alive: false}
  - {tick: 7, object: blocked, alive: true}

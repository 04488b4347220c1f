# One lift turns at its waypoints, and the other at the world's edge, each part way through a tick.
ticks: 30
world: {size: [400, 200], edges: bounce}
types:
  hoist: {shape: {box: [40, 10]}}
  raft:  {shape: {box: [40, 10]}, velocity: [0, 3]}
  crate: {shape: {box: [10, 10]}}
rules:
  - {for: hoist, use: route, with: {speed: 3, points: [[100, 110], [120, 110], [120, 0]]}}
  - {for: crate, use: force, with: {along: [0, 0.5]}}
  - {between: [crate, [crate, hoist, raft]], use: solid, with: {up: [0, -1]}}
objects:
  - {type: hoist, name: routed, at: [100, 100]}
  - {type: crate, at: [100, 90]}
  - {type: crate, name: on-the-hoist, at: [100, 80]}
  - {type: raft, name: bounced, at: [300, 175]}
  - {type: crate, at: [300, 165]}
  - {type: crate, name: on-the-raft, at: [300, 155]}
expect:
  - {object: routed, at: [120, 50]}
  - {object: on-the-hoist, at: [120, 30], velocity: [0, 0], props: {grounded: 1}}
  - {object: bounced, at: [300, 125]}
  - {object: on-the-raft, at: [300, 105]}
  - {events: hit, is: 0}
  - {events: end, is: 0}

# The gun passes over the hidden foe for a further one. The muzzle would be beyond the thin wall.
name: It neither aims nor reaches through a blocker
ticks: 20
types:
  wall: {shape: {box: [0, 20]}, health: 9}
  turret: {shape: {circle: 5}}
  gun: {shape: {circle: 5}}
  foe: {shape: {circle: 5}}
  shot: {shape: {circle: 0}}
rules:
  - {for: turret, use: emit, with: {spawn: shot, aim: foe, speed: 5, every: 99, blocked-by: wall}}
  - {for: gun, use: emit, with: {spawn: shot, offset: 20, speed: 5, every: 99, blocked-by: any}}
  - {between: [shot, [wall, foe]], use: damage, with: {max-hits: 1}}
objects:
  - {type: turret}
  - {type: wall, name: cover, at: [10, 0]}
  - {type: foe, name: hidden, at: [30, 0]}
  - {type: foe, name: exposed, at: [-60, 0]}
  - {type: gun, at: [0, 100], angle: 180}
  - {type: wall, name: screen, at: [-10, 100]}
  - {type: foe, name: behind, at: [-50, 100]}
expect:
  - {object: cover, health: 9}
  - {object: hidden, alive: true}
  - {object: exposed, alive: false}
  - {object: screen, health: 8}
  - {object: behind, alive: true}

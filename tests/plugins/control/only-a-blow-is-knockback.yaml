# A ball's rebound, a wall, a wind and a magnet all change a velocity, and none of that lasts.
name: Only a blow is knockback
ticks: 20
types:
  bat: {shape: {box: [2, 2]}}
  ball: {shape: {circle: 1}}
  magnet: {shape: {circle: 1}}
  wall: {shape: {box: [2, 10]}, props: {mass: 0}}
rules:
  - {for: bat, use: force, with: {along: [0.5, 0]}}
  - {for: bat, use: control, with: {left: a, right: d}}
  - {between: [bat, [ball, wall]], use: bounce}
  - {between: [magnet, bat], within: 20, use: force, with: {pull: 1}}
objects:
  - {type: bat, name: struck}
  - {type: ball, at: [-5, 0], velocity: [2, 0]}
  - {type: bat, name: drawn, at: [0, 100], velocity: [7, 0]}
  - {type: magnet, at: [10, 100]}
  - {type: bat, name: walled, at: [0, 200]}
  - {type: wall, at: [-6, 200]}
script:
  - {tick: 11, press: a}
  - {tick: 12, release: a}
expect:
  - {tick: 10, object: struck, at: [1, 0]}
  - {tick: 10, object: drawn, at: [0, 100]}
  - {object: walled, at: [-4, 200], velocity: [0, 0]}

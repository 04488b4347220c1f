name: Dropped things come to rest on the floor
ticks: 2000
types:
  ball: {shape: {circle: 5}}
  crate: {shape: {box: [10, 10]}}
  floor: {shape: {box: [200, 2]}, props: {mass: 0}}
rules:
  - {for: [ball, crate], use: force, with: {along: [0, 0.2]}}
  - {between: [[ball, crate], floor], use: bounce, with: {restitution: 0.5}}
objects:
  - {type: floor, at: [0, 101]}
  - {type: ball, name: dropped}
  - {type: ball, name: rolling, at: [-90, 95], velocity: [0.05, 0]}
  - {type: crate, name: box, at: [50, 20]}
expect:
  - {tick: 300, object: dropped, at: [0, 95], velocity: [0, 0]}
  - {tick: 301, object: dropped, at: [0, 95], velocity: [0, 0]}
  - {object: dropped, at: [0, 95], velocity: [0, 0]}
  - {object: rolling, at: [10, 95], velocity: [0.05, 0]}
  - {object: box, at: [50, 95], velocity: [0, 0]}

name: A walker waits behind an equal, and one of mass 0 ploughs on
ticks: 20
types: {bat: {shape: {circle: 4}}, crate: {shape: {box: [8, 20]}}}
rules:
  - {between: [any, any], use: crowd}
objects:
  - {type: bat, name: walker, velocity: [3, 0]}
  - {type: bat, name: idler, at: [20, 0]}
  - {type: crate, name: cart, at: [0, 100], velocity: [30, 0]}
  - {type: crate, at: [20, 115]}
  - {type: bat, name: plough, at: [0, 200], velocity: [3, 0], props: {mass: 0}}
  - {type: crate, name: snow, at: [20, 205]}
expect:
  - {object: walker, at: [12, 0], velocity: [3, 0]}
  - {object: idler, at: [20, 0]}
  - {object: cart, at: [12, 100], velocity: [30, 0]}
  - {object: plough, at: [60, 200]}
  - {object: snow, at: [68, 205], velocity: [0, 0]}

# The same as for four walls, but here a corner is two parts of one contact.
name: Fast balls never leave a thin box of one shape
ticks: 30
world: {size: [200, 200], edges: remove}
types:
  ball: {shape: {circle: 1}}
  cage:
    props: {mass: 0}
    shape:
      - {box: [102, 0.01], offset: [0, -50.005]}
      - {box: [102, 0.01], offset: [0, 50.005]}
      - {box: [0.01, 102], offset: [-50.005, 0]}
      - {box: [0.01, 102], offset: [50.005, 0]}
rules:
  - {between: [ball, cage], use: bounce}
objects:
  - {type: cage, at: [100, 100]}
  - {type: ball, name: cornered, at: [100, 100], velocity: [392, 392]}
  - {type: ball, name: sliding, at: [100, 149], velocity: [392, 0]}
  - {type: ball, scatter: {count: 20, area: [55, 55, 145, 145], speed: [100, 2000]}}
expect:
  - {count: ball, is: 22}
  - {object: cornered, at: [100, 100], velocity: [392, 392]}
  - {object: sliding, at: [100, 149], velocity: [392, 0]}

# Both bounces are at times that no double holds, 0.8 and 0.6. The first box comes back to x = 2,
# where its corner meets the second's at time 1, and the two points both end at [2, 17].
ticks: 1
world: {size: [20, 20], edges: bounce}
types:
  crate: {shape: {box: [2, 2]}}
  dot:   {shape: {circle: 0}}
rules:
  - {between: [crate, crate], use: tally, with: {counter: crates}}
  - {between: [dot, dot], use: tally, with: {counter: dots}}
objects:
  - {type: crate, at: [5, 5], velocity: [-5, 0]}
  - {type: crate, at: [4, 9], velocity: [0, -2]}
  - {type: dot, at: [2, 16], velocity: [0, 1]}
  - {type: dot, at: [3, 17], velocity: [-5, 0]}
expect:
  - {counter: crates, is: 1}
  - {counter: dots, is: 1}

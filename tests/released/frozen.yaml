name: A plugin built for ABI 1 still runs
ticks: 4
world: {size: [200, 100], edges: wrap}
types:
  floe: {shape: {circle: 1}, health: 9, props: {mass: 4}}
  chip: {shape: {box: [2, 4]}}
  post: {shape: {circle: 1}}
rules:
  - {between: [floe, floe], use: frozen, with: {amount: mass, into: chip, among: floe}}
  - {between: [floe, post], use: frozen, within: 0.5}
objects:
  - {type: floe, name: light, at: [10, 10]}
  - {type: floe, name: heavy, at: [11, 10], team: ice, props: {mass: 49}}
  - {type: floe, name: spare, at: [50, 10]}
  # It leans on one post, and is deflected by the next.
  - {type: floe, name: slider, at: [20, 50]}
  - {type: post, at: [20, 52], shape: {box: [40, 2]}, health: 99}
  - {type: post, at: [23, 50]}
  - {type: post, at: [11, 12], props: {shy: 1}}
script:
  - {tick: 2, press: space}
  - {tick: 2, set: slider, velocity: [2, 0]}
expect:
  - {object: light, alive: false}
  - {object: heavy, health: 9}
  - {counter: roots, is: 10}   # each rule takes 12 off heavy's hit of 49, and adds the root of 25
  - {object: slider, velocity: [-1, 0]}

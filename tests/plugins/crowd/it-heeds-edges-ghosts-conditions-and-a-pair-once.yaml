name: It heeds wrapped edges, ghosts and conditions, and takes a pair once
ticks: 1
world: {size: [100, 100], edges: wrap}
types: {bat: {shape: {circle: 4}, props: {shy: 1}}}
rules:
  - {between: [bat, bat], use: crowd, if: {prop: shy, is: 1}}
  - {between: [any, any], use: crowd, if: {prop: shy, is: 1}}
objects:
  - {type: bat, name: west, at: [2, 10]}
  - {type: bat, at: [98, 10]}
  - {type: bat, name: haunted, at: [50, 30]}
  - {type: bat, at: [54, 30], ghost: true}
  - {type: bat, name: bold, at: [50, 60], props: {shy: 0}}
  - {type: bat, at: [54, 60], props: {shy: 0}}
expect:
  - {object: west, at: [3.2, 10]}
  - {object: haunted, at: [50, 30]}
  - {object: bold, at: [50, 60]}

name: Infinite hits are blocked only if absolute
ticks: 1
types:
  star: {shape: {circle: 1}}
  plain: {shape: {circle: 1}}
  timed: {shape: {circle: 1}}
  sealed: {shape: {circle: 1}}
  mortal: {shape: {circle: 1}}
rules:
  - {between: [star, any], use: sun}
  - {for: plain, use: immunity}
  - {for: timed, use: immunity, with: {first: 5}}
  - {for: sealed, use: immunity, with: {first: 5, absolute: true}}
  - {for: mortal, use: immunity, with: {absolute: false}}
objects: [{type: star}, {type: plain}, {type: timed}, {type: sealed}, {type: mortal}]
expect:
  - {count: plain, is: 1}
  - {count: timed, is: 0}
  - {count: sealed, is: 1}
  - {count: mortal, is: 0}

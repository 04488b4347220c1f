name: Two suns block each other on every tick
ticks: 3
types: {star: {shape: {circle: 1}}}
rules:
  - {between: [star, any], use: sun}
objects: [{type: star}, {type: star}]
expect:
  - {count: star, is: 2}
  - {events: blocked, where: {kind: sun}, is: 6}

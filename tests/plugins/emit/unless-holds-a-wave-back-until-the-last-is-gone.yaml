name: Unless holds a wave back until the last is gone
ticks: 4
types: {nest: {shape: {circle: 1}}, wasp: {shape: {circle: 1}, lifetime: 3}}
rules:
  - {for: nest, use: emit, with: {spawn: wasp, count: 5, unless: wasp}}
objects: [{type: nest}]
expect:
  - {tick: 2, count: wasp, is: 5}
  - {tick: 3, count: wasp, is: 0}
  - {tick: 4, count: wasp, is: 5}

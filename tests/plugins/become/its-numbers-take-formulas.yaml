ticks: 7
types:
  egg:   {shape: {circle: 1}, props: {size: 1}}
  chick: {shape: {circle: 1}}
rules:
  - {for: egg, use: become, with: {into: chick, after: "2 * size", vary: "size - size", jump: "0 * size"}}
objects: [{type: egg, name: small}, {type: egg, props: {size: 3}}]
expect:
  - {tick: 2, count: chick, is: 0}
  - {tick: 3, count: chick, is: 1}
  - {tick: 6, count: chick, is: 1}
  - {count: chick, is: 2}
  - {object: small, at: [0, 0]}

name: A key acts as it goes down
ticks: 6
types: {dark: {shape: {circle: 1}}, lit: {shape: {circle: 1}}}
rules:
  - {for: dark, use: become, with: {into: lit, key: space}}
  - {for: lit, use: become, with: {into: dark, key: space}}
objects: [{type: dark}]
script:
  - {tick: 2, press: space}
  - {tick: 5, release: space}
  - {tick: 6, press: space}
expect:
  - {tick: 1, count: lit, is: 0}
  - {tick: 2, count: lit, is: 1}
  - {tick: 5, events: become, is: 1}
  - {tick: 6, count: lit, is: 0}

name: Causes choose the deaths
ticks: 3
types: {egg: {shape: {circle: 1}}, chick: {shape: {circle: 1}}, shell: {shape: {circle: 1}}}
rules:
  - {for: egg, use: spawn-on-death, with: {spawn: chick, causes: expired}}
  - {for: egg, use: spawn-on-death, with: {spawn: shell, count: 2, causes: [expired, killed]}}
objects: [{type: egg, lifetime: 2}, {type: egg, name: dropped}]
script:
  - {tick: 1, kill: dropped}
expect:
  - {tick: 1, count: chick, is: 0}
  - {tick: 1, count: shell, is: 2}
  - {count: chick, is: 1}
  - {count: shell, is: 4}

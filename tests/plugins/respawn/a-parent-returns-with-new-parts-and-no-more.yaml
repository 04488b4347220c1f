ticks: 12
types:
  knight: {shape: {circle: 2}, parts: [{type: shield, at: [5, 0]}]}
  shield: {shape: {circle: 1}}
  fly:    {shape: {circle: 1}}
rules:
  - {for: [knight, shield], use: respawn, with: {delay: 2}}
  - {between: [shield, fly], use: damage}
objects: [{type: knight, name: me, mirror: true}]
script:
  - {tick: 1, kill: me}
  - {tick: 6, kill: shield}   # and it is still waiting when its knight dies
  - {tick: 7, kill: me}
  - {tick: 12, spawn: {type: fly, at: [-5, 0]}}
expect:
  - {tick: 3, count: shield, is: 0}
  - {tick: 4, count: shield, is: 1}
  - {tick: 9, count: shield, is: 0}
  - {count: shield, is: 1}
  - {count: fly, is: 0}

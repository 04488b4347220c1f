name: It aims at the nearest foe in range
ticks: 10
types: {tower: {shape: {circle: 1}}, man: {shape: {circle: 1}}, shot: {shape: {circle: 1}}}
rules:
  - {for: tower, use: emit, with: {spawn: shot, aim: [man, tower], range: 20, speed: 30, every: 2}}
  - {between: [shot, man], use: damage, with: {max-hits: 1}}
objects:
  - {type: tower, name: keep, team: red}
  - {type: man, name: ally, at: [5, 0], team: red}
  - {type: man, name: second, at: [-9, -12]}
  - {type: man, name: first, at: [0, 10]}
  - {type: man, name: distant, at: [0, -22]}
expect:
  - {tick: 1, object: first, alive: false}
  - {tick: 2, object: second, alive: true}
  - {tick: 3, object: second, alive: false}
  - {count: man, is: 2}
  - {events: spawn, where: {type: shot}, is: 2}
  - {events: hit, where: {credit: keep}, is: 2}

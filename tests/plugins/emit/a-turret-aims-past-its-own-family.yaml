ticks: 4
types:
  tank:   {shape: {circle: 4}, parts: [{type: turret, at: [5, 0]}]}
  turret: {shape: {circle: 1}, ghost: true}
  shot:   {shape: {circle: 1}}
  hut:    {shape: {circle: 4}}
rules:
  - {for: turret, use: emit, with: {spawn: shot, aim: [tank, hut], face: true, speed: 20, every: 99}}
  - {between: [shot, hut], use: damage}
objects: [{type: tank, name: hull, mirror: true, angle: 30}, {type: hut, at: [0, 50]}]
expect:
  - {events: death, where: {type: hut, credit: hull}, is: 1}

# Each knight raises a sword 90 degrees, which then swings forward onto the foe that it faces.
ticks: 3
types:
  knight: {shape: {circle: 2}, velocity: [0, 1]}
  sword:  {shape: [{box: [20, 1], offset: [10, 0]}], spin: 40}
  shot:   {shape: {circle: 0.5}}
  foe:    {shape: {circle: 1}, velocity: [0, 1]}
rules:
  - {for: knight, use: emit, with: {spawn: sword, attach: true, angle: -90, every: 99}}
  - {for: knight, use: emit, with: {spawn: shot, angle: -45, speed: 30, every: 99}}
  - {between: [[sword, shot], foe], use: damage}
objects:
  - {type: knight}
  - {type: foe, name: ahead, at: [15, 0]}
  - {type: foe, name: behind, at: [-15, 0]}
  - {type: knight, at: [200, 0], mirror: true}
  - {type: foe, name: mirrored-ahead, at: [185, 0]}
  - {type: foe, name: mirrored-behind, at: [215, 0]}
  - {type: foe, name: up-and-left, at: [160, -40], velocity: [0, 0]}
expect:
  - {tick: 1, count: foe, is: 5}
  - {count: foe, is: 2}
  - {object: behind, alive: true}
  - {object: mirrored-behind, alive: true}

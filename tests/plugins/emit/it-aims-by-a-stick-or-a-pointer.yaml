ticks: 3
types:
  twin: {shape: {circle: 1}}
  cannon: {shape: {circle: 1}}
  dart: {shape: {circle: 1}, lifetime: 2}
  ball: {shape: {circle: 1}, lifetime: 2}
rules:
  - {for: twin, use: emit, with: {spawn: dart, speed: 10, stick: aim}}
  - {for: cannon, use: emit, with: {spawn: ball, speed: 10, pointer: mouse, face: true}}
objects: [{type: twin}, {type: cannon, name: gun, at: [100, 100]}]
script:
  - {tick: 2, axis: aim, to: [-0.3, -0.4]}
  - {tick: 2, axis: mouse, to: [100, 0]}
  - {tick: 3, axis: aim, to: [0, 0]}
until:
  - {when: "tick == 1 and (count(dart) > 0 or sum(ball, vx) != 10)", outcome: not-ahead}
  - {when: "tick == 2 and abs(sum(dart, vx) + 6) + abs(sum(dart, vy) + 8) > 0.000001", outcome: off-stick}
  - {when: "tick == 2 and (sum(ball, vy) != -10 or gun.angle != -90)", outcome: off-pointer}
expect:
  - {outcome: null}
  - {events: spawn, where: {type: dart}, is: 1}
  - {events: spawn, where: {type: ball}, is: 3}

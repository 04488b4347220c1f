# 5 on the eye is 10 on the head, where the helmet leaves 9, and 27 on the orc, whose hide leaves 25.
ticks: 3
types:
  orc:   {shape: {circle: 4}, health: 100, parts: [{type: head, at: [0, -20]}]}
  head:  {shape: {circle: 4}, parts: [{type: eye, at: [20, 0]}]}
  eye:   {shape: {circle: 1}}
  dart:  {shape: {circle: 1}}
rules:
  - {between: [dart, [eye, head]], use: damage, with: {amount: 5}}
  - {for: eye, use: relay, with: {factor: 2}}
  - {for: head, use: resist, with: {armour: 1}}
  - {for: head, use: relay, with: {factor: 3}}
  - {for: orc, use: resist, with: {armour: 2}}
objects:
  - {type: orc, name: grub}
  - {type: dart, at: [20, -20]}
  - {type: head, name: loose, at: [100, 0], health: 50}
  - {type: dart, at: [100, 0]}
expect:
  - {object: grub, health: 75}
  - {object: loose, health: 46}   # with no parent, it keeps the hit as it is
  - {count: eye, is: 2}

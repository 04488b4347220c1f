name: It flees, unless what it wants is nearer
ticks: 3
types: {hare: {shape: {circle: 1}}, fox: {shape: {circle: 1}}, kale: {shape: {circle: 1}}}
rules:
  - {for: hare, use: steer, with: {toward: kale, away: fox, speed: 2}}
objects:
  - {type: fox}
  - {type: kale, at: [100, 50]}
  - {type: hare, name: afraid, at: [0, 10]}
  - {type: hare, name: cornered, angle: 180}
  - {type: hare, name: hungry, at: [100, 0]}
expect:
  - {object: afraid, at: [0, 16]}
  - {object: cornered, at: [-6, 0]}
  - {object: hungry, at: [100, 6]}

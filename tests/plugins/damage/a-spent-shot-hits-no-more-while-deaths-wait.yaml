name: A spent shot hits no more while deaths wait
ticks: 1
world: {deaths: end-of-tick}
types: {shot: {shape: {circle: 1}}, ogre: {shape: {circle: 1}}}
rules:
  - {between: [shot, ogre], use: damage, with: {max-hits: 2}}
objects:
  - {type: shot, velocity: [50, 0]}
  - {type: ogre, at: [10, 0], grid: {columns: 4, rows: 1, step: [10, 0]}}
expect:
  - {count: ogre, is: 2}
  - {count: shot, is: 0}

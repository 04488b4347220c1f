# Square drums of no thickness, turning each way, slowly and fast.
ticks: 120
world: {sweep-turns: true, size: [800, 200], edges: remove}
types:
  drum:
    shape:
      - {box: [80, 0], offset: [0, -40]}
      - {box: [80, 0], offset: [0, 40]}
      - {box: [0, 80], offset: [-40, 0]}
      - {box: [0, 80], offset: [40, 0]}
  ball:  {shape: {circle: 4}}
  crate: {shape: {box: [6, 6]}}
rules:
  - {for: [ball, crate], use: force, with: {along: [0, 0.5]}}
  - {between: [[ball, crate], drum], use: solid}
objects:
  - {type: drum, at: [100, 100], spin: 3}
  - {type: drum, at: [300, 100], spin: -11}
  - {type: drum, at: [500, 100], spin: 40}
  - {type: drum, at: [700, 100], spin: -130}
  - {type: ball, at: [110, 100], grid: {columns: 4, rows: 1, step: [200, 0]}}
  - {type: crate, at: [80, 110], grid: {columns: 4, rows: 1, step: [200, 0]}}
expect:
  - {events: death, is: 0}

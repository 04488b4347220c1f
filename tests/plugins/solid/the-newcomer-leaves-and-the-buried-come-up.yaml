ticks: 2
types:
  tile:  {shape: {box: [10, 10]}}
  crate: {shape: {box: [10, 10]}}
rules:
  - {between: [crate, [tile, crate]], use: solid}
objects:
  - {type: tile, at: [-195, 5], grid: {columns: 40, rows: 40, step: [10, 10]}}
  - {type: crate, name: old, at: [0, -5]}
  - {type: crate, name: deep, at: [53, 121], shape: {circle: 4}}
  - {type: crate, name: cornered, at: [-190, 380]}
script:
  - {tick: 2, spawn: {type: crate, name: new, at: [7, -6]}}
expect:
  - {object: old, at: [0, -5]}
  - {object: new, at: [10, -6], velocity: [0, 0]}
  - {object: deep, at: [53, -4]}
  - {object: cornered, at: [-205, 380]}

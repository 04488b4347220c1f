ticks: 20
types:
  paddle: {shape: {box: [2, 2]}, props: {reach: 5}}
  ship:   {shape: {circle: 1}, props: {engines: 2}}
  hero:   {shape: {circle: 1}, props: {grounded: 1, weight: 4}}
rules:
  - {for: paddle, use: control, with: {right: d, bounds: [0, 0, "2 * reach", 9]}}
  - {for: ship, use: control, with: {forward: d, thrust: 1, max-speed: "engines + 1"}}
  - {for: hero, use: control, with: {jump: w, jump-cut: "1 / weight", grace: "weight + 1", buffer: "weight + 1"}}
objects: [{type: paddle, name: bat}, {type: ship, name: rocket}, {type: hero, name: hopper}]
script: [{tick: 1, press: d}, {tick: 1, press: w}, {tick: 3, release: w}]
expect:
  - {object: bat, at: [9, 0]}
  - {object: rocket, velocity: [3, 0]}
  - {object: hopper, velocity: [0, -6]}

ticks: 6
types: {a: {shape: {circle: 1}}, b: {shape: {circle: 1}}, c: {shape: {circle: 1}}}
rules:
  - {for: a, use: control, with: {stick: move, speed: 10, left: left}}
  - {for: b, use: control, with: {stick: move, speed: 10, along: y}}
  - {for: c, use: control, with: {drive: move, turn: 10, thrust: 1}}
objects: [{type: a, name: free}, {type: b, name: lift, velocity: [1, 0]}, {type: c, name: ship}]
script:
  - {tick: 1, axis: move, to: [0, -0.5]}
  - {tick: 2, axis: move, to: [-0.3, 0.4]}
  - {tick: 3, axis: move, to: [30, 40]}
  - {tick: 4, press: left}
  - {tick: 5, release: left}
  - {tick: 6, release: move}
expect:
  - {tick: 1, object: free, velocity: [0, -5]}
  - {tick: 1, object: ship, velocity: [0.5, 0]}
  - {tick: 2, object: free, velocity: [-3, 4]}
  - {tick: 2, object: lift, velocity: [1, 4]}
  - {tick: 2, object: ship, velocity: [0.1005482, 0.0209344]} # turned by -3, then 0.4 back
  - {tick: 3, object: free, velocity: [6, 8]}
  - {tick: 4, object: free, velocity: [-10, 0]}
  - {tick: 5, object: free, velocity: [6, 8]}
  - {tick: 6, object: free, velocity: [0, 0]}

# Right at 4 until its side is at x = 11; then still; then up and left at 4 in all.
name: Keys slide it within bounds
ticks: 6
types: {bat: {shape: {circle: 1}}}
rules:
  - for: bat
    use: control
    with: {left: a, right: d, up: w, down: s, bounds: [-50, -50, 11, 50]}
objects: [{type: bat, name: player}]
script:
  - {tick: 1, press: d}
  - {tick: 5, release: d}
  - {tick: 6, press: a}
  - {tick: 6, press: w}
expect:
  - {tick: 2, object: player, at: [8, 0]}
  - {tick: 3, object: player, at: [10, 0]}
  - {tick: 5, object: player, at: [10, 0], velocity: [0, 0]}
  - {object: player, at: [7.1715729, -2.8284271]}

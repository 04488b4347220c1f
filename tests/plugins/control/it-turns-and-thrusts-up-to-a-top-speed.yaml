# Two ticks turn it to face down. Then it goes at 1, 2, 2.5 and 2.5, and slows to 1.5.
name: It turns and thrusts up to a top speed
ticks: 7
types: {ship: {shape: {circle: 1}}}
rules:
  - for: ship
    use: control
    with: {turn-left: a, turn-right: d, forward: w, back: s, turn: 45, thrust: 1, max-speed: 2.5}
objects: [{type: ship, name: player}]
script:
  - {tick: 1, press: d}
  - {tick: 3, release: d}
  - {tick: 3, press: w}
  - {tick: 7, release: w}
  - {tick: 7, press: s}
expect:
  - {tick: 6, object: player, at: [0, 8], velocity: [0, 2.5]}
  - {object: player, velocity: [0, 1.5]}

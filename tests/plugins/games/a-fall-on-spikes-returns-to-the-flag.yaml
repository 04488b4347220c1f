include: [../../../data/examples/platformer.yaml]
ticks: 100
script:
  - {tick: 1, set: player, at: [632, 185]}
  - {tick: 5, set: player, at: [900, 270]}
expect:
  - {counter: lives, is: 2}
  - {object: player, at: [632, 185]}

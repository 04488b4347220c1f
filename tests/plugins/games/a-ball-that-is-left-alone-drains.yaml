include: [../../../data/examples/pinball.yaml]
ticks: 4000
script:
  - {tick: 1, every: 10, press: space}
  - {tick: 2, every: 10, release: space}
expect:
  - {outcome: lost}
  - {events: death, where: {type: ball, cause: left}, is: 3}

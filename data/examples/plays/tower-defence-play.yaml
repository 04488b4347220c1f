# A recorded run of tower-defence.yaml. It takes no keys, so the seed is the whole record.
include: [../tower-defence.yaml]
world: {seed: 1}

expect:
  - {outcome: fallen}
  - {counter: creeps, is: 38}   # 30 runners and 8 brutes
  - {counter: leaks, is: 5}     # one for each point of the keep's health
  - {counter: gold, is: 37}     # the other 27 runners at 1, and 2 brutes at 5

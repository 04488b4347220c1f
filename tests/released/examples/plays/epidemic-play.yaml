# A recorded run of epidemic.yaml. It takes no keys, so the seed is the whole record.
include: [../epidemic.yaml]
world: {seed: 2}

expect:
  - {outcome: contained}
  - {count: healthy, is: 157}
  - {count: immune, is: 143}
  - {events: become, is: 423}   # the first 3 cases change once, and the other 140 three times

# A recorded play of sword-duel.yaml: blue beats the computer.
# `./dev plays sword-duel` makes it.
include: [../sword-duel.yaml]

expect:
  - {tick: 532, outcome: won}
  - {object: blue, health: 8}
  - {object: red, health: 0}

script:
  - {tick: 1, press: right}
  - {tick: 91, release: right}
  - {tick: 91, press: z}
  - {tick: 97, press: left}
  - {tick: 97, release: z}
  - {tick: 127, release: left}
  - {tick: 127, press: z}
  - {tick: 229, release: z}
  - {tick: 229, press: c}
  - {tick: 271, press: z}
  - {tick: 271, release: c}
  - {tick: 325, press: left}
  - {tick: 325, release: z}
  - {tick: 337, release: left}
  - {tick: 337, press: z}
  - {tick: 397, press: left}
  - {tick: 397, release: z}
  - {tick: 403, release: left}
  - {tick: 403, press: z}
  - {tick: 427, press: right}
  - {tick: 427, release: z}
  - {tick: 433, release: right}
  - {tick: 433, press: z}
  - {tick: 439, press: left}
  - {tick: 439, release: z}
  - {tick: 469, release: left}
  - {tick: 469, press: z}
  - {tick: 493, press: right}
  - {tick: 493, release: z}
  - {tick: 523, release: right}
  - {tick: 523, press: z}
  - {tick: 529, release: z}

# A recorded play of platformer.yaml: to the star, with no life lost.
# `./dev plays platformer` makes it.
include: [../platformer.yaml]

expect:
  - {tick: 776, outcome: won}
  - {counter: coins, is: 16}
  - {counter: lives, is: 3}
  - {count: slime, is: 0}

script:
  - {tick: 1, press: right}
  - {tick: 79, press: space}
  - {tick: 85, release: space}
  - {tick: 115, release: right}
  - {tick: 121, press: right}
  - {tick: 145, press: space}
  - {tick: 151, release: space}
  - {tick: 163, press: space}
  - {tick: 181, release: space}
  - {tick: 229, release: right}
  - {tick: 229, press: space}
  - {tick: 235, press: right}
  - {tick: 235, release: space}
  - {tick: 241, release: right}
  - {tick: 247, press: right}
  - {tick: 253, press: space}
  - {tick: 265, release: space}
  - {tick: 277, press: space}
  - {tick: 283, release: space}
  - {tick: 337, press: space}
  - {tick: 343, release: space}
  - {tick: 361, press: space}
  - {tick: 379, release: right}
  - {tick: 379, release: space}
  - {tick: 409, press: left}
  - {tick: 415, release: left}
  - {tick: 433, press: right}
  - {tick: 445, press: space}
  - {tick: 463, release: space}
  - {tick: 493, press: space}
  - {tick: 499, release: space}
  - {tick: 517, release: right}
  - {tick: 517, press: space}
  - {tick: 523, release: space}
  - {tick: 541, press: right}
  - {tick: 577, press: space}
  - {tick: 583, release: space}
  - {tick: 625, press: space}
  - {tick: 631, release: space}
  - {tick: 739, press: space}
  - {tick: 745, release: space}

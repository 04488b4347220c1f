# A recorded play of platformer.yaml: to the star, with no life lost.
# `./dev plays platformer` makes it.
include: [../platformer.yaml]

expect:
  - {tick: 755, outcome: won}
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
  - {tick: 235, press: space}
  - {tick: 241, release: space}
  - {tick: 247, release: right}
  - {tick: 259, press: space}
  - {tick: 265, press: right}
  - {tick: 271, release: space}
  - {tick: 283, press: space}
  - {tick: 301, release: space}
  - {tick: 319, press: space}
  - {tick: 325, release: space}
  - {tick: 343, press: space}
  - {tick: 349, release: space}
  - {tick: 379, press: space}
  - {tick: 385, release: right}
  - {tick: 391, release: space}
  - {tick: 409, press: right}
  - {tick: 415, press: space}
  - {tick: 421, release: right}
  - {tick: 421, release: space}
  - {tick: 427, press: left}
  - {tick: 433, release: left}
  - {tick: 439, press: right}
  - {tick: 451, press: space}
  - {tick: 469, release: space}
  - {tick: 493, press: space}
  - {tick: 499, release: space}
  - {tick: 559, press: space}
  - {tick: 565, release: space}
  - {tick: 601, release: right}
  - {tick: 607, press: right}
  - {tick: 607, press: space}
  - {tick: 613, release: space}
  - {tick: 643, press: space}
  - {tick: 649, release: space}
  - {tick: 727, press: space}
  - {tick: 733, release: space}
  - {tick: 751, press: space}

# A recorded play of pinball.yaml: all six targets with the first ball.
# `./dev plays pinball` makes it.
include: [../pinball.yaml]

expect:
  - {tick: 894, outcome: won}
  - {counter: balls, is: 3}
  - {counter: score, is: 610}
  - {count: target, is: 0}

script:
  - {tick: 1, press: space}
  - {tick: 7, release: space}
  - {tick: 409, press: left}
  - {tick: 469, release: left}
  - {tick: 469, press: right}
  - {tick: 625, release: right}
  - {tick: 661, press: right}
  - {tick: 709, press: left}
  - {tick: 709, release: right}
  - {tick: 757, release: left}
  - {tick: 757, press: right}
  - {tick: 865, press: left}
  - {tick: 865, release: right}
  - {tick: 889, release: left}

name: A used pickup gives no more while deaths wait
ticks: 1
world: {deaths: end-of-tick}
types: {coin: {shape: {circle: 1}}, man: {shape: {circle: 1}}}
rules:
  - {between: [coin, man], use: modify, with: {counters: {score: 1}, uses: 2}}
objects: [{type: coin}, {type: man}, {type: man}, {type: man}]
expect:
  - {counter: score, is: 2}

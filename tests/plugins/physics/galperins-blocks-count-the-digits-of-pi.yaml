# A light block lies between a wall and a block 1, 100 or 10,000 times as heavy. The heavy ones come
# slowly, so that no tick holds more than 64 bounces: 10,000 x 0.25 / 50 = 50 at most.
name: Galperin's blocks count the digits of pi
ticks: 2000
types:
  wall: {shape: {box: [10, 400]}, props: {mass: 0}}
  one: {shape: &block {box: [10, 10]}}
  hundred: {shape: *block}
  myriad: {shape: *block}
  heavy: {shape: *block, velocity: [-0.25, 0]}
rules:
  - {between: [[one, hundred, myriad], [wall, heavy]], use: bounce}
  - {between: [one, any], use: tally, with: {counter: by-1}}
  - {between: [hundred, any], use: tally, with: {counter: by-100}}
  - {between: [myriad, any], use: tally, with: {counter: by-10000}}
objects:
  - {type: wall, at: [-5, 0]}
  - {type: one, at: [55, -100]}
  - {type: heavy, at: [70, -100]}
  - {type: hundred, at: [55, 0]}
  - {type: heavy, at: [70, 0], props: {mass: 100}}
  - {type: myriad, at: [55, 100]}
  - {type: heavy, at: [70, 100], props: {mass: 10000}}
expect:
  - {counter: by-1, is: 3}
  - {counter: by-100, is: 31}
  - {counter: by-10000, is: 314}

# The hero falls 8, lands halfway through the tick and slides on, and the ball turns back halfway.
# Each lamp takes the coin at the corner of its path, and not the one on the straight line.
ticks: 1
types:
  hero:  {shape: {box: [4, 4]}, parts: [{type: lamp, at: [0, -30]}]}
  ball:  {shape: {circle: 2}, parts: [{type: lamp, at: [0, -30]}]}
  lamp:  {shape: {circle: 0.5}}
  floor: {shape: {box: [400, 2]}, props: {mass: 0}}
  coin:  {shape: {circle: 0.5}}
rules:
  - {between: [hero, floor], use: solid}
  - {between: [ball, floor], use: bounce}
  - {between: [lamp, coin], use: damage}
objects:
  - {type: floor, at: [0, 11]}
  - {type: hero, at: [0, 0], velocity: [20, 16]}
  - {type: coin, name: corner, at: [10, -22]}
  - {type: coin, name: line, at: [10, -26]}
  - {type: ball, at: [100, 0], velocity: [20, 16]}
  - {type: coin, name: bottom, at: [110, -22]}
  - {type: coin, name: back-up, at: [115, -26]}
  - {type: coin, name: straight-on, at: [115, -18]}
expect:
  - {object: corner, alive: false}
  - {object: line, alive: true}
  - {object: bottom, alive: false}
  - {object: back-up, alive: false}
  - {object: straight-on, alive: true}

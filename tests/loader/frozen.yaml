name: A plugin built for ABI 1 still runs
ticks: 3
types:
  floe: {shape: {circle: 1}, health: 9, props: {mass: 4}}
rules:
  - {between: [floe, floe], use: frozen, with: {amount: mass}}
objects:
  - {type: floe, name: light}
  - {type: floe, name: heavy, at: [1, 0], props: {mass: 49}}
expect:
  - {object: light, alive: false}
  - {object: heavy, health: 9}
  - {events: blocked, is: 1}
  - {counter: roots, is: 7}

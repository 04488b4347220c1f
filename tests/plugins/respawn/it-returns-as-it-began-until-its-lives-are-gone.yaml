# Killed in tick 3, it is away for ticks 4 and 5, and moves again in tick 6.
name: It returns as it began until its lives are gone
ticks: 20
types: {ship: {shape: {circle: 1}, props: {fuel: 1}}}
rules:
  - {for: ship, use: respawn, with: {lives: 2, delay: 2}}
objects:
  - {type: ship, name: hero, at: [10, 10], velocity: [1, 0], health: 7, props: {fuel: 9}}
script:
  - {tick: 2, set: hero, health: 1, velocity: [0, 5], props: {fuel: 0}}
  - {tick: 3, kill: hero}
  - {tick: 8, kill: hero}
expect:
  - {tick: 2, counter: lives, is: 2}
  - {tick: 3, counter: lives, is: 1}
  - {tick: 5, object: hero, alive: false}
  - {tick: 6, object: hero, alive: true, at: [11, 10], health: 7, props: {fuel: 9, lives: 1}}
  - {object: hero, alive: false}
  - {counter: lives, is: 0}
  - {events: spawn, is: 2}

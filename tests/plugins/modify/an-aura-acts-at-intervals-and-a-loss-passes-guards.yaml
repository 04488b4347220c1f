# The spring heals in ticks 1, 4 and 7, and the shrine once. The swamp takes 2, 2 and the last 1.
name: An aura acts at intervals and a loss passes guards
ticks: 8
types:
  spring: {shape: {circle: 1}, props: {flow: 2}}
  shrine: {shape: {circle: 1}}
  swamp: {shape: {circle: 1}}
  man: {shape: {circle: 1}, health: 5, max-health: 50}
rules:
  - {between: [spring, man], within: 5, use: modify, with: {health: flow, every: 3}}
  - {between: [shrine, man], use: modify, with: {health: 10}}
  - {between: [swamp, man], use: modify, with: {health: -2, every: 1}}
  - {for: man, use: immunity}
objects:
  - {type: man, name: bather}
  - {type: spring, at: [6, 0]}
  - {type: shrine}
  - {type: man, name: wader, at: [50, 0]}
  - {type: swamp, at: [50, 0]}
expect:
  - {tick: 2, object: wader, health: 1}
  - {tick: 3, object: wader, alive: false}
  - {tick: 3, object: bather, health: 17}
  - {object: bather, health: 21}

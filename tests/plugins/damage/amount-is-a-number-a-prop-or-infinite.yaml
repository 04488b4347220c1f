name: Amount is a number, a prop or infinite
ticks: 2
types:
  pin: {shape: {circle: 1}}
  axe: {shape: {circle: 1}, props: {power: 2}}
  doom: {shape: {circle: 1}}
  ogre: {shape: {circle: 1}, health: 10}
rules:
  - {between: [pin, ogre], use: damage, with: {amount: 0.25}}
  - {between: [axe, ogre], use: damage, with: {amount: power, kind: cut}}
  - {between: [doom, ogre], use: damage, with: {amount: infinite}}
objects:
  - {type: ogre, name: pricked}
  - {type: ogre, name: cut, at: [10, 0]}
  - {type: ogre, name: hewn, at: [20, 0]}
  - {type: ogre, name: doomed, at: [30, 0], health: 1e12}
  - {type: pin}
  - {type: axe, at: [10, 0]}
  - {type: axe, at: [20, 0], props: {power: 7}}
  - {type: doom, at: [30, 0]}
expect:
  - {object: pricked, health: 9.75}
  - {object: cut, health: 8}
  - {object: hewn, health: 3}
  - {object: doomed, alive: false, health: 0}
  - {events: hit, where: {kind: impact}, is: 2}
  - {events: hit, where: {kind: cut}, is: 2}

# Each pair overlaps by 4, and the first tick undoes 0.6 of that.
name: Mass says who yields
ticks: 60
types: {bat: {shape: {circle: 4}}, ogre: {shape: {circle: 4}}}
rules:
  - {between: [bat, [bat, ogre]], use: crowd}
objects:
  - {type: bat, name: equal}
  - {type: bat, at: [4, 0]}
  - {type: bat, name: light, at: [0, 100]}
  - {type: ogre, name: heavy, at: [4, 100], props: {mass: 3}}
  - {type: bat, name: shoved, at: [0, 200]}
  - {type: ogre, name: fixed, at: [4, 200], props: {mass: 0}}
  - {type: bat, name: stuck, at: [0, 300], props: {mass: 0}}
  - {type: ogre, at: [4, 300], props: {mass: 0}}
expect:
  - {tick: 1, object: equal, at: [-1.2, 0], velocity: [0, 0]}
  - {object: equal, at: [-2, 0]}
  - {object: light, at: [-3, 100]}
  - {object: heavy, at: [5, 100]}
  - {object: shoved, at: [-4, 200]}
  - {object: fixed, at: [4, 200]}
  - {object: stuck, at: [0, 300]}
  - {events: begin, is: 0}

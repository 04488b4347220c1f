name: It heads for the nearest, and stops on it
ticks: 30
types: {bat: {shape: {circle: 1}, props: {pace: 2}}, hero: {shape: {circle: 1}}}
rules:
  - {for: bat, use: steer, with: {toward: hero, speed: pace}}
objects:
  - {type: hero, at: [100, 0]}
  - {type: hero, at: [-27, 36]}
  - {type: bat, name: hunter}
expect:
  - {tick: 5, object: hunter, at: [-6, 8], velocity: [-1.2, 1.6]}
  - {object: hunter, at: [-27, 36], velocity: [0, 0]}

# The bat at 4 would send the first two off at [8, 6] and [8, -20]. Each keeps 4, and 3 is left.
name: What it takes to keep ahead is the last that max-speed takes
ticks: 10
types: {ball: {shape: {circle: 1}}, bat: {shape: {box: [2, 400]}, props: {mass: 0}}}
rules:
  - {between: [ball, bat], use: bounce, with: {max-speed: 5}}
objects:
  - {type: bat, at: [-2, 0], velocity: [4, 0]}
  - {type: ball, name: slow, velocity: [0, 6]}
  - {type: ball, name: fast, velocity: [0, -20]}
  - {type: bat, at: [-2, 1000], velocity: [7, 0]}
  - {type: ball, name: overtaken, at: [0, 1000]}
expect:
  - {object: slow, at: [40, 30], velocity: [4, 3]}
  - {object: fast, at: [40, -30], velocity: [4, -3]}
  - {object: overtaken, at: [50, 1000], velocity: [5, 0]}

# The arm's far circle is at (10, 0). Doubled and turned a quarter before the move it is at (0, 20)
# with radius 2, and just touches the bell, though the turn swept past the chime and missed it.
ticks: 1
types:
  arm:  {shape: [{circle: 1, offset: [10, 0]}], scale: 2, spin: 90}
  bell: {shape: {circle: 1}}
rules:
  - {between: [arm, bell], use: damage}
objects:
  - {type: arm}
  - {type: bell, name: rung, at: [0, 23]}
  - {type: bell, name: chime, at: [14, 14]}
expect:
  - {object: rung, alive: false}
  - {object: chime, alive: true}

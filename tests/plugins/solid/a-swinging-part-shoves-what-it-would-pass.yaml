# In one tick each paddle goes from one side of its puck to the other.
ticks: 1
types:
  hub:    {shape: {circle: 1}}
  paddle: {shape: {box: [100, 2]}}
  puck:   {shape: {circle: 2}}
rules:
  - {between: [puck, paddle], use: solid}
objects:
  - {type: hub, name: one, angle: -30}
  - {type: paddle, parent: one, at: [50, 0], orbit: 60}
  - {type: puck, name: down, at: [40, 0]}
  - {type: hub, name: other, at: [0, 500], angle: 30}
  - {type: paddle, parent: other, at: [50, 0], orbit: -60}
  - {type: puck, name: up, at: [40, 500]}
expect:
  - {object: down, at: [{min: 0}, {min: 20}]}
  - {object: up, at: [{min: 0}, {max: 480}]}

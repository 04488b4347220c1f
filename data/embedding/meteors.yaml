# The rules of meteors.c. The game spawns the meteors and the houses, and moves the net.
name: Meteors
ticks: 300
world: {size: [60, 20], edges: remove}
types:
  meteor: {shape: {circle: 0.4}, velocity: [0, 0.5]}
  net:    {shape: {box: [5, 1]}}
  house:  {shape: {box: [12, 2]}, health: 2}
rules:
  - {between: [net, meteor], use: catch, with: {points: 10}}  # a plugin of the game's own
  - {between: [meteor, house], use: damage, with: {max-hits: 1}}
objects:
  - {type: net, name: player, at: [30, 15]}

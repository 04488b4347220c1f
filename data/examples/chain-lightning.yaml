# Two coils hold a road against a column of drones. Their plugin is chain-lightning.lua, which is
# found because it lies beside this file.
name: Chain lightning
ticks: 600
world: {size: [800, 400], edges: remove}

types:
  coil:    {shape: {circle: 14}, color: "#7fd4ff"}
  drone:   {shape: {circle: 8}, health: 20, velocity: [1, 0], tags: [foe], color: "#e0654a"}
  earthed: {shape: {box: [18, 18]}, health: 20, velocity: [1, 0], tags: [foe], color: "#8fa3b8"}
  bolt:    {shape: {circle: 0}, ghost: true, lifetime: 8, color: "#fff7b0"}

rules:
  - {name: coils, for: coil, use: chain-lightning,
     with: {targets: foe, amount: 16, leaps: 3, every: 20, bolt: bolt}}
  - {name: earthing, for: earthed, use: immunity, with: {kinds: lightning}}
  - {name: crash, between: [foe, coil], use: damage}
  - {name: score, for: drone, use: tally, with: {counter: downed, causes: damage}}

objects:
  - {type: coil, at: [380, 120]}
  - {type: coil, at: [600, 280]}
  # Each is 40 behind the one before, and a bolt leaps up to 60.
  - {type: drone, name: first, at: [240, 200]}
  - {type: drone, name: second, at: [200, 200]}
  - {type: drone, name: third, at: [160, 200]}
  - {type: drone, name: fourth, at: [120, 200]}
  - {type: drone, name: fifth, at: [80, 200]}
  - {type: drone, at: [10, 170], grid: {columns: 2, rows: 2, step: [30, 60]}}
  - {type: earthed, name: tank, at: [10, 200]}

# After 4 moves the first drone's outline is within 150 of a coil. The bolt takes 16, and half as
# much at each of its three leaps.
expect:
  - {tick: 4, object: first, health: 20}
  - {tick: 5, object: first, health: 4}
  - {tick: 5, object: second, health: 12}
  - {tick: 5, object: third, health: 16}
  - {tick: 5, object: fourth, health: 18}
  - {tick: 5, object: fifth, health: 20}
  - {tick: 24, object: first, health: 4}     # the coil is charging
  - {tick: 25, object: first, alive: false}
  - {object: tank, health: 20}
  - {counter: downed, is: 9}

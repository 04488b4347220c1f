# One barrel goes off, and the blast spreads through the yard until it meets a gap.
name: Chain reaction
ticks: 300
world: {size: [800, 500]}

types:
  barrel: {shape: {circle: 10}, color: "#e0654a"}
  # A lit barrel does nothing but expire, which gives each step of the chain its delay.
  lit:    {shape: {circle: 11}, ghost: true, lifetime: 8, color: "#ffe066"}
  blast:  {shape: {circle: 34}, lifetime: 5, color: "#ff9a3c"}
  ember:  {shape: {circle: 1.5}, ghost: true, lifetime: 30, color: "#ffd27a"}
  bunker: {shape: {box: [26, 26]}, health: 10, color: "#8fa3b8"}

rules:
  - {name: blast, between: [blast, [barrel, bunker]], use: damage, with: {kind: fire}}
  - {name: ignite, for: barrel, use: spawn-on-death, with: {spawn: lit}}
  - {name: explode, for: lit, use: spawn-on-death, with: {spawn: blast}}
  - {name: embers, for: lit, use: spawn-on-death,
     with: {spawn: ember, count: 5, speed: 2, random: true}}
  - {name: count, for: lit, use: tally, with: {counter: explosions}}

# Barrels stand 40 apart and a blast reaches 34 + 10 = 44, so it lights the four next to it.
objects:
  - {type: barrel, name: fuse, at: [40, 250]}
  - {type: barrel, at: [80, 250], grid: {columns: 3, rows: 1, step: [40, 0]}}
  - {type: barrel, at: [200, 90], grid: {columns: 11, rows: 9, step: [40, 40]}}
  - {type: bunker, name: shelter, at: [642, 250]}
  - {type: barrel, at: [720, 170], grid: {columns: 2, rows: 5, step: [40, 40]}}   # out of reach

script:
  - {tick: 10, kill: fuse}

# A step takes 9 ticks: 8 to burn, and the blast strikes in the next.
expect:
  - {tick: 17, counter: explosions, is: 1}
  - {tick: 26, counter: explosions, is: 2}
  - {counter: explosions, is: 103}     # 1 + 3 + 11 x 9
  - {count: barrel, is: 10}
  - {object: shelter, health: 9}       # each blast hits it once, and only one is near enough

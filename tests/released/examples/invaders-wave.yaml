# A gunner shoots down a wave of aliens for points. To play the whole game, see invaders.yaml.
name: Invaders wave
ticks: 480
world: {size: [640, 480], edges: remove}   # shots that miss are removed at the edge

types:
  # A tag groups types, so that one rule serves them all. Props are numbers of your own.
  squid:
    shape: &alien   # a YAML anchor: *alien below repeats this outline
      polygon: [[-6, -10], [6, -10], [14, -2], [14, 10], [8, 10], [8, 4], [-8, 4], [-8, 10],
                [-14, 10], [-14, -2]]
    tags: [alien]
    health: 2
    props: {points: 30}
    color: "#ff7ad9"
  crab:    {shape: *alien, tags: [alien], props: {points: 20}, color: "#6ee7ff"}
  octopus: {shape: *alien, tags: [alien], props: {points: 10}, color: "#ffe066"}
  gunner:
    shape: {polygon: [[-16, 8], [-16, -2], [-4, -4], [0, -14], [4, -4], [16, -2], [16, 8]]}
    color: "#7dff8a"
  shot:  {shape: {box: [10, 3]}, color: "#f4f4f4"}
  spark: {shape: {circle: 1.5}, ghost: true, lifetime: 18, color: "#ffd27a"}

rules:
  - {name: shoot, between: [shot, alien], use: damage, with: {max-hits: 1}}
  - {name: crush, between: [alien, gunner], use: damage}
  - {name: score, for: alien, use: tally, with: {add: points}}
  - {name: burst, for: alien, use: spawn-on-death, with: {spawn: spark, count: 10, speed: 1.5}}
  # The gunner crosses one column in 48 ticks and fires straight up every 6.
  - {name: patrol, for: gunner, use: route, with: {points: [[590, 440]], speed: 1.25}}
  - {name: gun, for: gunner, use: emit,
     with: {spawn: shot, every: 6, speed: 8, angle: -90, offset: 16}}

objects:
  - {type: gunner, name: player, at: [50, 440]}
  - {type: squid, at: [110, 60], velocity: [0, 0.3], grid: {columns: 8, rows: 1, step: [60, 0]}}
  - {type: crab, at: [110, 100], velocity: [0, 0.3], grid: {columns: 8, rows: 1, step: [60, 0]}}
  - {type: octopus, at: [110, 140], velocity: [0, 0.3], grid: {columns: 8, rows: 1, step: [60, 0]}}

# Shots rise 7.5 apart, so at least four meet each column, which is 28 + 3 wide to them.
expect:
  - {count: alien, is: 0}
  - {counter: score, is: 480}   # 8 x (30 + 20 + 10)
  - {events: hit, is: 32}       # a squid takes two

# Invaders. Move with left and right, and fire with space. Clear the wave before it lands.
name: Invaders
ticks: 9000
world: {size: [640, 480], edges: remove, rate: 30}

types:
  # Every alien is 20 square.
  squid:
    shape:
      polygon: [[-3, -10], [3, -10], [10, -2], [10, 3], [6, 3], [10, 10], [5, 10], [0, 3], [-5, 10],
                [-10, 10], [-6, 3], [-10, 3], [-10, -2]]
    tags: [alien]
    props: {points: 30}
    color: "#ff7ad9"
  crab:
    shape:
      polygon: [[-8, -10], [-3, -5], [3, -5], [8, -10], [7, -4], [10, -1], [10, 10], [6, 10],
                [6, 5], [-6, 5], [-6, 10], [-10, 10], [-10, -1], [-7, -4]]
    tags: [alien]
    props: {points: 20}
    color: "#6ee7ff"
  octopus:
    shape:
      polygon: [[-5, -10], [5, -10], [10, -5], [10, 10], [6, 4], [3, 10], [0, 4], [-3, 10], [-6, 4],
                [-10, 10], [-10, -5]]
    tags: [alien]
    props: {points: 10}
    color: "#ffe066"
  cannon:
    shape:
      polygon: [[-10, 10], [-10, -2], [-3, -2], [-2, -10], [2, -10], [3, -2], [10, -2], [10, 10]]
    color: "#7dff8a"
  bullet: {shape: {box: [5, 5]}, color: "#f4f4f4"}
  bomb:   {shape: {box: [5, 5]}, spin: 15, color: "#ff6b6b"}
  brick:  {shape: {box: [10, 10]}, color: "#3fae62"}
  # An alien's feet touch this as its centre passes y = 400.
  ground: {shape: {box: [640, 0]}, color: "#44506a"}
  spark:  {shape: {circle: 1.5}, ghost: true, lifetime: 10, color: "#ffd27a"}

rules:
  - {name: move, for: cannon, use: control, with: {left: left, right: right, speed: 6}}
  - {name: gun, for: cannon, use: emit,
     with: {key: space, spawn: bullet, every: 30, speed: 14, angle: -90, offset: 12}}
  - {name: lives, for: cannon, use: respawn, with: {lives: 3, delay: 30, clear: 40, of: bomb}}
  - {name: grace, for: cannon, use: immunity, with: {first: 45}}

  - {name: march, for: alien, use: route, with: {march: [10, 630], speed: 1, drop: 25, hurry: 4}}
  - {name: bombs, for: alien, use: emit, chance: 0.002, with: {spawn: bomb, speed: 4, angle: 90}}
  - {name: landing, between: [alien, ground], use: tally, with: {counter: landed}}
  - {name: trample, between: [alien, brick], use: damage}

  - {name: shoot, between: [bullet, [alien, bomb, brick]], use: damage, with: {max-hits: 1}}
  - {name: bomb, between: [bomb, [cannon, brick]], use: damage, with: {kind: bomb, max-hits: 1}}
  - {name: score, for: alien, use: tally, with: {add: points}}
  - {name: burst, for: [alien, cannon], use: spawn-on-death,
     with: {spawn: spark, count: 10, speed: 2.5}}

objects:
  - {type: cannon, name: player, at: [200, 430]}
  - {type: ground, at: [320, 410.5]}
  - {type: squid, at: [50, 50], grid: {columns: 8, rows: 1, step: [60, 0]}}
  - {type: crab, at: [50, 110], grid: {columns: 8, rows: 1, step: [60, 0]}}
  - {type: octopus, at: [50, 170], grid: {columns: 8, rows: 2, step: [60, 60]}}
  - {type: brick, at: [90, 380], grid: &shelter {columns: 5, rows: 2, step: [10, 10]}}
  - {type: brick, at: [300, 380], grid: *shelter}
  - {type: brick, at: [510, 380], grid: *shelter}

until:
  - {count: alien, is: 0, outcome: won}
  - {counter: landed, is: {min: 1}, outcome: invaded}
  - {counter: lives, is: 0, outcome: shot down}

expect:
  - {tick: 1, count: alien, is: 32}
  - {tick: 1, counter: lives, is: 3}

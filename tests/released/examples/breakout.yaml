# Breakout. Move with left and right, and serve with space. The paddle's ends send the ball wide.
name: Breakout
ticks: 36000
world: {size: [640, 480], edges: remove}   # a ball that is missed dies at the bottom edge

types:
  # A mass of 0 is immovable.
  paddle: {shape: {capsule: [70, 6]}, tags: [bat], props: {mass: 0}, color: "#dfe7f5"}
  wide:   {shape: {capsule: [120, 6]}, tags: [bat], color: "#7dff8a"}
  ball:   {shape: {circle: 6}, color: "#f4f4f4"}
  held:   {shape: {circle: 6}, ghost: true, color: "#f4f4f4"}
  wall:   {shape: {box: [8, 480]}, props: {mass: 0}, color: "#44506a"}
  brick:  {shape: {box: [58, 18]}, props: {mass: 0, points: 1}, color: "#ffe066"}
  bonus:  {shape: {capsule: [14, 5]}, velocity: [0, 2], color: "#7dff8a"}
  chip:   {shape: {box: [4, 4]}, ghost: true, lifetime: 20, spin: 12, color: "#ffd27a"}

rules:
  # The paddle stops a ball's width from each wall, so that it cannot crush one.
  - {name: move, for: bat, use: control,
     with: {left: left, right: right, speed: 8, bounds: [21, 0, 619, 480]}}
  - {name: return, between: [ball, bat], use: bounce, with: {steer: 60}}
  - {name: rebound, between: [ball, [wall, brick]], use: bounce}
  # A slight pull keeps the ball from crossing level for ever.
  - {name: sag, for: ball, use: force, with: {along: [0, 0.002]}}

  - {name: break, between: [ball, brick], use: damage}
  - {name: score, for: brick, use: tally, with: {add: points}}
  - {name: chips, for: brick, use: spawn-on-death,
     with: {spawn: chip, count: 6, speed: 2, random: true}}

  # Some bricks drop a bonus, which widens the paddle for ten seconds.
  - {name: drop, for: brick, use: spawn-on-death, with: {spawn: bonus, chance: 0.12}}
  - {name: widen, between: [bonus, bat], use: become, with: {into: wide}}
  - {name: collect, between: [bonus, bat], use: modify, with: {uses: 1, counters: {score: 10}}}
  - {name: shrink, for: wide, use: become, with: {into: paddle, after: 600}}

  # Each life starts with a ball that hangs still, until space turns it into one that flies.
  - {name: serve, for: held, use: become, with: {into: ball, key: space}}
  - {name: launch, for: ball, use: force, with: {along: [1.5, 5], once: true}}
  - {name: lives, for: [held, ball], use: respawn, with: {lives: 3, delay: 30}}

objects:
  - {type: paddle, name: player, at: [320, 450]}
  - {type: held, at: [260, 240]}
  - {type: wall, at: [4, 240], grid: {columns: 2, rows: 1, step: [632, 0]}}
  - {type: wall, at: [320, 4], shape: {box: [640, 8]}}
  - {type: brick, at: [41, 146], grid: &row {columns: 10, rows: 1, step: [62, 0]}}
  - {type: brick, at: [41, 124], grid: *row, props: {points: 3}, color: "#69db7c"}
  - {type: brick, at: [41, 102], grid: *row, props: {points: 5}, color: "#ffa94d"}
  - {type: brick, at: [41, 80], grid: *row, props: {points: 7}, color: "#ff6b6b"}

until:
  - {count: brick, is: 0, outcome: won}
  - {counter: lives, is: 0, outcome: lost}

expect:
  - {tick: 1, count: brick, is: 40}
  - {tick: 1, counter: lives, is: 3}

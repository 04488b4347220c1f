# A dungeon. Walk with the arrows, swing the sword with z, and drop a bomb with x. Push a block into
# the lava to cross it, blow up the cracked wall, take the key to the door, and reach the stairs.
name: Dungeon
ticks: 36000
world: {size: [592, 336]}
view: {follow: player}

types:
  hero:    {shape: {circle: 6}, health: 5, color: "#74c0fc", parts: [{type: visor, at: [3, 0]}]}
  visor:   {shape: {box: [2, 6]}, ghost: true, color: "#74c0fc"}
  sword:   {shape: {polygon: [[6, -2], [26, 0], [6, 2]]}, spin: 25, lifetime: 6, color: "#dfe7f5"}
  guard:   {shape: {polygon: [[7, 0], [3, 6], [-6, 6], [-6, -6], [3, -6]]}, health: 2, color: "#ff6b6b"}
  wall:    {shape: &tile {box: [16, 16]}, tags: [barrier], color: "#44506a"}
  cracked: {shape: *tile, tags: [barrier], color: "#a08c78"}
  door:    {shape: *tile, tags: [barrier], color: "#ffd43b"}
  block:   {shape: {box: [14, 14]}, color: "#63e6be"}
  lava:    {shape: *tile, color: "#e8590c"}
  bridge:  {shape: *tile, ghost: true, color: "#63e6be"}
  key:
    shape: [{circle: 3, offset: [-3, 0]}, {box: [8, 2], offset: [3, 0]}, {box: [2, 3], offset: [6, 2]}]
    color: "#ffd43b"
  potion:  {shape: [{box: [9, 3]}, {box: [3, 9]}], color: "#7dff8a"}
  stairs:
    shape: {polygon: [[-7, 7], [-7, 2], [-2, 2], [-2, -2], [2, -2], [2, -7], [7, -7], [7, 7]]}
    color: "#fff3bf"
  bomb:    {shape: {circle: 4}, lifetime: 70, color: "#dfe7f5"}
  blast:   {shape: {circle: 24}, lifetime: 6, color: "#ff9a3c"}

rules:
  - {name: walk, for: hero, use: control,
     with: {left: left, right: right, up: up, down: down, speed: 1.6, acceleration: 0.5, face: true}}
  - {name: walls, between: [[hero, guard, block], barrier], use: solid}
  - {name: shore, between: [[hero, guard], lava], use: solid}
  - {name: push, between: [[hero, block], block], use: solid, with: {push: true}}
  - {name: hinder, between: [guard, [block, bomb]], use: solid}
  - {name: fill, between: [block, lava], use: become, with: {into: bridge}}
  - {name: sink, between: [block, lava], use: modify, with: {uses: 1}}

  # A guard chases what it can see. If it loses sight of the hero it runs on the way that it was going.
  - {name: chase, for: guard, use: steer,
     with: {toward: hero, speed: 0.9, range: 150, blocked-by: [barrier, block], face: true}}
  - {name: jostle, between: [guard, guard], use: crowd}
  - {name: strike, between: [guard, hero], use: damage, with: {every: 20}}
  - {name: reel, between: [guard, hero], use: force, with: {pull: -4, once: true}}
  - {name: recover, for: hero, use: immunity, with: {after-hit: 60}}

  - {name: swing, for: hero, use: emit, with: {spawn: sword, key: z, attach: true, angle: -75, every: 20}}
  - {name: cut, between: [sword, guard], use: damage, with: {kind: cut}}
  - {name: repel, between: [sword, guard], use: force, with: {pull: -5, once: true}}

  - {name: drop, for: hero, use: emit, with: {spawn: bomb, key: x, max-alive: 1}}
  - {name: explode, for: bomb, use: spawn-on-death, with: {spawn: blast}}
  - {name: blast, between: [blast, [cracked, guard, hero]], use: damage, with: {amount: 2, kind: fire}}

  - {name: take, between: [key, hero], use: modify, with: {counters: {keys: 1}, uses: 1}}
  - {name: unlock, between: [door, hero], if: {counter: keys, is: {min: 1}}, use: modify,
     with: {counters: {keys: -1}, uses: 1}}
  - {name: drink, between: [potion, hero], use: modify, with: {health: 3, uses: 1}}
  - {name: leave, between: [stairs, hero], use: modify, with: {uses: 1}}

objects:
  - map:
      cell: 16
      legend: {"#": wall, "%": cracked, D: door, B: block, "~": lava, k: key, "+": potion,
               ">": stairs, G: guard, "@": {type: hero, name: player}}
      rows: |
        #####################################
        #.........~....######...............#
        #..@......~....######..##.......##..#
        #.....B...~............##...G...##..#
        #.........~.........................#
        #...B.....~....######...............#
        #.........~....######..##.......##..#
        #.....B...~....######..##.......##.G#
        #.........~....######...............#
        ############D##############%%########
        ############.##############..########
        #...................#####...........#
        #...................#####...........#
        #....##.......##....#####..###.###..#
        #....##...G...##....#####..#.....#..#
        #...................#####..#..k..#.+#
        #...................#####..#.....#..#
        #....##.......##....#####..#######..#
        #.>..##.G.....##....#####.......G...#
        #...................#####...........#
        #####################################

until:
  - {count: stairs, is: 0, outcome: won}
  - {object: player, alive: false, outcome: lost}

expect:
  - {tick: 100, object: player, at: [56, 40], health: 5}

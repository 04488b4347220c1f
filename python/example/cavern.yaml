# The rules of cavern.py. Edit the level, cavern.tmx, in Tiled.
name: Cavern
world: {size: [480, 288]}

types:
  hero:  {shape: {circle: 6}, health: 5, color: "#74c0fc"}
  bolt:  {shape: {circle: 2}, lifetime: 60, color: "#fff3bf"}
  bat:   {shape: {circle: 5}, tags: [target], color: "#b197fc"}
  nest:  {shape: {circle: 7}, tags: [target], health: 6, color: "#f06595"}
  crate: {shape: {box: [16, 16]}, tags: [target, barrier], health: 3, color: "#c9853f"}
  rock:  {shape: {box: [16, 16]}, tags: [barrier], color: "#4c566e"}
  gem:   {shape: {circle: 4}, color: "#63e6be"}

rules:
  - {name: walk, for: hero, use: control, with: {left: a, right: d, up: w, down: s, speed: 1.6}}
  - {name: walls, between: [[hero, bat], barrier], use: solid}
  - {name: fire, for: hero, use: emit,
     with: {spawn: bolt, key: mouse-left, pointer: mouse, speed: 5, every: 12}}
  - {name: strike, between: [bolt, target], use: damage, with: {max-hits: 1}}
  - {name: shatter, between: [rock, bolt], use: damage}

  - {name: breed, for: nest, use: emit, with: {spawn: bat, every: 150, max-alive: 3, speed: 1}}
  - {name: hunt, for: bat, use: steer,
     with: {toward: hero, speed: 0.7, range: 130, blocked-by: barrier, wander: 25}}
  - {name: jostle, between: [bat, bat], use: crowd}
  - {name: bite, between: [bat, hero], use: damage, with: {every: 20, kind: bite}}
  - {name: recover, for: hero, use: immunity, with: {after-hit: 60}}

  - {name: collect, between: [gem, hero], use: modify, with: {counters: {gems: 1}, uses: 1}}

objects:
  - map:
      file: cavern.tmx
      classes: {Rock: rock, Crate: crate, Gem: gem, Nest: nest, Hero: hero}

until:
  - {count: gem, is: 0, outcome: won}
  - {object: player, alive: false, outcome: lost}

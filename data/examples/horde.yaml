# A game of hordes, in rules alone. The arrow keys walk, and the weapons work by themselves. Gems
# bring levels, and each level leaves three upgrades to choose from by walking into one. Last until
# dawn. plays/horde-play.yaml does.
name: Horde
ticks: 2700
world: {seed: 1}
view: {follow: player}

types:
  hero:
    shape: {circle: 7}
    health: 30
    color: "#74c0fc"
    props: {mass: 0, xp: 0, level: 1, might: 0, haste: 0, blades: 2}
  blade:  {shape: {polygon: [[13, 0], [0, 5], [-7, 0], [0, -5]]}, orbit: 6, color: "#f1f3f5"}
  wisp:   {shape: {capsule: [6, 2]}, lifetime: 150, color: "#66d9e8"}
  bat:    {shape: {circle: 4}, tags: [foe], color: "#9775fa",
           props: {pace: 0.75, bite: 1, worth: 1, armour: 0}}
  ogre:   {shape: {circle: 11}, tags: [foe], health: 14, color: "#f06565",
           props: {pace: 0.55, bite: 3, worth: 8, armour: 0.5, mass: 8}}
  gem:    {shape: {polygon: [[0, -4], [3, 0], [0, 4], [-3, 0]]}, lifetime: 1500, color: "#69db7c",
           props: {worth: 1}}
  fury:   {shape: {polygon: [[0, -9], [9, 7], [-9, 7]]}, tags: [upgrade], color: "#ff922b"}
  haste:  {shape: {box: [14, 14]}, tags: [upgrade], color: "#ffe066"}
  steel:  {shape: {polygon: [[0, -10], [8, 0], [0, 10], [-8, 0]]}, tags: [upgrade], color: white}

rules:
  - {name: walk, for: hero, use: control,
     with: {left: left, right: right, up: up, down: down, speed: "1.5 + haste / 10"}}

  # ---- The horde comes from out of sight, thicker as the night goes on.
  - {name: bats, for: hero, use: emit, if: "count(foe) < 4000",
     with: {spawn: bat, every: 10, count: "2 + (tick / 330) ^ 2", offset: "random(480, 560)",
            jitter: 180, owned: false}}
  - {name: ogres, for: hero, use: emit,
     with: {spawn: ogre, delay: 500, every: "180 - tick / 20", offset: 520, jitter: 180,
            owned: false}}
  - {name: chase, for: foe, use: steer, with: {toward: hero, speed: pace}}
  - {between: [foe, foe], use: crowd}
  - {name: bite, between: [foe, hero], use: damage, with: {amount: bite, every: 20, kind: bite}}
  - {name: grace, for: hero, use: immunity, with: {after-hit: 20}}

  # ---- Weapons. A new blade starts a golden angle on from the last, so any number are well spread.
  - {name: blades, for: hero, use: emit, if: "count(blade) < blades",
     with: {spawn: blade, attach: true, offset: "36 + count(blade) % 2 * 16",
            angle: "6 * tick + 137.5 * count(blade)"}}
  - {name: cut, between: [blade, foe], use: damage,
     with: {amount: "1 + parent.might - other.armour", kind: cut}}

  - {name: wisps, for: hero, use: emit,
     with: {spawn: wisp, aim: foe, range: 300, every: "36 / (1 + haste / 2)",
            count: "1 + level / 4", spread: 50, speed: 4}}
  - {name: home, for: wisp, use: steer, with: {toward: foe, speed: 4, turn: 8, face: true}}
  - {name: burn, between: [wisp, foe], use: damage,
     with: {amount: "(1 + owner.might) * if(random() < 0.1, 3, 1)", max-hits: "1 + owner.might",
            kind: burn}}

  # ---- Gems and levels.
  - {for: foe, use: tally, with: {counter: kills}}
  - {name: loot, for: foe, use: spawn-on-death, with: {spawn: gem, props: {worth: worth}}}
  - {name: magnet, for: gem, use: steer, with: {toward: hero, range: 90, speed: 4}}
  - {between: [gem, hero], use: modify, with: {add: {xp: worth}, uses: 1}}

  # Three upgrades appear, and then the level is paid for. The next waits until one is taken.
  - {for: hero, use: emit, with: {spawn: fury, offset: 70, angle: -90},
     if: &earned "xp >= 4 * level ^ 1.7 and count(upgrade) == 0"}
  - {for: hero, use: emit, with: {spawn: haste, offset: 70, angle: 30}, if: *earned}
  - {for: hero, use: emit, with: {spawn: steel, offset: 70, angle: 150}, if: *earned}
  - name: level-up
    for: hero
    use: modify
    if: *earned
    with: {health: 3, add: {xp: "-4 * level ^ 1.7", level: 1}, counters: {levels: 1}}

  - {between: [fury, hero], use: modify, with: {add: {might: 1}, counters: {upgrades: 1}, uses: 1}}
  - {between: [haste, hero], use: modify, with: {add: {haste: 1}, counters: {upgrades: 1}, uses: 1}}
  - {between: [steel, hero], use: modify, with: {add: {blades: 1}, counters: {upgrades: 1}, uses: 1}}
  - {name: one-only, for: upgrade, use: modify, with: {health: -1}, if: "count(upgrade) < 3"}

objects:
  - {type: hero, name: player}

until:
  - {object: player, alive: false, outcome: lost}
  - {when: "tick >= 2700", outcome: won}

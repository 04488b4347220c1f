# A tower defence that plays itself. Creeps walk the road to the keep, and towers shoot them.
# Each seed gives another fight: `carom batch` shows how often the keep holds.
name: Tower defence
ticks: 4000
world: {size: [800, 500], seed: 1}

types:
  runner:
    shape: {polygon: [[10, 0], [-8, 7], [-4, 0], [-8, -7]]}
    tags: [creep]
    health: 6
    props: {speed: 2.2, bounty: 1}
    color: "#ffd166"
  brute:
    shape: {polygon: [[12, 0], [6, 10], [-6, 10], [-12, 0], [-6, -10], [6, -10]]}
    tags: [creep]
    health: 20
    props: {speed: 1.2, bounty: 5}
    color: "#ff6b6b"
  # A barrel is a ghost part, so however it turns, a brute's reach to the tower is the same.
  archer: {shape: {circle: 11}, health: 20, color: "#7dff8a", parts: [{type: bow}]}
  bow:    {shape: [{box: [16, 4], offset: [12, 0]}], ghost: true, color: "#7dff8a"}
  mortar: {shape: {box: [24, 24]}, health: 20, color: "#ffa94d", parts: [{type: barrel}]}
  barrel: {shape: [{box: [14, 9], offset: [14, 0]}], ghost: true, color: "#ffa94d"}
  frost:  {shape: {polygon: [[0, -15], [11, 0], [0, 15], [-11, 0]]}, spin: 1, color: "#6ee7ff"}
  arrow:  {shape: {box: [10, 2]}, lifetime: 22, color: "#d9ffe0"}
  shell:  {shape: {circle: 4}, lifetime: 40, color: "#ffa94d"}
  blast:  {shape: {circle: 34}, lifetime: 4, color: "#ff9a3c"}
  spark:  {shape: {circle: 1.5}, ghost: true, lifetime: 14, color: "#ffd27a"}
  gate:   {shape: {box: [12, 44]}, props: {runners: 30, brutes: 8}, color: "#b197fc"}
  keep:
    shape:
      polygon: [[-24, 24], [-24, -26], [-14, -26], [-14, -16], [-5, -16], [-5, -26], [5, -26],
                [5, -16], [14, -16], [14, -26], [24, -26], [24, 24]]
    health: 5
    color: "#dfe7f5"
  road:
    ghost: true
    color: "#44506a"
    shape:
      polygon: [[20, 82], [258, 82], [258, 372], [462, 372], [462, 122], [678, 122], [678, 400],
                [642, 400], [642, 158], [498, 158], [498, 408], [222, 408], [222, 118], [20, 118]]

rules:
  - {name: send-runners, for: gate, use: emit, chance: 0.08,
     with: {spawn: runner, ammo: runners, every: 30}}
  - {name: send-brutes, for: gate, use: emit, chance: 0.03,
     with: {spawn: brute, ammo: brutes, every: 110, delay: 150}}
  - {name: walk, for: creep, use: route,
     with: {speed: speed, face: true,
            points: [[240, 100], [240, 390], [480, 390], [480, 140], [660, 140], [660, 420]]}}
  - {name: storm, between: [creep, keep], use: damage, with: {kind: siege, max-hits: 1}}
  - {name: pound, between: [brute, [archer, mortar]], within: 50, use: damage, with: {kind: siege}}
  - {name: armour, for: brute, use: resist, with: {kinds: arrow, armour: 1}}

  - {name: archers, for: bow, use: emit,
     with: {spawn: arrow, aim: creep, range: 130, lead: true, face: true, jitter: 6,
            every: 24, speed: 7, offset: 18}}
  - {name: arrow, between: [arrow, creep], use: damage, with: {amount: 2, kind: arrow, max-hits: 1}}

  # A shell does no harm itself: it dies, and its blast hits all within reach.
  - {name: mortars, for: barrel, use: emit,
     with: {spawn: shell, aim: creep, range: 160, lead: true, face: true, jitter: 8,
            every: 90, speed: 4, offset: 20}}
  - {name: fuse, between: [shell, creep], use: modify, with: {uses: 1}}
  - {name: burst, for: shell, use: spawn-on-death, with: {spawn: blast}}
  - {name: splash, between: [blast, creep], use: damage, with: {amount: 4, kind: fire}}

  # Frost deals hits of 0, which leave the effect.
  - {name: chill, between: [frost, creep], within: 70, use: damage,
     with: {amount: 0, kind: cold, every: 30}}
  - {name: slow, for: creep, use: status, with: {kinds: cold, ticks: 40, slow: 0.4}}

  - {name: arrivals, between: [gate, creep], use: tally, with: {counter: creeps}}
  - {name: bounty, for: creep, use: tally, with: {counter: gold, add: bounty, causes: damage}}
  - {name: leaks, for: creep, use: tally, with: {counter: leaks, causes: spent}}
  - {name: sparks, for: creep, use: spawn-on-death, with: {spawn: spark, count: 8, speed: 1.5}}

objects:
  - {type: road}
  - {type: gate, name: entrance, at: [20, 100]}
  - {type: keep, name: castle, at: [660, 426]}
  - {type: archer, name: west, at: [175, 170]}
  - {type: archer, name: south, at: [305, 325]}
  - {type: archer, name: east, at: [570, 215]}
  - {type: mortar, name: bombard, at: [375, 250]}
  - {type: frost, name: icicle, at: [425, 335]}

until:
  - {object: castle, alive: false, outcome: fallen}
  - {all: [{object: entrance, props: {runners: 0, brutes: 0}}, {count: creep, is: 0}],
     outcome: held}

expect:
  - {tick: 150, count: brute, is: 0}

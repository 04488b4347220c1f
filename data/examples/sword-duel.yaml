# A sword duel with the computer. Step with left and right. z is a quick cut from below, which a shield
# stops. x winds up a chop, which comes over the shield onto the head, for double. c parries a chop,
# and disarms whoever made it. A shield is down while its arm does anything else.
name: Sword duel
ticks: 36000
world: {size: [320, 120], seed: 1}

types:
  hero:
    shape: &body {box: [12, 28]}
    tags: [fighter]
    health: 8
    color: "#74c0fc"
    parts: [{type: head, at: [0, -20], color: "#74c0fc"}, {type: shield, at: [0, -6], props: {human: 1}}]
  rival:
    shape: *body
    tags: [fighter]
    health: 8
    color: "#ff6b6b"
    parts: [{type: head, at: [0, -20], color: "#ff6b6b"}, {type: shield, at: [0, -6], props: {human: 0}}]
  head: {shape: [{circle: 5}, {box: [3, 2], offset: [5, 0]}]}

  # An arm is one part, at the shoulder, which becomes each of these in turn.
  shield:   {shape: [{box: [3, 24], offset: [10, 8]}], tags: [arm], color: &steel "#dfe7f5"}
  lowered:  {shape: {polygon: [[0, 0], [-28, 19], [-1, 3]]}, tags: [arm], ghost: true, color: *steel}
  raised:   {shape: {polygon: [[0, 0], [-20, -32], [-3, -1]]}, tags: [arm], color: "#ffd43b"}
  cutting:  {shape: &fist {circle: 2}, tags: [arm], ghost: true, color: *steel}
  chopping: {shape: *fist, tags: [arm], ghost: true, color: *steel}
  parrying: {shape: {polygon: [[7, -3], [14, -34], [10, -3]]}, tags: [arm], color: "#7dff8a"}
  resting:  {shape: {polygon: [[0, 0], [14, 19], [3, 0]]}, tags: [arm], ghost: true, color: *steel}

  cut:  {shape: &blade {polygon: [[0, -1], [38, 0], [0, 1]]}, tags: [blade], spin: -14, lifetime: 6, color: *steel}
  chop: {shape: *blade, tags: [blade], spin: 20, lifetime: 6, color: "#ffd43b"}
  floor: {shape: {box: [320, 8]}, ghost: true, color: "#44506a"}

rules:
  # The two keep a sword's length apart.
  - {name: step, for: hero, use: control,
     with: {left: left, right: right, speed: 1.2, bounds: [6, 0, "red.x - 22", 120]}}
  - {name: close-in, for: rival, use: steer,
     with: {toward: hero, mirror: true,
            speed: "if(abs(x - blue.x) > 30, 0.6, 0)"}}

  - {name: cut, for: shield, if: &human {prop: human, is: 1}, use: become, with: {into: lowered, key: z}}
  - {name: chop, for: shield, if: *human, use: become, with: {into: raised, key: x}}
  - {name: parry, for: shield, if: *human, use: become, with: {into: parrying, key: c}}

  # An arm never meets its own fighter, so these three move the rival's alone.
  - {name: rival-cuts, between: [hero, shield], within: 16, use: become,
     with: {into: lowered, after: 10, vary: 90}}
  - {name: rival-chops, between: [hero, shield], within: 16, use: become,
     with: {into: raised, after: 10, vary: 60}}
  - {name: rival-parries, between: [raised, shield], within: 40, if: *human, chance: 0.5, use: become,
     with: {into: parrying, after: 14}}

  # A wind-up ends in a swing, which is a blade that spins on the arm for six ticks.
  - {for: lowered, use: become, with: {into: cutting, after: 6}}
  - {name: wind-up, for: raised, use: become, with: {into: chopping, after: 26}}
  - {for: cutting, use: emit, with: {spawn: cut, attach: true, angle: 80, every: 99}}
  - {for: chopping, use: emit, with: {spawn: chop, attach: true, angle: -115, every: 99}}
  - {for: [cutting, chopping], use: become, with: {into: resting, after: 6}}
  - {for: parrying, use: become, with: {into: resting, after: 22}}
  - {name: recover, for: resting, use: become, with: {into: shield, after: 16}}

  # A blade stops at the first thing on its arc.
  - {name: strike, between: [blade, [fighter, head, shield]], use: damage, with: {max-hits: 1}}
  - {name: headshot, for: head, use: relay, with: {factor: 2}}
  - {name: block, for: shield, use: immunity, with: {from: blade}}

  # A parry hits the chop, which relays that to its arm. The arm dies, and is back in a second.
  - {name: disarm, between: [parrying, chop], use: damage, with: {kind: parry}}
  - {for: chop, use: relay}
  - {name: rearm, for: arm, use: respawn, with: {delay: 60}}

objects:
  - {type: floor, at: [160, 108]}
  - {type: hero, name: blue, at: [100, 90]}
  - {type: rival, name: red, at: [220, 90], mirror: true}

until:
  - {object: blue, alive: false, outcome: lost}
  - {object: red, alive: false, outcome: won}

expect:
  - {tick: 1, count: shield, is: 2}

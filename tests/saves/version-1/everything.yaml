# Each bundled plugin that keeps state, a script, parts and a map, in a few objects.
world: {size: [200, 120], edges: bounce}
ticks: 100000
types:
  floor: {shape: {box: [10, 10]}}
  hero:  {shape: {box: [4, 8]}, health: 60, team: blue, parts: [{type: orb, at: [9, 0], orbit: 11}]}
  orb:   {shape: {circle: 2}}
  shot:  {shape: {circle: 1}, lifetime: 25}
  bat:   {shape: {circle: 3}, health: 4, team: red, props: {fangs: 1}}
  egg:   {shape: {capsule: [3, 1]}}
  ball:  {shape: {circle: 3}}
  guard: {shape: {polygon: [[0, -4], [4, 4], [0, 2], [-4, 4]]}, health: 30, team: red}
objects:
  - {at: [60, 90], map: {cell: 10, rows: ["######"], legend: {"#": floor}}}
  - {type: hero, at: [90, 80], name: ada}
  - {type: bat, at: [104, 70], name: runt, props: {fangs: 2}, color: "#a0f"}
  - {type: bat, at: [80, 66], shape: {box: [5, 3]}}
  - {type: ball, at: [70, 70]}
  - {type: ball, at: [70, 60]}
  - {type: guard, at: [110, 78]}
script:
  - {tick: 2, every: 14, press: right}
  - {tick: 5, every: 14, release: right}
  - {tick: 3, every: 9, axis: stick, to: [1, -0.5]}
rules:
  - {for: [hero, ball], use: force, with: {along: [0, 0.3]}}
  - {for: hero, use: control, with: {left: left, right: right, stick: stick, speed: 1, jump: space}}
  - {between: [hero, floor], use: solid}
  - {between: [ball, [ball, floor]], use: bounce, with: {restitution: 0.6}}
  - {for: hero, use: emit, with: {spawn: shot, every: 4, speed: 3, aim: bat, max-alive: 3}}
  - {for: bat, use: steer, with: {toward: hero, speed: 0.7, wander: 20}}
  - {between: [bat, bat], use: crowd}
  - {for: guard, use: route, with: {speed: 0.5, points: [[92, 78], [110, 78]], then: loop}}
  - {between: [shot, [bat, guard]], use: damage, with: {kind: venom, max-hits: 2}}
  - {between: [orb, guard], use: damage, with: {every: 5}, chance: 0.8}
  - {between: [bat, hero], use: damage, with: {amount: fangs}, name: bite}
  - {between: [shot, guard], use: ignore, chance: 0.3}
  - {for: [bat, guard], use: status, with: {kinds: venom, ticks: 12, damage: 1, every: 3, slow: 0.4}}
  - {for: hero, use: immunity, with: {after-hit: 6}}
  - {for: guard, use: resist, with: {shield: 3, regen: 0.1, delay: 5}}
  - {for: bat, use: respawn, with: {lives: 9, delay: 7}}
  - {for: bat, use: spawn-on-death, with: {spawn: egg}}
  - {for: egg, use: become, with: {into: shot, after: 9}}
  - {between: [guard, hero], within: 12, use: modify, with: {health: 1, every: 6}}
  - {for: bat, use: tally, with: {counter: kills}}
  - {between: [guard, hero], within: 30, use: diary}
until:
  - {events: hit, where: {credit: ada}, is: {min: 100000}, outcome: won}
expect:
  - {tick: 2, object: ada, alive: true}
  - {events: hit, where: {source: shot}, is: {min: 1}}

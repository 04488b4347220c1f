# The key in pictures.md: carom render legend.yaml -o legend.png --show names --size 720
ticks: 60
world: {size: [720, 220]}
types:
  plain: &ship {shape: {polygon: [[18, 0], [-12, 12], [-5, 0], [-12, -12]]}, color: "#5cc8ff"}
  rock: *ship
  safe: *ship
  engine: *ship
  afire: *ship
  sick: *ship
  cold: *ship
  odd: *ship
  dart: {shape: {circle: 0}, lifetime: 1}
  curse: {shape: {circle: 0}, lifetime: 1}
  label: {shape: {circle: 18}, ghost: true, color: "#5cc8ff00"}
rules:
  - {between: [dart, [plain, rock]], use: damage}
  - {between: [curse, [afire, sick, cold, odd]], use: damage, with: {amount: 0, kind: spell}}
  - {for: rock, use: immunity, with: {from: dart}}
  - {for: safe, use: immunity, with: {first: 99}}
  - {for: engine, use: control, with: {forward: up, thrust: 0.0001}}
  - {for: afire, use: status, with: {kinds: spell, ticks: 99, look: burning}}
  - {for: sick, use: status, with: {kinds: spell, ticks: 99, look: poisoned}}
  - {for: cold, use: status, with: {kinds: spell, ticks: 99, look: slowed}}
  - {for: odd, use: status, with: {kinds: spell, ticks: 99, look: cursed}}
objects:
  - {type: plain, name: object, at: [60, 55]}
  - {type: plain, name: health, at: [180, 55], health: 3, max-health: 5}
  - {type: plain, name: ghost, at: [300, 55], ghost: true}
  - {type: plain, name: hit, at: [420, 55], health: 3}
  - {type: rock, name: blocked, at: [540, 55]}
  - {type: plain, name: victim, at: [660, 55]}
  - {type: label, name: death, at: [660, 55]}
  - {type: safe, name: shielded, at: [60, 155]}
  - {type: afire, name: burning, at: [180, 155]}
  - {type: sick, name: poisoned, at: [300, 155]}
  - {type: cold, name: slowed, at: [420, 155]}
  - {type: engine, name: thrusting, at: [540, 155]}
  - {type: odd, name: cursed, at: [660, 155]}
  - {type: curse, at: [180, 155], grid: {columns: 5, rows: 1, step: [120, 0]}}
script:
  - {tick: 1, press: up}
  - {tick: 52, spawn: {type: dart, at: [457, 55], velocity: [-20, 0], grid: {columns: 2, rows: 1, step: [120, 0]}}}
  - {tick: 52, kill: victim}

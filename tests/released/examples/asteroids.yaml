# Asteroids. Turn with left and right, thrust with up, and fire with space. Clear two waves.
name: Asteroids
ticks: 18000
world: {size: [800, 600], edges: wrap}

types:
  ship:
    shape: {polygon: [[15, 0], [-10, 9], [-6, 0], [-10, -9]]}
    color: "#5cc8ff"
  # One outline of radius 1, at three scales.
  large:
    shape: &rock
      polygon: [[1, 0], [0.55, 0.35], [0.6, 0.8], [-0.1, 0.99], [-0.8, 0.6], [-0.99, -0.1],
                [-0.6, -0.4], [-0.45, -0.89], [0.3, -0.95], [0.85, -0.5]]
    tags: [rock]
    scale: 48
    spin: 0.4
    props: {points: 20}
    color: "#b9a58c"
  medium: {shape: *rock, tags: [rock], scale: 24, spin: -1, props: {points: 50}, color: "#cdb99c"}
  small:  {shape: *rock, tags: [rock], scale: 12, spin: 2, props: {points: 100}, color: "#e6d5b8"}
  shot:   {shape: {circle: 2}, lifetime: 55, color: "#f4f4f4"}
  dust:   {shape: {circle: 1.2}, ghost: true, lifetime: 25, color: "#e6d5b8"}
  debris: {shape: {box: [10, 1.5]}, ghost: true, lifetime: 70, spin: 5, color: "#5cc8ff"}
  # An unseen spawner in the corner, which holds the waves to come.
  belt:   {shape: {circle: 0}, ghost: true, props: {waves: 2}}

rules:
  - {name: helm, for: ship, use: control,
     with: {turn-left: left, turn-right: right, forward: up, turn: 4, thrust: 0.12, max-speed: 6}}
  - {name: drag, for: ship, use: force, with: {drag: 0.008}}
  - {name: gun, for: ship, use: emit,
     with: {key: space, spawn: shot, every: 10, max-alive: 4, speed: 8, offset: 15, inherit: 1}}
  - {name: lives, for: ship, use: respawn, with: {lives: 3, delay: 90, clear: 90, of: rock}}
  - {name: grace, for: ship, use: immunity, with: {first: 90}}
  - {name: wreck, for: ship, use: spawn-on-death,
     with: {spawn: debris, count: 6, speed: 0.8, inherit: 0.4, random: true}}

  - {name: waves, for: belt, use: emit,
     with: {spawn: large, unless: rock, ammo: waves, count: 4, spread: 90, angle: 45, jitter: 35,
            speed: 0.8, offset: 110}}
  - {name: shoot, between: [shot, rock], use: damage, with: {max-hits: 1}}
  - {name: crash, between: [rock, ship], use: damage, both-ways: true, with: {kind: crash}}
  - {name: split-large, for: large, use: spawn-on-death,
     with: {spawn: medium, count: 2, speed: 0.9, offset: 16, inherit: 0.8, random: true}}
  - {name: split-medium, for: medium, use: spawn-on-death,
     with: {spawn: small, count: 2, speed: 1.2, offset: 8, inherit: 0.8, random: true}}
  - {name: dust, for: rock, use: spawn-on-death,
     with: {spawn: dust, count: 8, speed: 1.5, random: true}}
  - {name: score, for: rock, use: tally, with: {add: points}}

objects:
  - {type: ship, name: player, at: [400, 300], angle: -90}
  - {type: belt, name: field}

until:
  - {counter: lives, is: 0, outcome: lost}
  - {all: [{count: rock, is: 0}, {object: field, props: {waves: 0}}], outcome: won}

expect:
  - {tick: 1, count: large, is: 4}
  - {tick: 1, counter: lives, is: 3}

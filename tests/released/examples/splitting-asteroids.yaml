# A turret breaks up two rocks. Each large one splits into two medium ones, and each of those into
# two small ones. To play the whole game, see asteroids.yaml.
name: Splitting asteroids
ticks: 600
world: {size: [800, 500], edges: wrap}

types:
  # One outline of radius 1, at three scales. It need not be convex.
  large:
    shape: &rock
      polygon: [[1, 0], [0.55, 0.35], [0.6, 0.8], [-0.1, 1], [-0.8, 0.6], [-1, -0.1], [-0.6, -0.4],
                [-0.45, -0.9], [0.3, -0.95], [0.85, -0.5]]
    tags: [rock]
    scale: 48
    spin: 0.4
    props: {points: 20}
    color: "#b9a58c"
  medium: {shape: *rock, tags: [rock], scale: 24, spin: -1, props: {points: 50}, color: "#cdb99c"}
  small:  {shape: *rock, tags: [rock], scale: 12, spin: 2, props: {points: 100}, color: "#e6d5b8"}
  turret: {shape: {polygon: [[16, 0], [-10, 10], [-5, 0], [-10, -10]]}, color: "#5cc8ff"}
  shot:   {shape: {circle: 2}, lifetime: 70, color: "#f4f4f4"}
  dust:   {shape: {circle: 1.2}, ghost: true, lifetime: 25, color: "#e6d5b8"}

rules:
  - {name: gun, for: turret, use: emit,
     with: {spawn: shot, aim: rock, lead: true, face: true, every: 30, speed: 8, offset: 16}}
  - {name: shoot, between: [shot, rock], use: damage, with: {max-hits: 1}}
  - {name: crash, between: [rock, turret], use: damage}

  # Children fly evenly apart, and keep their parent's drift. Nothing hits them until the next tick.
  - {name: split-large, for: large, use: spawn-on-death,
     with: {spawn: medium, count: 2, speed: 0.7, offset: 24, inherit: 1}}
  - {name: split-medium, for: medium, use: spawn-on-death,
     with: {spawn: small, count: 2, speed: 0.9, offset: 12, inherit: 1}}
  - {name: dust, for: rock, use: spawn-on-death,
     with: {spawn: dust, count: 10, speed: 1.5, random: true}}
  - {name: score, for: rock, use: tally, with: {add: points}}

objects:
  - {type: turret, at: [400, 250]}
  - {type: large, at: [130, 130], velocity: [0.5, 0.1], angle: 100}
  - {type: large, at: [680, 380], velocity: [-0.2, -0.5], angle: 20}

# One large rock is 1 + 2 + 4 = 7 hits and 20 + 2 x 50 + 4 x 100 = 520 points.
expect:
  - {count: rock, is: 0}
  - {count: turret, is: 1}
  - {events: hit, is: 14}
  - {counter: score, is: 1040}

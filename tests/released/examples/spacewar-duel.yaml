# Two ships circle a sun and shoot it out by themselves. To fly them, see spacewar.yaml.
name: Spacewar duel
ticks: 600
world: {size: [800, 500], edges: wrap, seed: 8}   # what leaves one side enters at the other

types:
  ship:
    shape: {polygon: [[20, 0], [-13, 12], [-6, 0], [-13, -12]]}
    health: 5
  missile: {shape: {capsule: [7, 2]}, lifetime: 110, color: "#ffe9a8"}
  sun:     {shape: {circle: 30}, color: "#ffb833"}
  # A ghost moves and is drawn, but never touches anything.
  spark:   {shape: {circle: 1.5}, ghost: true, lifetime: 16, color: "#ffd27a"}
  star:    {shape: {circle: 1}, ghost: true, color: "#b8c4e0"}
  debris:
    shape: {polygon: [[5, 0], [-3, 3], [-2, -3]]}
    ghost: true
    lifetime: 70
    spin: 9
    color: "#ff9a5c"

# Each rule gives a plugin a pair of selectors (between) or one (for), and its parameters (with).
rules:
  - {name: gravity, between: [sun, ship], within: 400, use: force,
     with: {pull: 700, falloff: inverse-square}}
  - {name: burn, between: [sun, any], use: sun}
  - {name: guns, for: ship, use: emit,
     with: {spawn: missile, aim: ship, lead: true, face: true, jitter: 9,
            delay: 20, every: 20, speed: 6, offset: 16}}

  # A missile hits one ship and is spent. It starts inside its own, so it ignores that one at first.
  - {name: shot, between: [missile, ship], use: damage, with: {kind: missile, max-hits: 1}}
  - {name: safety, between: [missile, ship], use: ignore, with: {if: owner, first: 30}}
  - {name: ram, between: [ship, ship], use: damage, with: {amount: 2, kind: ram}}

  # After a hit, a ship is safe from all but the sun for a second.
  - {name: shield, for: ship, use: immunity, with: {after-hit: 60}}

  - {name: sparks, for: missile, use: spawn-on-death,
     with: {spawn: spark, count: 8, speed: 2, causes: spent}}
  - {name: wreck, for: ship, use: spawn-on-death,
     with: {spawn: debris, count: 14, speed: 1.6, inherit: 0.5, random: true}}
  - {name: kills, for: ship, use: tally, with: {counter: kills, by: name}}

objects:
  - {type: sun, at: [400, 250]}
  - {type: ship, name: red, at: [190, 250], velocity: [0, -1.6], color: "#ff6b6b"}
  - {type: ship, name: blue, at: [550, 250], velocity: [0, 2.25], angle: 180, color: "#5cc8ff"}
  - {type: star, scatter: {count: 60, scale: [0.5, 1.3]}}

# `carom test` and `carom run` check these. One with no tick is about the end of the run.
expect:
  - {tick: 20, count: missile, is: 0}
  - {tick: 21, count: missile, is: 2}
  - {count: sun, is: 1}
  - {events: blocked, where: {by: shield}, is: {min: 1}}
  - {events: death, where: {type: ship}, is: {min: 1}}

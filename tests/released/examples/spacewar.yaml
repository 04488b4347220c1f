# Spacewar! for two at one keyboard. The first to lose three ships loses.
#
#            turn          thrust   fire    hyperspace
#   blue     a, d          w        s       e
#   red      left, right   up       down    enter
name: Spacewar
ticks: 36000
world: {size: [800, 600], edges: wrap}

types:
  needle:
    shape: {polygon: [[20, 0], [10, 3], [-6, 3], [-14, 8], [-11, 0], [-14, -8], [-6, -3], [10, -3]]}
    tags: [ship]
    props: {torpedoes: 32}
    color: "#5cc8ff"
  wedge:
    shape: {polygon: [[16, 0], [-12, 11], [-6, 0], [-12, -11]]}
    tags: [ship]
    props: {torpedoes: 32}
    color: "#ff6b6b"
  # A ship in hyperspace is a ghost, so nothing hits it. It may come out anywhere, the sun too.
  needle-away: {shape: {circle: 3}, ghost: true, color: "#5cc8ff"}
  wedge-away:  {shape: {circle: 3}, ghost: true, color: "#ff6b6b"}
  torpedo: {shape: {capsule: [4, 2]}, lifetime: 96, color: "#ffe9a8"}
  sun:     {shape: {circle: 20}, color: "#ffb833"}
  star:    {shape: {circle: 1}, ghost: true, color: "#8894b0"}
  debris:
    shape: {polygon: [[5, 0], [-3, 3], [-2, -3]]}
    ghost: true
    lifetime: 60
    spin: 9
    color: "#ff9a5c"

rules:
  # Gravity pulls ships, not torpedoes.
  - {name: gravity, between: [sun, ship], within: 500, use: force,
     with: {pull: 300, falloff: inverse-square}}
  - {name: burn, between: [sun, any], use: sun}
  - {name: torpedo, between: [torpedo, [ship, torpedo]], use: damage,
     with: {kind: torpedo, max-hits: 1}}
  - {name: safety, between: [torpedo, ship], use: ignore, with: {if: owner, first: 20}}
  - {name: ram, between: [ship, ship], use: damage, with: {kind: ram}}
  - {name: grace, for: ship, use: immunity, with: {first: 45}}
  - {name: wreck, for: ship, use: spawn-on-death,
     with: {spawn: debris, count: 14, speed: 1.6, inherit: 0.5, random: true}}
  - {name: score, for: ship, use: tally, with: {from: torpedo, by: name}}

  - {name: needle-helm, for: needle, use: control,
     with: {turn-left: a, turn-right: d, forward: w, thrust: 0.05, max-speed: 5}}
  - {name: needle-gun, for: needle, use: emit,
     with: &gun {key: s, spawn: torpedo, ammo: torpedoes, every: 16, speed: 4, offset: 20,
                 inherit: 1}}
  - {name: needle-jump, for: needle, use: become, with: {into: needle-away, key: e, after: 90}}
  - {name: needle-return, for: needle-away, use: become, with: {into: needle, after: 60, jump: 300}}
  - {name: needle-lives, for: needle, use: respawn,
     with: &lives {counter: lives.blue, lives: 3, delay: 90, clear: 60}}

  - {name: wedge-helm, for: wedge, use: control,
     with: {turn-left: left, turn-right: right, forward: up, thrust: 0.05, max-speed: 5}}
  - {name: wedge-gun, for: wedge, use: emit, with: {<<: *gun, key: down}}
  - {name: wedge-jump, for: wedge, use: become, with: {into: wedge-away, key: enter, after: 90}}
  - {name: wedge-return, for: wedge-away, use: become, with: {into: wedge, after: 60, jump: 300}}
  - {name: wedge-lives, for: wedge, use: respawn, with: {<<: *lives, counter: lives.red}}

# Both start in a circular orbit: sqrt(300 / 220) = 1.168.
objects:
  - {type: star, scatter: {count: 50, scale: [0.5, 1.2]}}
  - {type: sun, at: [400, 300]}
  - {type: needle, name: blue, at: [180, 300], velocity: [0, -1.168], angle: -90}
  - {type: wedge, name: red, at: [620, 300], velocity: [0, 1.168], angle: 90}

until:
  - {all: [{counter: lives.blue, is: 0}, {counter: lives.red, is: 0}], outcome: draw}
  - {counter: lives.red, is: 0, outcome: blue wins}
  - {counter: lives.blue, is: 0, outcome: red wins}

expect:
  - {tick: 1, counter: lives.blue, is: 3}
  - {tick: 1, object: red, props: {torpedoes: 32}}

# Rabbits graze, foxes hunt, and both breed when they are fed and starve when they are not. Young
# rabbits take after their mothers, so the warren grows faster, at a price in food.
# Try --ticks 6000, --set rules.hunt.chance=0.6, or `carom batch` over many seeds.
name: Foxes and rabbits
ticks: 1200
world: {size: [1000, 640], edges: bounce, seed: 1}

types:
  patch:  {shape: {circle: 0}, ghost: true, color: "#0000"}
  grass:  {shape: {circle: 2}, color: "#3f8f4f"}
  rabbit: {shape: {circle: 4}, tags: [animal], lifetime: 1200, color: "#e9ecef",
           props: {energy: 40, pace: 0.8}}
  fox:    {shape: {polygon: [[9, 0], [-7, 6], [-4, 0], [-7, -6]]}, tags: [animal], lifetime: 3000,
           color: "#ff8c42", props: {energy: 100, pace: 1.3}}

rules:
  # Grass comes up in patches, and more slowly as the meadow fills.
  - name: grow
    for: patch
    use: emit
    with: {spawn: grass, offset: "62 * sqrt(random())", jitter: 180, owned: false}
    chance: "0.15 * (1 - count(grass) / 900)"

  # The first animals differ. Those born later get their pace from a parent.
  - {name: vary, for: animal, use: modify, if: "tick == 0",
     with: {once: true, set: {energy: "energy * random(0.5, 1.5)", pace: "pace * random(0.9, 1.1)"}}}

  - {name: forage, for: rabbit, use: steer,
     with: {toward: grass, away: fox, range: 40, speed: pace, turn: 20, wander: 15}}
  - {name: prowl, for: fox, use: steer,
     with: {toward: rabbit, range: 45, speed: "if(energy < 190, pace, pace / 3)", turn: 9,
            wander: 8, face: true}}

  - {name: graze, between: [grass, rabbit], use: modify, with: {add: {energy: 10}, uses: 1}}
  - {name: hunt, between: [rabbit, fox], use: modify, with: {add: {energy: 70}, uses: 1},
     if: "other.energy < 190", chance: 0.2}

  # Running costs food, by the square of the speed.
  - {name: hunger, for: animal, use: modify, with: {add: {energy: "-0.1 - 0.09 * speed ^ 2"}}}
  - {name: starve, for: animal, use: modify, if: "energy <= 0",
     with: {health: -1, counters: {starved: 1}}}

  # A birth, and then its cost: the parent gives half of all that it has.
  - name: kits
    for: rabbit
    use: emit
    if: &rabbit-is-fed "energy >= 80"
    with: {spawn: rabbit, speed: 1, jitter: 180, owned: false,
           props: {energy: "energy / 2", pace: "min(pace + random(-0.05, 0.05), 0.9)"}}
  - {for: rabbit, use: modify, if: *rabbit-is-fed, with: {add: {energy: "-energy / 2"}}}

  - name: cubs
    for: fox
    use: emit
    if: &fox-is-fed "energy >= 170 and age > 300"
    with: {spawn: fox, speed: 1, jitter: 180, owned: false, props: {energy: "energy / 2"}}
  - {for: fox, use: modify, if: *fox-is-fed, with: {add: {energy: "-energy / 2"}}}

objects:
  - {type: patch, at: [63, 64], grid: {columns: 8, rows: 5, step: [125, 128]}}
  - {type: grass, scatter: {count: 500}}
  - {type: rabbit, scatter: {count: 120, speed: 1}}
  - {type: fox, scatter: {count: 12, speed: 1}}

until:
  - {when: "count(rabbit) == 0", outcome: no rabbits}
  - {when: "count(fox) == 0", outcome: no foxes}

expect:
  - {outcome: null}
  - {events: spawn, where: {rule: kits}, is: {min: 100}}
  - {events: spawn, where: {rule: cubs}, is: {min: 5}}
  - {counter: starved, is: {min: 10}}

# A platformer. Run with left and right, and jump with space: the longer it is held, the higher.
# Stomp on slimes, touch flags to return to them, and reach the star. Edit the level in Tiled.
name: Platformer
ticks: 36000
world: {size: [1600, 320]}
view: {follow: player}

types:
  hero:   {shape: {box: [10, 14]}, tags: [body], color: "#74c0fc", parts: [{type: eye, at: [2, -3]}]}
  eye:    {shape: {circle: 1}, ghost: true, color: "#74c0fc"}
  slime:
    shape: {polygon: [[-7, 5], [-7, -1], [-4, -5], [4, -5], [7, -1], [7, 5]]}
    tags: [body]
    color: "#da77f2"
  crate:  {shape: {box: [16, 16]}, tags: [body], color: "#e8a25c"}
  ground: {shape: {box: [16, 16]}, color: "#5c8a58"}
  ledge:  {shape: {box: [16, 4]}, color: "#c9a26b"}
  lift:   {shape: {box: [48, 6]}, color: "#dfe7f5"}
  spikes: {shape: {box: [16, 8]}, color: "#ff6b6b"}
  coin:   {shape: {circle: 4}, color: "#ffd43b"}
  flag:
    shape: &flag [{box: [2, 24]}, {polygon: [[1, -12], [12, -7], [1, -2]]}]
    color: "#868e96"
  raised: {shape: *flag, ghost: true, color: "#7dff8a"}
  star:
    shape: {polygon: [[0, -10], [3, -3], [10, -3], [4, 2], [6, 9], [0, 5], [-6, 9], [-4, 2],
                      [-10, -3], [-3, -3]]}
    spin: 2
    color: "#fff3bf"

rules:
  # A full jump rises three tiles and crosses five.
  - {name: run, for: hero, use: control,
     with: {left: left, right: right, speed: 2.2, acceleration: 0.3, mirror: true,
            jump: space, jump-speed: 5.9}}
  - {name: fall, for: body, use: force, with: {along: [0, 0.3]}}
  - {name: stand, between: [body, [ground, lift]], use: solid, with: {up: [0, -1], snap: 4}}
  - {name: perch, between: [body, ledge], use: solid, with: {up: [0, -1], only: top}}
  - {name: shove, between: [hero, crate], use: solid, with: {up: [0, -1], push: true}}
  - {name: ferry, for: lift, use: route, with: {points: crossing, speed: 1, then: reverse}}

  - {name: creep, for: slime, use: route, with: {patrol: left, ground: [ground, ledge], speed: 0.5}}
  - {name: stomp, between: [hero, slime], if: {side: top}, use: damage}
  - {name: spring, between: [hero, slime], if: {side: top}, use: bounce,
     with: {restitution: 9, max-speed: 5}}   # however it lands, it leaves at about that speed
  - {name: bite, between: [slime, hero], if: {side: [left, right, top]}, use: damage}
  - {name: impale, between: [spikes, [hero, crate]], use: damage, with: {amount: infinite}}

  - {name: collect, between: [coin, hero], use: modify, with: {counters: {coins: 1}, uses: 1}}
  - {name: finish, between: [star, hero], use: modify, with: {uses: 1}}
  - {name: raise, between: [hero, flag], use: become, with: {into: raised}}
  - {name: lives, for: hero, use: respawn, with: {lives: 3, delay: 45, at: raised}}
  - {name: grace, for: hero, use: immunity, with: {first: 60}}
  - {name: restock, for: crate, use: respawn, with: {delay: 45, clear: 12, of: hero}}

objects:
  - map:
      file: platformer.tmx
      layers: {Ground: ground}
      classes: {Ledge: ledge, Spikes: spikes, Coin: coin, Hero: hero, Slime: slime, Crate: crate,
                Lift: lift, Flag: flag, Goal: star}

until:
  - {count: star, is: 0, outcome: won}
  - {counter: lives, is: 0, outcome: lost}

expect:
  - {tick: 1, count: coin, is: 17}
  - {tick: 100, object: player, at: [56, 249], props: {grounded: 1}}

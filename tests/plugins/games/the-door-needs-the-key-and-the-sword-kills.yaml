include: [../../../data/examples/dungeon.yaml]
ticks: 160
script:
  - {tick: 1, set: player, at: [200, 130]}
  - {tick: 1, press: down}
  - {tick: 1, press: z}
  - {tick: 30, spawn: {type: key, at: [200, 136]}}
  - {tick: 60, release: down}
expect:
  - {tick: 29, object: player, at: [200, 138]}
  - {count: door, is: 0}
  - {counter: keys, is: 0}
  - {events: death, where: {type: guard, kind: cut, credit: player}, is: {min: 1}}

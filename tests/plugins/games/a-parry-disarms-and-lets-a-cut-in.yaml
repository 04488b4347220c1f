include: [../../../data/examples/sword-duel.yaml]
ticks: 120
set: [rules.rival-cuts=null, rules.rival-chops.with.vary=0, "objects.red.at=[130, 90]"]
script: [{tick: 30, press: c}, {tick: 72, press: z}]
expect:
  - {tick: 45, events: death, where: {kind: parry}, is: 1}
  - {tick: 95, count: arm, is: 1}
  - {count: arm, is: 2}
  - {object: blue, health: 8}
  - {object: red, health: 7}

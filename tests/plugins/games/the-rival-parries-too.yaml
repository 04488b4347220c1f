include: [../../../data/examples/sword-duel.yaml]
ticks: 40
set: [rules.rival-cuts=null, rules.rival-chops=null, rules.rival-parries.chance=1, "objects.red.at=[130, 90]"]
script: [{tick: 1, press: x}]
expect:
  - {events: death, where: {kind: parry, credit: red}, is: 1}
  - {object: red, health: 8}

include: [../../../data/examples/sword-duel.yaml]
ticks: 150
set: [rules.rival-cuts=null, rules.rival-chops=null, rules.rival-parries=null, "objects.red.at=[130, 90]"]
script: [{tick: 1, press: z}, {tick: 60, press: x}]
expect:
  - {tick: 59, events: blocked, is: 1}
  - {tick: 85, object: red, health: 8}   # it is still winding up
  - {object: red, health: 6}

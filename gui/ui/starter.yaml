# Paint and place things in carom-view, or edit this text: the viewer follows each save.
# `carom plugins` lists what a rule can use.
carom: 1
ticks: 3600
world: {size: [640, 400], seed: 1}

types:
  wall:  {shape: {box: [40, 40]}, props: {mass: 0}}
  brick: {shape: {box: [36, 36]}, props: {mass: 0}, health: 3}
  ball:  {shape: {circle: 8}, velocity: [4, 3]}

rules:
  - {name: rebound, between: [ball, [ball, wall, brick]], use: bounce}
  - {name: chip, between: [ball, brick], use: damage}

objects:
  - map:
      cell: 40
      legend: {"#": wall, B: brick}
      rows: |
        ################
        #..............#
        #..............#
        #.........BB...#
        #.........BB...#
        #.........BB...#
        #..............#
        #..............#
        #..............#
        ################
  - {type: ball, at: [120, 120]}

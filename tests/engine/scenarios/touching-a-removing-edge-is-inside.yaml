# After tick 2 the first box's left side is on the edge, and after tick 3 past it. The second is put
# outside by the script, and never moves. The third expires as it leaves, and that cause comes first.
ticks: 4
world: {size: [100, 100], edges: remove}
types:
  crate: {shape: {box: [4, 4]}}
objects:
  - {type: crate, name: drifting, at: [98, 50], velocity: [2, 0]}
  - {type: crate, name: banished, at: [50, 50]}
  - {type: crate, at: [50, 1], velocity: [0, -9], lifetime: 1}
script:
  - {tick: 4, set: banished, at: [50, -2.5]}
expect:
  - {tick: 2, object: drifting, alive: true}
  - {tick: 3, object: drifting, alive: false, at: [104, 50]}
  - {tick: 3, object: banished, alive: true}
  - {events: death, where: {cause: left}, is: 2}
  - {events: death, where: {cause: expired}, is: 1}

# The right one's side reaches 27 in tick 3, so all turn in tick 4. The left one's reaches 1 in
# tick 10, so all turn in tick 11.
name: A formation turns and drops together
ticks: 11
types: {squid: {shape: {circle: 1}, tags: [alien]}, crab: {shape: {circle: 1}, tags: [alien]}}
rules:
  - {for: alien, use: route, with: {march: [0, 27], speed: 2, drop: 5}}
objects: [{type: squid, name: west, at: [10, 0]}, {type: crab, name: east, at: [20, 30]}]
expect:
  - {tick: 3, object: east, at: [26, 30]}
  - {tick: 4, object: east, at: [24, 35]}
  - {tick: 4, object: west, at: [14, 5]}
  - {tick: 10, object: west, at: [2, 5]}
  - {object: west, at: [4, 10]}

ticks: 1
types:
  orc:  {shape: {circle: 4}, health: 9, parts: [{type: tail, at: [20, 0]}]}
  tail: {shape: {circle: 1}}
  star: {shape: {circle: 1}}
rules:
  - {between: [star, tail], use: sun}
  - {for: tail, use: relay, with: {factor: 0}}
objects: [{type: orc}, {type: star, at: [20, 0]}]
expect:
  - {events: death, where: {type: orc, kind: sun}, is: 1}
  - {events: death, where: {type: tail, cause: orphaned}, is: 1}

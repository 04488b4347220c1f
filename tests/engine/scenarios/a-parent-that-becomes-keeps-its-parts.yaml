ticks: 3
types:
  squire: {shape: {circle: 1}, parts: [{type: head, at: [0, -2]}]}
  knight: {shape: {circle: 2}, parts: [{type: head, at: [0, -2]}, {type: lance, at: [5, 0]}]}
  head:   {shape: {circle: 1}}
  lance:  {shape: {box: [6, 1]}}
  plume:  {shape: {circle: 1}}
  altar:  {shape: {circle: 1}}
rules:
  - {between: [altar, squire], use: become, with: {into: knight}}
objects:
  - {type: squire, name: hero, velocity: [5, 0]}
  - {type: plume, name: red-plume, parent: hero, at: [0, -4]}
  - {type: altar, at: [10, 0]}
expect:
  - {count: knight, is: 1}
  - {count: head, is: 1}
  - {count: lance, is: 1}
  - {object: red-plume, at: [15, -4]}
  - {events: death, is: 0}

name: It refuses at every distance whatever the order
ticks: 2
types: {mine: {shape: {circle: 1}}, ship: {shape: {circle: 1}}}
rules:
  - {between: [mine, ship], use: damage}
  - {between: [mine, ship], within: 10, use: damage}
  - {between: [ship, mine], use: ignore}
objects: [{type: mine}, {type: ship}]
expect:
  - {events: begin, is: 0}
  - {count: ship, is: 1}

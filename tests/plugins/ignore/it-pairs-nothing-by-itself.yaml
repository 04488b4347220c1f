name: It pairs nothing by itself
ticks: 3
types: {mine: {shape: {circle: 1}}, ship: {shape: {circle: 1}}}
rules:
  - {between: [mine, ship], use: ignore, with: {first: 1}}
objects: [{type: mine}, {type: ship}]
expect:
  - {events: begin, is: 0}

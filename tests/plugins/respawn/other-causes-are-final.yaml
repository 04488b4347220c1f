name: Other causes are final
ticks: 5
types: {moth: {shape: {circle: 1}, lifetime: 1}}
rules:
  - {for: moth, use: respawn, with: {lives: 9, causes: killed}}
objects: [{type: moth}]
expect:
  - {events: spawn, is: 1}
  - {counter: lives, is: 0}

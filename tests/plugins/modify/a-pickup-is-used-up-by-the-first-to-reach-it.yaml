name: A pickup is used up by the first to reach it
ticks: 3
types:
  crate: {shape: {circle: 1}}
  man: {shape: {circle: 1}, health: 2, max-health: 5, props: {ammo: 4}}
rules:
  - between: [crate, man]
    use: modify
    with: {health: 10, add: {ammo: 8}, max: {ammo: 10}, set: {armed: 1}, counters: {score: 50},
           uses: 1}
objects: [{type: man, name: first}, {type: man, name: second}, {type: crate}]
expect:
  - {object: first, health: 5, props: {ammo: 10, armed: 1}}
  - {object: second, health: 2, props: {ammo: 4}}
  - {counter: score, is: 50}
  - {events: death, where: {cause: used}, is: 1}

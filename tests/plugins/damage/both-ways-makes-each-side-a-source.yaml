name: Both ways makes each side a source
ticks: 3
types:
  cat: {shape: {circle: 1}, health: 9, props: {bite: 1}}
  dog: {shape: {circle: 1}, health: 9, props: {bite: 3}}
rules:
  - {between: [cat, dog], both-ways: true, use: damage, with: {amount: bite}}
objects: [{type: cat, name: tom}, {type: dog, name: rex}]
expect:
  - {object: tom, health: 6}
  - {object: rex, health: 8}

ticks: 10
types:
  guard: {shape: {circle: 1}, props: {post: 1}}
  alien: {shape: {box: [2, 2]}, props: {rank: 2}}
rules:
  - {for: guard, use: route, with: {points: [["3 * post", 0], ["3 * post", 2]], speed: 2}}
  - {for: alien, use: route, with: {march: [-50, "rank + 3"], drop: "rank * 4", hurry: "rank + 1"}}
objects: [{type: guard, name: near}, {type: guard, name: far, props: {post: 3}}, {type: alien, name: scout}]
expect:
  - {object: near, at: [3, 2]}
  - {object: far, at: [9, 2]}
  - {object: scout, at: [-2, 8]}

name: It slows a rule that comes after it
ticks: 5
types: {hero: {shape: {circle: 1}}, ice: {shape: {circle: 1}}}
rules:
  - {between: [ice, hero], use: damage, with: {amount: 0, kind: cold, max-hits: 1}}
  - {for: hero, use: status, with: {kinds: cold, ticks: 100, slow: 0.75}}
  - {for: hero, use: control, with: {left: a, right: d}}
objects: [{type: hero, name: me}, {type: ice}]
script:
  - {tick: 3, press: d}
expect:
  - {object: me, at: [3, 0], velocity: [4, 0]}

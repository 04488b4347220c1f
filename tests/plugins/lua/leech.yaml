name: A plugin in Lua is found beside its scenario, and keeps state for each subject
ticks: 8
types:
  leech: {shape: {circle: 1}}
  cow:   {shape: {circle: 4}, health: 50}
  egg:   {shape: {circle: 1}}
rules:
  - {between: [leech, cow], use: leech, with: {bite: 2}}
  - {for: leech, use: spawn-on-death, with: {spawn: egg, causes: sated}}
objects:
  - {type: leech, name: larry}
  - {type: leech, name: lucy, at: [-7, 0], velocity: [1, 0]}
  - {type: cow, name: daisy}
expect:
  - {tick: 4, object: larry, alive: true}
  - {tick: 5, object: larry, alive: false}
  - {tick: 5, object: lucy, alive: true}
  - {tick: 6, object: lucy, alive: false}
  - {object: daisy, health: 30}
  - {count: egg, is: 2}

ticks: 20
types:
  door:  {shape: {box: [10, 4000]}, team: blue}
  hero:  {shape: {box: [2, 2]}, velocity: [2, 0], props: {keys: 0}}
  ghoul: {shape: {box: [2, 2]}, velocity: [2, 0]}
  imp:   {shape: {box: [2, 2]}}
  line:  {shape: {box: [1, 4000]}}
rules:
  - {between: [hero, door], use: solid, if: {prop: keys, is: 0}}
  - {between: [hero, door], use: ignore, if: {team: same}}
  - {between: [ghoul, door], use: solid, if: {side: right}}
  - {for: imp, use: force, with: {along: [0.3, 0]}}
  - {between: [imp, door], use: solid, chance: 0.5}
  - {between: [imp, line], use: tally}
objects:
  - {type: door, at: [20, 0]}
  - {type: line, at: [30, 0]}
  - {type: hero, name: locked-out}
  - {type: hero, name: has-a-key, props: {keys: 1}}
  - {type: hero, name: friend, team: blue}
  - {type: ghoul, name: enters}
  - {type: ghoul, name: returns, at: [40, 0], velocity: [-2, 0]}
  - {type: imp, grid: {rows: 200, step: [0, 5]}}
expect:
  - {object: locked-out, at: [14, 0]}
  - {object: has-a-key, at: [40, 0]}
  - {object: friend, at: [40, 0]}
  - {object: enters, at: [40, 0]}
  - {object: returns, at: [26, 0]}
  - {counter: score, is: {min: 75, max: 125}}    # one draw each, though they press for ten ticks
  - {events: bend, where: {cause: freed}, is: 0}

# The shrapnel spares the gunner, who owns it, and the ally. It hits the foe, for the gunner.
name: Children get the owner and team
ticks: 2
types:
  man: {shape: {circle: 1}, health: 5}
  grenade: {shape: {circle: 1}, lifetime: 1}
  shrapnel: {shape: {circle: 1}, team: none}
rules:
  - {for: grenade, use: spawn-on-death, with: {spawn: shrapnel}}
  - {between: [shrapnel, man], use: damage}
  - {between: [shrapnel, man], use: ignore, with: {if: owner}}
  - {between: [shrapnel, man], use: ignore, with: {if: team}}
objects:
  - {type: man, name: gunner}
  - {type: man, name: ally, team: red}
  - {type: man, name: foe, team: none}
  - {type: grenade, owner: gunner, team: red}
expect:
  - {object: gunner, health: 5}
  - {object: ally, health: 5}
  - {object: foe, health: 4}
  - {events: hit, where: {credit: gunner}, is: 1}

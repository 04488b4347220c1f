---@meta
-- Carom's interface for plugins in Lua, as annotations for the Lua language server. It is never
-- run. <carom/plugin.h> states the full contract of each hook and call.

---What a plugin's file returns.
---@class carom.Plugin
---@field help? string One line.
---@field form? carom.Form|carom.Form[] The kinds of rule that it serves.
---@field params? table<string, carom.Param|number|boolean|string|table> Defaults, or declarations.
---@field state? table What each object's `state` starts as.
---@field rule_state? table What carom.rule_state starts as.
---@field contact_state? table What carom.contact_state starts as.
---@field move_order? integer `move` hooks run from the lowest: crowds at 100, and solids at 200.
---@field state_version? integer Raise it when the meaning of the state changes, and write `resume`.
---@field configure? fun(with: table) Once for each rule, at load. It may change `with`.
---@field born? fun(self: carom.Object, with: table) A subject was added, or became this type.
---@field pulse? fun(with: table) Once a tick for the rule.
---@field tick? fun(self: carom.Object, with: table) Once a tick for each subject, before the move.
---@field admit? fun(self: carom.Object, other: carom.Object, with: table): boolean? False refuses.
---@field contact? fun(self: carom.Object, other: carom.Object, with: table): "done"?
---@field jostle? fun(self: carom.Object, other: carom.Object, with: table) Later in that tick.
---@field end_? fun(self: carom.Object, other: carom.Object, with: table) The contact is over.
---@field guard? fun(self: carom.Object, with: table, hit: carom.Hit): "block"|"relay"|nil
---@field hurt? fun(self: carom.Object, with: table, hit: carom.Hit) A hit has landed.
---@field death? fun(self: carom.Object, with: table, cause: string, hit?: carom.Hit)
---@field move? fun(movers: carom.Mover[], with: table) Before contacts are found.
---@field reroute? fun(movers: carom.Mover[], with: table) After a deflection.
---@field bend? fun(self: carom.Object, with: table, cause: string, other?: carom.Object)
---@field resume? fun(state: table, with: table, saved: carom.Saved) For each table in a save.

---@class carom.Saved
---@field kind "state"|"rule_state"|"contact_state"|"block"|"pair_block"
---@field version integer The `state_version` that wrote it.

---@alias carom.Form "between"|"mutual"|"for"

---@class carom.Param
---@field default? any With none, and none given, the parameter is nil.
---@field required? boolean
---@field kind? carom.Kind By default that of `default`, where a number is an "amount".
---@field form? "one"|"list"|"map"
---@field range? string Such as "0..1", "1..", ">0.." or "0..infinite".
---@field min? number
---@field max? number
---@field choices? string[]
---@field role? carom.Role
---@field help? string

---@alias carom.Kind
---| "amount" # a number, a prop or a formula
---| "number"
---| "integer"
---| "bool"
---| "choice"
---| "text"
---| "texts" # a list of them
---| "point"
---| "type"
---| "spawned" # a type that subjects spawn
---| "selector"

---@alias carom.Role
---| "makes-kind"
---| "needs-kind"
---| "makes-cause"
---| "needs-cause"
---| "counter"
---| "key"
---| "axis"
---| "own-prop"
---| "others-prop"
---| "makes-prop"
---| "attached-type"

---@alias carom.Vec {x: number, y: number}
---@alias carom.Point carom.Vec|number[]|carom.Object An object stands for its centre.
---@alias carom.Box {low: carom.Vec, high: carom.Vec}
---@alias carom.Part {points: carom.Point[]?, radius: number?}
---@alias carom.Among carom.Selector|string|nil A parameter, a type's or tag's name, or all.
---@alias carom.Life "absent"|"pending"|"alive"|"doomed"|"dead"
---@alias carom.Outcome "landed"|"blocked"|"dropped"|"queued"
---@alias carom.Touch {time: number, point: carom.Vec, normal: carom.Vec, depth: number}
---@alias carom.Cast {object: carom.Object, fraction: number, point: carom.Vec, normal: carom.Vec}
---@alias carom.Skip {grazes: boolean?, ghosts: boolean?}
---@alias carom.Sides {top: boolean?, bottom: boolean?, left: boolean?, right: boolean?}
---@alias carom.Pair {first: integer, second: integer, rule: integer, with: table, sides: table}

---A set of types.
---@class carom.Selector

---Who is behind a hit. It is plain data, and can be kept in `state`.
---@class carom.Origin
---@field source? carom.Object
---@field credit? carom.Object The source's topmost owner, or else the source.
---@field type? string
---@field team? string
---@field credit_name? string

---@class carom.Hit
---@field from carom.Origin
---@field source? carom.Object
---@field target carom.Object
---@field kind string
---@field asked number
---@field amount number After the guards so far. A guard may change it.
---@field lost number The health that it took.
---@field rule integer

---@class carom.Body
---@field object carom.Object
---@field at carom.Vec
---@field motion carom.Vec Its travel a tick. A mover's may be changed.
---@field round? boolean
---@field ghost? boolean
---@field bends? boolean
---@field turning? boolean

---@class carom.Mover: carom.Body
---@field velocity carom.Vec
---@field box carom.Box About its centre.

---@class carom.Neighbour: carom.Body
---@field rule integer
---@field with table That rule's parameters.
---@field sides carom.Sides At which the rule's `if` holds.

---@class carom.Leg
---@field time number
---@field at carom.Point
---@field motion carom.Point
---@field velocity? carom.Point
---@field cause? string
---@field other? carom.Object
---@field rule? integer

---Any other name is one of its props, or nil.
---@class carom.Object
---@field [string] number
---@field state table What the rule remembers of it: plain data.
---@field vx number
---@field vy number
---@field velocity carom.Vec
---@field angle number In degrees, from +x toward +y.
---@field spin number
---@field scale number
---@field health number
---@field max_health number
---@field lifetime number
---@field ghost boolean
---@field mirror boolean Its shape and parts are flipped left to right, and then turned.
---@field orbit number Degrees a tick that a part turns about its parent.
---@field parent? carom.Object Setting it is attach().
---@field name? string
---@field team? string
---@field owner? carom.Object
---@field traits integer
---@field id integer This and the rest can only be read.
---@field type string
---@field life carom.Life
---@field alive boolean Added, and not doomed.
---@field x number
---@field y number
---@field position carom.Vec
---@field at carom.Vec The same.
---@field speed number
---@field age integer
---@field motion_x number
---@field motion_y number
---@field left number
---@field top number
---@field right number
---@field bottom number
---@field pace number
local Object = {}

---Makes an object, by default at this one's centre.
---@param type string
---@param at? carom.Point
---@return carom.Object
function Object:spawn(type, at) end

---@class carom
---@field tick integer
---@field time number Along this tick's move, from 0 to 1.
---@field begins boolean Whether this is the contact's first call.
---@field rule integer
---@field within number
---@field subjects carom.Selector
---@field others? carom.Selector
---@field self? carom.Object
---@field other? carom.Object The second side, or a hit's source.
---@field rule_state table
---@field contact_state table
carom = {}

---Stops the run, or the load. `pcall` cannot catch it.
---@param message string
function carom.fail(message) end

---The world's width and height, or zeros if it is unbounded.
---@return carom.Vec
function carom.size() end

---What the world's edges do.
---@return "open"|"wrap"|"bounce"|"remove"
function carom.edges() end

---The shortest way between two points, which may cross a wrapped edge.
---@param from carom.Point
---@param to carom.Point
---@return carom.Vec
function carom.offset(from, to) end

---The number of types.
---@return integer
function carom.type_count() end

---The name of a type, from 1 in file order.
---@param number integer
---@return string?
function carom.type_name(number) end

---A prop as a type declares it, or `absent`.
---@param type string
---@param prop string
---@param absent? any
---@return number
function carom.type_prop(type, prop, absent) end

---The selector of a type, a tag, an object's name or "any".
---@param name string
---@return carom.Selector?
function carom.selector(name) end

---Whether a selector holds an object, or a type.
---@param selector carom.Among
---@param what carom.Object|string|nil
---@return boolean
function carom.selects(selector, what) end

---Whether it holds an object that may be gone, such as a hit's source: by name, or by type.
---@param selector carom.Among
---@param object carom.Object?
---@param type string?
---@return boolean
function carom.selects_object(selector, object, type) end

---Whether the rule's `with` gives a parameter.
---@param param string
---@return boolean
function carom.given(param) end

---Whether a list holds a text, or is empty.
---@param texts string[]?
---@param text string
---@return boolean
function carom.allows(texts, text) end

---The vector of length 1 at an angle.
---@param degrees number
---@return carom.Vec
function carom.direction(degrees) end

---The angle of a vector, in degrees.
---@param vector carom.Point
---@return number
function carom.heading(vector) end

---The length of a vector.
---@param vector carom.Point
---@return number
function carom.length(vector) end

---The side that a normal points out of.
---@param normal carom.Point
---@return "top"|"bottom"|"left"|"right"
function carom.side(normal) end

---As math.exp.
---@param x number
---@return number
function carom.exp(x) end

---As math.log.
---@param x number
---@return number
function carom.log(x) end

---As `^`.
---@param base number
---@param exponent number
---@return number
function carom.pow(base, exponent) end

---As math.sqrt.
---@param x number
---@return number
function carom.sqrt(x) end

---As math.random: the next number of the rule's own stream.
---@param low? integer
---@param high? integer
---@return number
function carom.random(low, high) end

---In `configure`: refuses the scenario, at a parameter's place.
---@param param string?
---@param message string
function carom.reject(param, message) end

---In `configure`: declares a kind, cause, counter or key that the rule uses.
---@param role carom.Role
---@param name string
function carom.declare(role, name) end

---In `configure`: drops a hook that this rule has no use for.
---@param hook string
function carom.unhook(hook) end

---In `configure`: makes movers of the rule's second side too.
function carom.move_both_sides() end

---A counter's value.
---@param name string
---@return number
function carom.counter(name) end

---Whether a key is down, and whether it went down in this tick.
---@param name string?
---@return boolean held
---@return boolean pressed
function carom.key(name) end

---The tilt of a stick, or the place of a pointer. Zeros unless it is set, which key() tells.
---@param name string?
---@return carom.Vec
function carom.axis(name) end

---Says why this call does not do what the rule is for, for `carom explain --rule`.
---@param reason string? With {object}, {value} and any {parameter}; nil for upkeep
---@param object? carom.Object
---@param value? number How far it fell short
function carom.decline(reason, object, value) end

---Whether anyone is asking for this rule's reasons. Only a reason may depend on it.
---@return boolean
function carom.is_watched() end

---Adds to a counter, by default 1.
---@param counter string
---@param amount? number
function carom.add(counter, amount) end

---A table that the rule keeps under a key, until its holder goes. The holder may be nil.
---@param object carom.Object?
---@param key integer|string
---@return table
function carom.block(object, key) end
Object.block = carom.block

---Forgets such a table.
---@param object carom.Object?
---@param key integer|string
function carom.drop_block(object, key) end
Object.drop_block = carom.drop_block

---A small table that the rule keeps about two objects, until either goes.
---@param object carom.Object?
---@param other carom.Object
---@return table
function carom.pair_block(object, other) end
Object.pair_block = carom.pair_block

---Puts a note in the event log.
---@param object carom.Object?
---@param text string
function carom.note(object, text) end
Object.note = carom.note

---In `resume`: the number that a rule of the save has now, or 0 if it is gone.
---@param rule integer
---@return integer
function carom.saved_rule(rule) end

---In `resume`: the same for an object's `traits`.
---@param traits integer
---@return integer
function carom.saved_traits(traits) end

---Where it stands in its life.
---@param object carom.Object
---@return carom.Life
function carom.life(object) end

---Its type.
---@param object carom.Object
---@return string?
function carom.type_of(object) end
Object.type_of = carom.type_of

---Its centre, at the time of the call.
---@param object carom.Object
---@return carom.Vec
function carom.position(object) end

---Its velocity.
---@param object carom.Object
---@return carom.Vec
function carom.velocity(object) end

---Its name.
---@param object carom.Object
---@return string?
function carom.name_of(object) end
Object.name_of = carom.name_of

---Its team.
---@param object carom.Object
---@return string?
function carom.team_of(object) end
Object.team_of = carom.team_of

---Its direct owner, which may be long dead.
---@param object carom.Object
---@return carom.Object?
function carom.owner_of(object) end
Object.owner_of = carom.owner_of

---The object that it is a part of.
---@param object carom.Object
---@return carom.Object?
function carom.parent_of(object) end
Object.parent_of = carom.parent_of

---Its own living parts, in the order in which they were attached.
---@param object carom.Object
---@return carom.Object[]
function carom.parts_of(object) end
Object.parts_of = carom.parts_of

---The travel a tick of the bit of it that is at a point, with what a swept turn adds.
---@param object carom.Object
---@param point carom.Point
---@return carom.Vec
function carom.motion_at(object, point) end
Object.motion_at = carom.motion_at

---What stands for the type keys that the file overrode for it.
---@param object carom.Object
---@return integer
function carom.traits_of(object) end
Object.traits_of = carom.traits_of

---Who would be behind a hit from it.
---@param object carom.Object
---@return carom.Origin
function carom.origin(object) end
Object.origin = carom.origin

---One of its fields, by name.
---@param object carom.Object
---@param field string
---@return number
function carom.get(object, field) end
Object.get = carom.get

---One of its props, or `absent`.
---@param object carom.Object
---@param name string
---@param absent? any
---@return number
function carom.prop(object, name, absent) end
Object.prop = carom.prop

---The value of a parameter's formula for it.
---@param object carom.Object
---@param param string
---@return number
function carom.amount(object, param) end
Object.amount = carom.amount

---Its `state`.
---@param object carom.Object
---@return table
function carom.state_of(object) end
Object.state_of = carom.state_of

---Replaces its `state` with a copy of a table.
---@param object carom.Object
---@param state table
function carom.set_state(object, state) end
Object.set_state = carom.set_state

---Sets one of its fields, by name.
---@param object carom.Object
---@param field string
---@param value number|boolean
function carom.set(object, field, value) end
Object.set = carom.set

---Sets its velocity. During the move that acts from the next one.
---@param object carom.Object
---@param velocity carom.Point
function carom.set_velocity(object, velocity) end
Object.set_velocity = carom.set_velocity

---Gives it a prop, or changes one.
---@param object carom.Object
---@param name string
---@param value number
function carom.set_prop(object, name, value) end
Object.set_prop = carom.set_prop

---Names it.
---@param object carom.Object
---@param name string?
function carom.set_name(object, name) end
Object.set_name = carom.set_name

---Puts it in a team, or in none.
---@param object carom.Object
---@param team string?
function carom.set_team(object, team) end
Object.set_team = carom.set_team

---Gives it an owner, or none.
---@param object carom.Object
---@param owner carom.Object?
function carom.set_owner(object, owner) end
Object.set_owner = carom.set_owner

---Gives it the owner and credit that another has.
---@param object carom.Object
---@param sibling carom.Object
function carom.share_owner(object, sibling) end
Object.share_owner = carom.share_owner

---Keeps the game's handle for it past its death, until that is passed on.
---@param object carom.Object
function carom.keep_handle(object) end
Object.keep_handle = carom.keep_handle

---Moves the handle that it has, or that was kept for it, to another, or with nil to none.
---@param object carom.Object
---@param to carom.Object?
function carom.pass_handle(object, to) end
Object.pass_handle = carom.pass_handle

---Gives it the overrides that traits_of() stands for.
---@param object carom.Object
---@param traits integer
function carom.set_traits(object, traits) end
Object.set_traits = carom.set_traits

---Gives it a shape, or with no parts its type's again.
---@param object carom.Object
---@param parts carom.Part[]?
function carom.set_shape(object, parts) end
Object.set_shape = carom.set_shape

---Marks it with a look, such as "shielded", for this tick and some more.
---@param object carom.Object
---@param look string
---@param ticks? number
function carom.mark(object, look, ticks) end
Object.mark = carom.mark

---Deals a hit, through the target's guards. The kind is by default "impact".
---@param object carom.Object?
---@param target carom.Object
---@param amount number
---@param kind? string
---@return boolean landed
---@return carom.Outcome
function carom.hit(object, target, amount, kind) end
Object.hit = carom.hit

---Deals a hit on behalf of an origin that was noted earlier.
---@param origin carom.Origin
---@param target carom.Object
---@param amount number
---@param kind? string
---@return boolean landed
---@return carom.Outcome
function carom.hit_from(origin, target, amount, kind) end

---Heals it, up to its max_health.
---@param object carom.Object
---@param amount number
---@return number gained
function carom.heal(object, amount) end
Object.heal = carom.heal

---Dooms it, past every guard.
---@param object carom.Object
---@param cause? string
function carom.kill(object, cause) end
Object.kill = carom.kill

---Makes an object, which is added at the next commit.
---@param type string
---@param at carom.Point
---@return carom.Object
function carom.spawn(type, at) end

---Sets its velocity from this moment: the rest of the move is swept again.
---@param object carom.Object
---@param velocity carom.Point
function carom.deflect(object, velocity) end
Object.deflect = carom.deflect

---Adds to its next move only.
---@param object carom.Object
---@param by carom.Point
function carom.push(object, by) end
Object.push = carom.push

---Multiplies its next move by a pace from 0 to 1.
---@param object carom.Object
---@param pace number
function carom.slow(object, pace) end
Object.slow = carom.slow

---Puts it elsewhere at the next commit, with no sweep.
---@param object carom.Object
---@param at carom.Point
function carom.place(object, at) end
Object.place = carom.place

---Makes it a part of another as the two stand now, or with nil sets it free, at the next commit.
---@param object carom.Object
---@param parent carom.Object?
function carom.attach(object, parent) end
Object.attach = carom.attach

---Changes its type at the next commit.
---@param object carom.Object
---@param type string
function carom.become(object, type) end
Object.become = carom.become

---The living object of a name.
---@param name string
---@return carom.Object?
function carom.named(name) end

---How many objects match.
---@param among carom.Among
---@return integer
function carom.count(among) end

---All that match, in id order.
---@param among carom.Among
---@return carom.Object[]
function carom.all(among) end

---Those that reach into a circle, in id order.
---@param among carom.Among
---@param centre carom.Point
---@param radius number
---@return carom.Object[]
---@return number[] distances
function carom.in_circle(among, centre, radius) end

---Those that reach into a box, in id order.
---@param among carom.Among
---@param low carom.Point
---@param high carom.Point
---@return carom.Object[]
function carom.in_box(among, low, high) end

---Those that a segment meets, by distance.
---@param among carom.Among
---@param from carom.Point
---@param to carom.Point
---@return carom.Object[]
---@return number[] distances
function carom.ray(among, from, to) end

---The nearest to a point, by distance. `most` is by default 1.
---@param among carom.Among
---@param to carom.Point
---@param range? number
---@param most? integer
---@return carom.Object[]
---@return number[] distances
function carom.nearest(among, to, range, most) end

---The same, but for the members of a team, however many of those are nearer.
---@param among carom.Among
---@param team string?
---@param to carom.Point
---@param range? number
---@param most? integer
---@return carom.Object[]
---@return number[] distances
function carom.nearest_foes(among, team, to, range, most) end

---The first that a segment meets.
---@param among carom.Among
---@param except carom.Object?
---@param from carom.Point
---@param to carom.Point
---@param skip? carom.Skip
---@return carom.Cast?
function carom.cast_ray(among, except, from, to, skip) end

---The first that an object's shape meets along a segment.
---@param among carom.Among
---@param object carom.Object
---@param from carom.Point
---@param to carom.Point
---@param skip? carom.Skip
---@return carom.Cast?
function carom.cast_shape(among, object, from, to, skip) end

---How it stands to another.
---@param object carom.Object
---@param second carom.Object
---@return carom.Touch
function carom.measure(object, second) end
Object.measure = carom.measure

---The time, point, normal and depth of the hook's own contact.
---@return carom.Touch
function carom.touch() end

---For the rest of the hook, surfaces(), impact() and way_out() see swept turns as they are at one
---time of this move, and a travel lasts until another.
---@param from number
---@param to number
function carom.pose_at(from, to) end

---Each place where its shape touches another's, which is at an offset from it.
---@param object carom.Object
---@param second carom.Object
---@param offset carom.Point
---@return {normals: carom.Vec[], depth: number, curve: number, turn: carom.Vec}[]
function carom.surfaces(object, second, offset) end
Object.surfaces = carom.surfaces

---The share of a travel after which it runs into another; math.huge if it does not.
---@param object carom.Object
---@param second carom.Object
---@param offset carom.Point
---@param travel carom.Point
---@return number
function carom.impact(object, second, offset, travel) end
Object.impact = carom.impact

---The shortest move after which it overlaps none of the others.
---@param object carom.Object
---@param others carom.Object[]
---@param offsets carom.Point[]
---@return carom.Vec
function carom.way_out(object, others, offsets) end
Object.way_out = carom.way_out

---Its path from the time of the call.
---@param object carom.Object
---@return carom.Leg[]
function carom.path(object) end
Object.path = carom.path

---In `move` and `reroute`: each mover's prop.
---@param prop string
---@param absent? number
---@return number[]
function carom.mover_props(prop, absent) end

---In `move` and `reroute`: the movers that would touch if each were grown by its reach.
---@param reach number|number[]
---@return carom.Pair[]
function carom.near_pairs(reach) end

---In `move` and `reroute`: those that are no movers, and reach into an area.
---@param mover integer
---@param area carom.Box
---@return carom.Neighbour[]
function carom.neighbours(mover, area) end

---In `move` and `reroute`: gives a mover a path.
---@param mover integer
---@param legs carom.Leg[]
function carom.set_path(mover, legs) end

-- The bundled `damage`, written again in Lua.

local SLACK = 1e-6

local function relays(part)
  return part.relays and carom.type_name(part.relays) == part.type
end

-- Whom a hit on an object comes to, and whether any part relays to that.
local function family_of(object)
  while object.parent and relays(object) do object = object.parent end
  for _, part in ipairs(object:parts_of()) do
    if relays(part) then return object, true end
  end
  return object, false
end

local function depth_in(self, other)
  return self:measure(other).depth + carom.within
end

local function is_met_anew(self, other, victim)
  if not carom.begins or victim.touched_at == carom.tick then return false end
  return (victim.touched_at or 0) < carom.tick - 1
    or (carom.time > 0 and depth_in(self, other) <= SLACK)
end

-- Whether this tick's hit on a family goes through this member.
local function admits(self, other, victim)
  local way_in = victim.way_in
  victim.touched_at = carom.tick
  if victim.way_in_at == carom.tick then return false end
  if way_in ~= other and victim.way_in_at == carom.tick - 1 and way_in.life == "alive"
    and depth_in(self, way_in) >= -SLACK then
    return false
  end
  victim.way_in, victim.way_in_at = other, carom.tick
  return true
end

local function strike(self, other, with)
  return self:hit(other, with.amount, with.kind)
end

local function strike_until_landed(self, other, with)
  local contact = carom.contact_state
  contact.landed = contact.landed or strike(self, other, with)
  return contact.landed and "done"
end

local function strike_at_intervals(self, other, head, with)
  local victim = self:pair_block(head)
  if victim.hit_at and carom.tick - victim.hit_at < with.every then return end
  if strike(self, other, with) then victim.hit_at = carom.tick end
end

local function strike_family(self, other, head, with)
  local victim, contact = self:pair_block(head), carom.contact_state
  if not with.every and is_met_anew(self, other, victim) then victim.hit_at = nil end
  if admits(self, other, victim) then
    if with.every then
      strike_at_intervals(self, other, head, with)
    elseif not victim.hit_at and strike(self, other, with) then
      victim.hit_at = carom.tick
    end
  end
  contact.landed = victim.hit_at ~= nil
end

local function strike_until_spent(self, other, head, with)
  local state = self.state
  if state.hits == with.max_hits or (state.hits > 0 and self:pair_block(head).hit_at) then
    return "done"
  end

  state.hits = state.hits + 1
  strike(self, other, with)
  if state.hits < with.max_hits then
    self:pair_block(head).hit_at = carom.tick
  else
    self:kill("spent")
  end
  return "done"
end

return {
  help = "The first side hits the second, on each tick of a contact until a hit lands",
  form = "between",
  params = {
    amount = {default = 1, range = "0..infinite", help = "Health to take"},
    kind = {default = "impact", role = "makes-kind", help = "The kind of hit"},
    every = {kind = "integer", range = "1..", help = "Ticks until it hits a target again"},
    max_hits = {kind = "integer", range = "1..", help = "How many objects it hits before it dies"},
  },
  state = {hits = 0},
  contact_state = {landed = false},

  configure = function(with)
    if with.every and with.max_hits then
      carom.reject("max_hits", "'max-hits' hits each object once and 'every' hits it again")
    end
  end,

  contact = function(self, other, with)
    local head, has_members = family_of(other)
    if with.max_hits then return strike_until_spent(self, other, head, with) end
    if has_members then return strike_family(self, other, head, with) end
    if with.every then return strike_at_intervals(self, other, head, with) end
    return strike_until_landed(self, other, with)
  end,
}

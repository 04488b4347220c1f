-- The bundled `damage`, written again in Lua.

local function strike(self, other, with)
  return self:hit(other, with.amount, with.kind)
end

local function strike_until_landed(self, other, with)
  local contact = carom.contact_state
  contact.landed = contact.landed or strike(self, other, with)
  return contact.landed and "done"
end

local function strike_at_intervals(self, other, with)
  local victim = self:pair_block(other)
  if victim.hit_at and carom.tick - victim.hit_at < with.every then return end
  if strike(self, other, with) then victim.hit_at = carom.tick end
end

local function strike_until_spent(self, other, with)
  local state = self.state
  if state.hits == with.max_hits or (state.hits > 0 and self:pair_block(other).hit_at) then
    return "done"
  end

  state.hits = state.hits + 1
  strike(self, other, with)
  if state.hits < with.max_hits then
    self:pair_block(other).hit_at = carom.tick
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
    if with.max_hits then return strike_until_spent(self, other, with) end
    if with.every then return strike_at_intervals(self, other, with) end
    return strike_until_landed(self, other, with)
  end,
}

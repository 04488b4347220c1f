-- The bundled `immunity`, written again in Lua.

-- For how many ticks after this one the subject stays immune; negative if it is not immune now.
local function ticks_left(self, with)
  if not with.timed then return math.huge end

  local left = with.first and with.first - self.age or -1
  local hurt_at = with.after_hit and self.state.hurt_at
  if hurt_at then left = math.max(left, with.after_hit - (carom.tick - hurt_at)) end
  if #with.cycle > 0 then
    local immune, open = with.cycle[1], with.cycle[2]
    left = math.max(left, immune - 1 - math.fmod(self.age - 1, immune + open))
  end
  return left
end

local function show(self, with)
  local left = ticks_left(self, with)
  if left >= 0 then self:mark("shielded", left) end
end

local function covers(with, hit)
  return carom.selects_object(with.from, hit.from.source, hit.from.type)
    and carom.allows(with.kinds, hit.kind)
end

return {
  help = "Blocks hits: always, or while any of its timings holds",
  form = "for",
  params = {
    from = {kind = "selector", default = "any", help = "Block only the hits of these sources"},
    kinds = {kind = "texts", role = "needs-kind", help = "Block only these kinds of hit"},
    first = {kind = "integer", range = "1..", help = "Immune while its age is at most this"},
    after_hit = {kind = "integer", range = "1..", help = "Immune for this long after a hit"},
    cycle = {kind = "integer", form = "list", range = "0..1e12", help = "[immune, open]"},
    absolute = {kind = "bool", help = "Block infinite hits too"},
  },

  configure = function(with)
    local cycle = with.cycle
    if carom.given("cycle") and (#cycle ~= 2 or cycle[1] + cycle[2] == 0) then
      carom.reject("cycle", "'cycle' is [immune, open]: two numbers of ticks, not both 0")
    end
    with.timed = with.first ~= nil or with.after_hit ~= nil or #cycle > 0
    if with.absolute == nil then with.absolute = not with.timed end

    local is_total = not with.timed and not carom.given("from") and #with.kinds == 0
    if not with.first and not is_total then carom.unhook("born") end
    if #cycle == 0 then carom.unhook("tick") end
    if not with.after_hit then carom.unhook("hurt") end
  end,

  born = show,
  tick = show,

  guard = function(self, with, hit)
    if hit.amount == math.huge and not with.absolute then return end
    if ticks_left(self, with) >= 0 and covers(with, hit) then return "block" end
  end,

  hurt = function(self, with, hit)
    if hit.amount > 0 and covers(with, hit) then
      self.state.hurt_at = carom.tick
      show(self, with)
    end
  end,
}

-- A bolt strikes the nearest target, and leaps from each victim to the nearest that it has not
-- struck yet, weaker each time.

-- The nearest target within `range` of an object, other than those in the set `struck`.
local function next_victim(from, range, struck, with)
  for _, target in ipairs(carom.nearest(with.targets, from, range, with.leaps + 2)) do
    if target.alive and not struck[target] then return target end
  end
end

-- Plugins never draw, so the bolt is a thin ghost that lives for a few ticks.
local function show_bolt(from, to, with)
  local way = carom.offset(from, to)
  local bolt = from:spawn(with.bolt)
  local function kink(along)
    local aside = (math.random() - 0.5) / 4
    return {way.x * along - way.y * aside, way.y * along + way.x * aside}
  end
  local corners = {{0, 0}, kink(0.25), kink(0.5), kink(0.75), way}
  local parts = {}

  for i = 2, #corners do
    parts[i - 1] = {points = {corners[i - 1], corners[i]}, radius = 1.2}
  end
  bolt:set_shape(parts)
end

local function discharge(self, with)
  local struck, from, amount = {}, self, with.amount

  for leap = 0, with.leaps do
    local victim = next_victim(from, leap == 0 and with.range or with.reach, struck, with)
    if not victim then break end

    if with.bolt then show_bolt(from, victim, with) end
    struck[victim] = true
    -- Whatever blocks the hit earths the bolt.
    if not self:hit(victim, amount, "lightning") then break end
    from, amount = victim, amount * with.fade
  end
  return next(struck) ~= nil
end

---@type carom.Plugin
return {
  help = "Strikes the nearest target, and leaps on from each victim to the next",
  form = "for",
  params = {
    targets = {kind = "selector", required = true, help = "What it strikes"},
    amount = {default = 8, range = "0..", help = "Health to take from the first victim"},
    fade = {default = 0.5, range = "0..1", help = "The share of that which each leap keeps"},
    leaps = {default = 3, kind = "integer", range = "0..100", help = "Victims after the first"},
    range = {default = 150, range = "0..", help = "How far off the first victim may be"},
    reach = {default = 60, range = "0..", help = "How far it can leap"},
    every = {default = 30, range = "1..", help = "Ticks to charge again"},
    bolt = {kind = "spawned", help = "A ghost to show each leap with"},
  },
  state = {ready_at = 0},

  tick = function(self, with)
    if carom.tick >= self.state.ready_at and discharge(self, with) then
      self.state.ready_at = carom.tick + with.every
    end
  end,
}

-- The bundled `sun`, written again in Lua.
return {
  help = "The first side deals an infinite hit on each tick of a contact, and blocks every hit",
  form = "between",
  contact = function(self, other) self:hit(other, math.huge, "sun") end,
  guard = function() return "block" end,
}

-- The bundled `spawn-on-death`, written again in Lua.

local function spawn_child(self, with, facing)
  local way = carom.direction(facing)
  local child = carom.spawn(with.spawn, self.x + with.offset * way.x, self.y + with.offset * way.y)

  child:set_velocity(child.vx + with.speed * way.x + with.inherit * self.vx,
                     child.vy + with.speed * way.y + with.inherit * self.vy)
  child.angle = facing
  child:share_owner(self)
  if self.team then child.team = self.team end
end

return {
  help = "Spawns a ring of children where a subject dies",
  form = "for",
  params = {
    spawn = {kind = "spawned", required = true, help = "The children's type"},
    count = {kind = "integer", default = 1, range = "0..", help = "How many"},
    speed = 0,
    offset = 0,
    inherit = 0,
    random = false,
    chance = {default = 1, range = "0..1", help = "How likely a death is to leave children"},
    causes = {kind = "texts", role = "needs-cause", help = "Only for these causes of death"},
  },

  death = function(self, with, cause)
    if not carom.allows(with.causes, cause) then return end
    if with.chance < 1 and math.random() >= with.chance then return end
    for k = 0, with.count - 1 do
      spawn_child(self, with,
                  with.random and 360 * math.random() or self.angle + 360 * k / with.count)
    end
  end,
}

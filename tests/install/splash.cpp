// A plugin in C++, with the descriptor written out: when a subject dies, it hits all in a radius.
#include <carom/plugin.h>

#include <algorithm>
#include <iterator>
#include <vector>

namespace
{

struct Params {
  double radius;
  int64_t most;
};

void death(CaromCall *call) noexcept
{
  const auto &with = *static_cast<const Params *>(call->params);
  CaromFinds near = carom_in_circle(call, nullptr, carom_position(call, call->self), with.radius);
  std::vector<CaromFind> victims(near.items, near.items + near.count);

  std::stable_sort(victims.begin(), victims.end(),
                   [](CaromFind a, CaromFind b) { return a.distance < b.distance; });
  victims.resize(std::min(victims.size(), static_cast<size_t>(with.most)));
  for (const CaromFind &victim : victims)
    carom_hit(call, call->self, victim.id, with.radius - victim.distance, "splash");
}

constexpr CaromParam params[] = {
    CAROM_NUMBER(Params, radius, "10", "0..", "How far it reaches"),
    CAROM_INTEGER(Params, most, "2", "1..", "How many it hits, nearest first"),
};

constexpr CaromPlugin describe()
{
  CaromPlugin plugin{CAROM_PLUGIN_HEAD};

  plugin.name = "splash";
  plugin.help = "Hits what is near when a subject dies";
  plugin.params = params;
  plugin.param_count = std::size(params);
  plugin.params_size = sizeof(Params);
  plugin.forms = CAROM_FOR;
  plugin.death = death;
  return plugin;
}

} // namespace

extern "C" CAROM_EXPORT const CaromPlugin carom_plugin_splash = describe();

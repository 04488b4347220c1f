#include "host/renumbering.h"

#include "host/host.h"

void renumbering_clear(Renumbering *renumbering)
{
  array_clear(&renumbering->names);
  array_clear(&renumbering->types);
  array_clear(&renumbering->rules);
  array_clear(&renumbering->traits);
}

CaromName renumber_name(CaromWorld *world, uint64_t name)
{
  if (name - 1 >= world->renumbering->names.count)
    return 0;

  SavedWord *word = &world->renumbering->names.items[name - 1];

  if (!word->now)
    word->now = names_intern(world->state.names, word->text);
  return word->now;
}

CaromType renumber_type(const CaromWorld *world, uint64_t type)
{
  const Renumbering *renumbering = world->renumbering;

  return type - 1 < renumbering->types.count ? renumbering->types.items[type - 1].now : 0;
}

uint32_t renumber_rule(const CaromWorld *world, uint64_t rule)
{
  const Renumbering *renumbering = world->renumbering;

  return rule - 1 < renumbering->rules.count ? renumbering->rules.items[rule - 1] : 0;
}

uint32_t renumber_traits(const CaromWorld *world, uint64_t traits)
{
  const SavedTraits *all = world->renumbering->traits.items;

  for (size_t low = 0, high = traits ? world->renumbering->traits.count : 0; low < high;) {
    size_t middle = (low + high) / 2;

    if (all[middle].saved == traits)
      return all[middle].now;
    if (all[middle].saved < traits)
      low = middle + 1;
    else
      high = middle;
  }
  return 0;
}

CaromOrigin renumber_origin(CaromWorld *world, CaromOrigin origin)
{
  origin.type = renumber_type(world, origin.type);
  origin.team = renumber_name(world, origin.team);
  origin.credit_name = renumber_name(world, origin.credit_name);
  return origin;
}

/* ---- The host's entries ---------------------------------------------------------------------- */

CaromName host_saved_name(CaromCall *call, CaromName name)
{
  CaromWorld *world = host_enter(call, RESUMING, __func__, NULL);

  return world ? renumber_name(world, name) : 0;
}

CaromType host_saved_type(CaromCall *call, CaromType type)
{
  CaromWorld *world = host_enter(call, RESUMING, __func__, NULL);

  if (!world || !type)
    return 0;
  if (type > world->renumbering->types.count)
    return host_complain(call, __func__, "the save has no such type");

  const SavedWord *word = &world->renumbering->types.items[type - 1];

  if (!word->now)
    world_stop(world, CAROM_ERROR_INPUT, 0, GONE_TYPE, word->text);
  return word->now;
}

uint32_t host_saved_rule(CaromCall *call, uint32_t rule)
{
  CaromWorld *world = host_enter(call, RESUMING, __func__, NULL);

  return world ? renumber_rule(world, rule) : 0;
}

uint64_t host_saved_traits(CaromCall *call, uint64_t traits)
{
  CaromWorld *world = host_enter(call, RESUMING, __func__, NULL);

  return world ? renumber_traits(world, traits) : 0;
}

CaromOrigin host_saved_origin(CaromCall *call, const CaromOrigin *origin)
{
  CaromWorld *world = host_enter(call, RESUMING, __func__, origin ? NULL : "it was given NULL");

  return world && origin ? renumber_origin(world, *origin) : (CaromOrigin){0};
}

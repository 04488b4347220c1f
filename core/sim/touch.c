#include "sim/touch.h"

#include "geometry/surface.h"

static void add_surfaces(const Move *move, Slot first, Slot second, Surfaces *surfaces)
{
  Approach approach = move_approach(move, first, second, move->time, move->time);

  surfaces_find(&approach, SLACK, surfaces);
}

static bool has_plugin(const CaromWorld *world, const Contact *contact, const Rule *rule)
{
  const RangeRules *in_range =
      cell_range(world_cell(world, contact->a, contact->b), contact->range);

  for (size_t i = 0; in_range && i < in_range->rules.count; i++)
    if (in_range->rules.items[i].subject.rule->info.plugin == rule->info.plugin)
      return true;
  return false;
}

/* Adds the surfaces that one of a pair has with what adjoins the other, as the first would feel
 * them.
 */
static void add_adjoining(CaromWorld *world, const Rule *rule, Pair pair, bool of_second,
                          Surfaces *surfaces)
{
  const Contacts *contacts = &world->state.contacts;
  Slot one = of_second ? pair.b : pair.a, other = of_second ? pair.a : pair.b;

  CONTACTS_FOREACH (index, contacts, &world->links, one) {
    const Contact *contact = &contacts->items[index];
    Slot third = contact->a == one ? contact->b : contact->a;
    size_t count = surfaces->count;

    if (third == other || world->state.store.flags[third] & IS_REMOVED ||
        !has_plugin(world, contact, rule))
      continue;
    add_surfaces(&world->move, other, third, surfaces);

    bool adjoins = surfaces->count > count;

    surfaces->count = count;
    if (adjoins)
      add_surfaces(&world->move, of_second ? third : one, of_second ? one : third, surfaces);
  }
}

/* Whether sliding from a corner along one of its sides would go into something. */
static bool is_seam(const Surfaces *all, const CaromSurface *corner, int side)
{
  Vec along = {-corner->normals[side].y, corner->normals[side].x};

  if (vec_dot(along, corner->normals[!side]) > 0)
    along = vec_scale(along, -1);
  for (size_t i = 0; i < all->count; i++)
    if (surface_opposes(&all->items[i], along))
      return true;
  return false;
}

static Vec normal_of(const Surfaces *all, const CaromSurface *surface, Vec motion)
{
  bool first_is_seam = surface_is_corner(surface) && is_seam(all, surface, 0);

  if (surface_is_corner(surface) && first_is_seam != is_seam(all, surface, 1))
    return surface->normals[first_is_seam];
  return surface_normal(surface, motion);
}

static bool has_corner(const Surfaces *surfaces)
{
  for (size_t i = 0; i < surfaces->count; i++)
    if (surface_is_corner(&surfaces->items[i]))
      return true;
  return false;
}

CaromTouch touch_of_contact(CaromWorld *world, const Rule *rule, Slot first, Slot second,
                            double within)
{
  const Move *move = &world->move;
  const uint8_t *flags = world->state.store.flags;
  CaromTouch touch = move_touch(move, first, second, move->time, within);

  if (within > 0 || (flags[first] | flags[second]) & IS_ROUND)
    return touch;

  Surfaces surfaces = {0};
  Vec motion = vec_sub(move_leg(move, first).motion, move_leg(move, second).motion);
  double least = INFINITY;

  add_surfaces(move, first, second, &surfaces);

  size_t own = has_corner(&surfaces) ? surfaces.count : 0;

  for (int side = 0; side < 2 && own > 0; side++)
    add_adjoining(world, rule, (Pair){first, second}, side, &surfaces);
  for (size_t i = 0; i < own; i++) {
    Vec normal = normal_of(&surfaces, &surfaces.items[i], motion);

    if (vec_dot(normal, motion) < least) {
      least = vec_dot(normal, motion);
      touch.normal = vec_sub((Vec){0, 0}, normal);
    }
  }
  array_clear(&surfaces);
  return touch;
}

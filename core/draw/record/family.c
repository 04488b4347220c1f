#include "family.h"

/* A path that starts further than this share of a radius from where its part was, has jumped. */
#define NEAR 1e-3

Linkage family_read(const CaromWorld *world, const CaromObject *part, CaromVec period, GArray *arms)
{
  CaromObject parent;

  if (!part->parent || !carom_world_object(world, part->parent, &parent))
    return (Linkage){part->id, part->spin, arms->len};

  Linkage linkage = family_read(world, &parent, period, arms);
  bool is_flipped =
      (part->orbit != 0 || part->spin != 0) && carom_world_get(world, parent.id, CAROM_MIRROR) != 0;
  double sign = is_flipped ? -1 : 1, swing = linkage.spin + sign * part->orbit;
  Arm arm = {minus(nearest_copy(part->at, parent.at, period), parent.at), swing * (TURN / 360)};

  if (swing != 0 && length(arm.offset) > 0) {
    g_array_append_val(arms, arm);
    linkage.arm_count++;
  }
  linkage.spin = swing + sign * part->spin;
  return linkage;
}

/* A parent dies before its parts, so a dead one is seldom far back. */
static const Sprite *find_root(const CaromFrame *frame, const Sprite *part, CaromId id)
{
  const Sprite *root = frame_find(frame, id);

  for (const Sprite *dead = part; !root && dead > frame->sprites + frame->living; dead--)
    if (dead[-1].id == id)
      root = dead - 1;
  return root;
}

static void link_part(CaromFrame *frame, Sprite *part, const CaromFrame *before)
{
  Detail *detail = frame_add_detail(frame, part);
  const Sprite *was = before ? frame_find(before, part->id) : NULL;

  detail->lead = find_root(frame, part, detail->root);
  detail->follows = true;

  CaromVec from = sprite_at(frame, part, 0);
  double gap = was ? length(minus(nearest_copy(was->to, from, frame->period), from)) : 0;

  /* One that was attached after the move came by a path of its own. */
  if (gap > NEAR * part->radius && frame_detail(before, was)->parent != detail->parent) {
    detail->follows = false;
    return;
  }
  part->from = from;
  part->jumped = gap > 2 * part->radius;
  part->has_moved |= detail->arm_count > 0 || (detail->lead && detail->lead->has_moved);
}

void family_link(CaromFrame *frame, const CaromFrame *before)
{
  for (size_t i = 0; frame->details->len > 0 && i < frame->sprite_count; i++)
    if (frame_detail(frame, &frame->sprites[i])->parent && !frame->sprites[i].newborn)
      link_part(frame, &frame->sprites[i], before);
}

/* Which objects are parts of which, parents first, and where each is in its parent's frame. */
#include "save/archive.h"

#include "sim/object.h"
#include "state/family.h"

static void archive_joint(Archive *archive, Joint *joint)
{
  Stream *stream = &archive->stream;

  joint->is_mirrored = stream_bool(stream, joint->is_mirrored);
  joint->at = archive_vec(archive, joint->at, G_MAXDOUBLE);
  joint->angle = archive_finite(archive, joint->angle);
  joint->scale = stream_number(stream, joint->scale, 0, G_MAXDOUBLE);
  joint->spin = stream_number(stream, joint->spin, -MAX_SPIN, MAX_SPIN);
  joint->orbit = stream_number(stream, joint->orbit, -MAX_MAGNITUDE, MAX_MAGNITUDE);
  joint->orbited = stream_number(stream, joint->orbited, -360, 360);
}

static void write_families(Archive *archive)
{
  const State *state = archive->state;
  const Joint *joints = state->joints.items;

  for (Slot slot = 0; state->joints.count > 0 && slot < state->store.count; slot++) {
    const uint32_t top = state->store.joint[slot];

    if (!top || joints[top].parent)
      continue;
    FAMILY_FOREACH (number, state, top) {
      stream_bool(&archive->stream, true);
      archive_slot(archive, joints[number].slot, &(uint32_t){0});
      archive_slot(archive, joints[joints[number].parent].slot, &(uint32_t){0});
      archive_joint(archive, (Joint[]){joints[number]});
    }
  }
  stream_bool(&archive->stream, false);
}

static bool is_present(const State *state, Slot slot)
{
  return slot != NO_SLOT && !(state->store.flags[slot] & IS_REMOVED);
}

static void read_families(Archive *archive)
{
  State *state = archive->state;

  while (stream_bool(&archive->stream, false)) {
    Slot slot = archive_slot(archive, 0, &(uint32_t){0});
    Slot parent = archive_slot(archive, 0, &(uint32_t){0});

    if (!stream_require(&archive->stream,
                        is_present(state, slot) && is_present(state, parent) &&
                            !state->store.joint[slot] && !family_complaint(state, slot, parent),
                        "an impossible family"))
      return;

    Joint *joint = family_join(state, slot, parent);

    archive_joint(archive, joint);
    object_follow_joint(archive->world, joint);
    if (!archive_is_sound(archive))
      return;
  }
}

void archive_families(Archive *archive)
{
  (archive->stream.is_reading ? read_families : write_families)(archive);
}

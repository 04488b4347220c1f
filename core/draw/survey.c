#include "survey.h"

#define BATCH 128

/* The least box around an object, about its centre. */
static Box box_of(const CaromObject *object)
{
  CaromVec turn = turn_of(radians_of(object->angle));
  Box box = NO_BOX;
  const CaromPart *part;

  for (uint32_t i = 0; (part = carom_shape_part(object->shape, i)); i++)
    for (uint32_t k = 0; k < part->count; k++) {
      CaromVec point = along((CaromVec){0, 0}, turned(part->points[k], turn), object->scale);

      box = box_union(box, box_about(point, part->radius * object->scale));
    }
  return box;
}

static bool is_alike(const CaromObject *a, const CaromObject *b)
{
  return a->shape == b->shape && a->scale == b->scale && a->angle == b->angle;
}

Survey survey_of(const CaromWorld *world)
{
  CaromVec size = carom_scenario_info(carom_world_scenario(world))->size;
  CaromObject batch[BATCH], last = {0};
  Box all = NO_BOX, own = NO_BOX;
  double log_radius = 0, sum = 0;
  size_t read, count = 0;

  for (CaromId after = 0; (read = carom_world_read_objects(world, after, batch, BATCH)) > 0;
       after = batch[read - 1].id)
    for (const CaromObject *object = batch; object < batch + read; object++, count++) {
      if (!is_alike(object, &last)) {
        last = *object;
        own = box_of(object);
        log_radius = log(MAX(carom_shape_radius(object->shape) * object->scale, 1e-9));
      }
      all = box_union(all, (Box){plus(object->at, own.low), plus(object->at, own.high)});
      sum += log_radius;
    }

  return (Survey){.done = true,
                  .level = size.x > 0 ? (Box){.high = size} : all,
                  .has_level = size.x > 0 || count > 0,
                  .typical = count > 0 ? exp(sum / (double)count) : 0};
}

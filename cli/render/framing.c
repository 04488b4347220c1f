#include "render/framing.h"

#define EMPTY_REACH 100.0

/* How far past the action objects are followed, in multiples of its longer side. */
#define LEEWAY 1.5

static void area_add(Area *area, CaromVec low, CaromVec high)
{
  if (!area->known)
    *area = (Area){low, high, true};
  area->low = (CaromVec){MIN(area->low.x, low.x), MIN(area->low.y, low.y)};
  area->high = (CaromVec){MAX(area->high.x, high.x), MAX(area->high.y, high.y)};
}

void area_add_frame(Area *area, const CaromFrame *frame)
{
  CaromVec low, high;

  if (carom_frame_bounds(frame, &low, &high))
    area_add(area, low, high);
}

static void hear(const CaromWorld *world G_GNUC_UNUSED, const CaromEvent *event, void *framing)
{
  area_add(&((Framing *)framing)->action, event->at, event->at);
}

void framing_listen(Framing *framing, CaromWorld *world)
{
  if (carom_scenario_info(carom_world_scenario(world))->size.x == 0)
    carom_world_listen(world, CAROM_EVENT_SPAWN | CAROM_EVENT_HIT, hear, framing);
}

void framing_add(Framing *framing, const CaromFrame *frame)
{
  if (!framing->seen.known)
    area_add_frame(&framing->action, frame);
  area_add_frame(&framing->seen, frame);
}

Area framing_area(const Framing *framing)
{
  Area action = framing->action, seen = framing->seen;
  double longer = MAX(action.high.x - action.low.x, action.high.y - action.low.y);
  double leeway = MAX(longer * LEEWAY, EMPTY_REACH);

  if (!seen.known)
    return (Area){{-EMPTY_REACH, -EMPTY_REACH}, {EMPTY_REACH, EMPTY_REACH}, true};
  return (Area){
      {MAX(seen.low.x, action.low.x - leeway), MAX(seen.low.y, action.low.y - leeway)},
      {MIN(seen.high.x, action.high.x + leeway), MIN(seen.high.y, action.high.y + leeway)},
      true};
}

#include "moment.h"

static Party identify(const CaromWorld *world, History *history, CaromId id)
{
  Party party = party_from_world(world, id);
  return id && !party.type ? history_recall(history, id) : party;
}

void card_fill(Card *card, const CaromWorld *world, History *history, CaromId id)
{
  card->party = identify(world, history, id);
  card->props = g_array_new(FALSE, FALSE, sizeof(Prop));
  if (!carom_world_read_positions(world, id, &card->next, NULL, 1))
    carom_world_read_positions(world, 0, &card->next, NULL, 1);

  CaromObject *object = &card->object;
  if (!id || !carom_world_object(world, id, object))
    return;
  card->owner = identify(world, history, object->owner);
  object->name = card->party.name;
  object->team = g_intern_string(object->team);
  for (int i = 0; i < CAROM_MAX_LOOKS; i++)
    object->looks[i] = g_intern_string(object->looks[i]);

  const char *name;
  while ((name = carom_world_prop_name(world, id, card->props->len))) {
    Prop prop = {g_intern_string(name), carom_world_prop(world, id, name, 0)};
    g_array_append_val(card->props, prop);
  }
}

Moment *moment_new(void)
{
  return g_atomic_rc_box_new0(Moment);
}

Moment *moment_ref(Moment *moment)
{
  return g_atomic_rc_box_acquire(moment);
}

static void moment_clear(void *data)
{
  Moment *moment = data;
  for (int i = 0; i < MOST_SELECTED; i++)
    g_array_unref(moment->cards[i].props);
  g_free(moment->firings);
  g_free(moment->stop);
  activity_free(moment->activity);
  tape_unref(moment->tape);
  history_unref(moment->history);
  carom_frame_unref(moment->furthest);
  carom_frame_unref(moment->frame);
  carom_scenario_unref(moment->scenario);
  source_unref(moment->source);
}

void moment_unref(Moment *moment)
{
  g_atomic_rc_box_release_full(moment, moment_clear);
}

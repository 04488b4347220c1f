#include "batch/track.h"

#include "batch/tally.h"

#include <carom/measure.h>
#include <carom/world.h>

static void line_free(void *data)
{
  TrackLine *line = data;

  g_free(line->name);
  g_free(line);
}

Track *track_new(const CaromScenario *scenario, char **shown, char **hidden)
{
  Track track = {g_ptr_array_new_with_free_func(line_free),
                 carom_scenario_measure(scenario, 0) != NULL,
                 .stride = 1,
                 .shown = shown,
                 .hidden = hidden,
                 .values = g_array_new(FALSE, TRUE, sizeof(double))};

  return g_memdup2(&track, sizeof track);
}

void track_free(Track *track)
{
  g_ptr_array_unref(track->lines);
  g_array_unref(track->values);
  g_free(track);
}

static bool is_shown(const Track *track, const char *name)
{
  g_autofree char *survivors = g_strconcat("alive.", name, NULL);

  for (char **word = track->hidden; word && *word; word++)
    if (g_str_equal(*word, name) || g_str_equal(*word, survivors))
      return false;
  for (char **word = track->shown; word && *word; word++)
    if (g_str_equal(*word, name) || g_str_equal(*word, survivors) ||
        is_column_of_measure(*word, name))
      return true;
  return !track->shown;
}

/* A counter that appears late was 0 until then. */
static void add_new_lines(Track *track, const CaromWorld *world)
{
  const char *name;

  while ((name = carom_world_measure_name(world, track->values->len))) {
    size_t index = track->values->len;

    g_array_set_size(track->values, track->values->len + 1);
    if (!is_shown(track, name))
      continue;
    track->left_out = track->lines->len == TRACK_MOST_MEASURES;
    if (track->left_out)
      continue;

    TrackLine line = {g_strdup(name), series_kind(carom_world_scenario(world), index), index};

    g_ptr_array_add(track->lines, g_memdup2(&line, sizeof line));
  }
}

static void double_stride(Track *track)
{
  track->stride *= 2;
  for (guint i = 0; i < track->lines->len; i++) {
    TrackLine *line = track->lines->pdata[i];

    for (size_t k = 0; k < TRACK_MOST_SAMPLES / 2; k++)
      line->samples[k] = line->samples[2 * k];
  }
}

void track_add(Track *track, CaromWorld *world)
{
  int64_t tick = carom_world_tick(world);

  if (tick / track->stride == TRACK_MOST_SAMPLES)
    double_stride(track);
  if (tick % track->stride != 0 && !carom_world_is_over(world))
    return;

  add_new_lines(track, world);
  carom_world_read_measures(world, (double *)(void *)track->values->data, track->values->len);
  track->last_tick = tick;
  for (guint i = 0; i < track->lines->len; i++) {
    TrackLine *line = track->lines->pdata[i];

    line->last = g_array_index(track->values, double, line->index);
    if (tick % track->stride == 0)
      line->samples[tick / track->stride] = line->last;
  }
}

const TrackLine *track_find(const Track *track, const char *name)
{
  for (guint i = 0; i < track->lines->len; i++)
    if (g_str_equal(((const TrackLine *)track->lines->pdata[i])->name, name))
      return track->lines->pdata[i];
  return NULL;
}

double track_value(const Track *track, const TrackLine *line, int64_t tick)
{
  return tick >= track->last_tick ? line->last : line->samples[tick / track->stride];
}

/* The entries that override a type's keys. An object remembers its own by a number, for a plugin to
 * make its like, and that number changes as the file gains other entries. So a save says that it
 * was the nth of its type among `objects`, or the script's spawns, or the maps'; or a type's nth
 * part. */
#include "save/archive.h"

typedef enum { IN_OBJECTS, IN_SCRIPT, IN_MAPS, IN_PARTS, LISTS } List;

/* For each list and type, the numbers of its entries, in order. */
typedef ARRAY(uint32_t) Numbers;

typedef struct {
  List list;
  CaromType type;
} Home;

/* Where an entry, from 0, is listed. `parent` is where to begin looking for a part's. */
static Home home_of(const Model *model, size_t entry, CaromType *parent)
{
  if (entry < model->objects.count)
    return (Home){IN_OBJECTS, model->objects.items[entry].type};
  entry -= model->objects.count;
  if (entry < model->script.count)
    return (Home){IN_SCRIPT, model->script.items[entry].spawn.type};
  entry -= model->script.count;
  if (entry < model->map_entries.count)
    return (Home){IN_MAPS, model->map_entries.items[entry].type};
  entry -= model->map_entries.count;
  while (entry - model->types.items[*parent].first_part >= model->types.items[*parent].part_count)
    *parent = *parent % model->info.type_count + 1;
  return (Home){IN_PARTS, *parent};
}

static size_t index_of(Home home)
{
  return (size_t)home.type * LISTS + home.list;
}

static void write_entries(Archive *archive, uint32_t count)
{
  Stream *stream = &archive->stream;
  const Model *model = archive->world->model;
  g_autofree uint32_t *earlier = g_new0(uint32_t, model->types.count * LISTS);
  CaromType parent = 0;

  for (uint32_t traits = 1, last = 0; traits <= count; traits++) {
    Home home = home_of(model, traits - 1, &parent);
    uint32_t nth = earlier[index_of(home)]++;

    if (!placement_traits(model, traits))
      continue;
    stream_count(stream, traits - last);
    stream_count(stream, home.list);
    archive_type(archive, home.type, false);
    stream_count(stream, nth);
    last = traits;
  }
  stream_count(stream, 0);
}

static void read_entries(Archive *archive, uint32_t count)
{
  Stream *stream = &archive->stream;
  const Model *model = archive->world->model;
  uint64_t gap = stream_up_to(stream, 0, UINT32_MAX);
  g_autofree Numbers *numbers = g_new0(Numbers, model->types.count * LISTS);
  CaromType parent = 0;

  for (uint32_t traits = 1; gap > 0 && traits <= count; traits++) {
    Numbers *alike = &numbers[index_of(home_of(model, traits - 1, &parent))];

    array_push(alike, traits);
  }
  for (uint32_t saved = 0; gap > 0; gap = stream_up_to(stream, 0, UINT32_MAX - saved)) {
    Home home = {(List)stream_up_to(stream, 0, LISTS - 1)};

    home.type = archive_type(archive, 0, false);

    const Numbers *alike = &numbers[index_of(home)];
    uint64_t nth = stream_count(stream, 0);

    saved += (uint32_t)gap;
    if (nth < alike->count && placement_traits(model, alike->items[nth]))
      array_push(&archive->renumbering.traits, (SavedTraits){saved, alike->items[nth]});
  }
  for (size_t i = 0; i < model->types.count * LISTS; i++)
    array_clear(&numbers[i]);
}

void archive_entries(Archive *archive)
{
  const Model *model = archive->world->model;
  uint32_t count = model_part_traits(model, (uint32_t)model->part_entries.count) - 1;

  (archive->stream.is_reading ? read_entries : write_entries)(archive, count);
}

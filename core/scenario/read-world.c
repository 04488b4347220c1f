/* `name`, `ticks`, `world` and `view`. */
#include "scenario/reader.h"

/* A seed has 64 bits, which is more than a double holds. */
static void read_seed(Value value, uint64_t *seed)
{
  const Node *node = value.node;
  int64_t whole = 0;
  guint64 exact = 0;

  if (!node || node->kind != NODE_SCALAR || node->quoted) {
    value_integer(value, RANGE_FROM(0), &whole);
    return;
  }

  bool hex = g_str_has_prefix(node->text, "0x");

  if (g_ascii_string_to_unsigned(node->text + (hex ? 2 : 0), hex ? 16 : 10, 0, G_MAXUINT64, &exact,
                                 NULL))
    *seed = exact;
  else if (node->count > 0 && strspn(node->text, "0123456789") == node->count)
    value_error(value, "'seed' must be at most %" G_GUINT64_FORMAT, G_MAXUINT64);
  else if (value_integer(value, RANGE_FROM(0), &whole))
    *seed = (uint64_t)whole;
}

static void read_world(Value world, Model *model)
{
  CaromScenarioInfo *info = &model->info;

  if (!value_has_keys(world, "a map",
                      WORDS("size", "edges", "sweep", "sweep-turns", "deaths", "seed", "rate")))
    return;

  Value size = value_get(world, "size"), edges = value_get(world, "edges");
  int choice = 0;

  if (size.node && !value_point(size, "[width, height]",
                                (NumberRange){0, MAX_MAGNITUDE, .above = true}, &info->size))
    info->size = (Vec){1, 1};
  if (value_choice(edges, WORDS("open", "wrap", "bounce", "remove"), &choice))
    info->edges = (CaromEdges)choice;
  if (info->edges != CAROM_EDGES_OPEN && !size.node)
    value_error(edges, "'edges: %s' needs the world's 'size', as in size: [800, 600]",
                edges.node->text);
  if (value_choice(value_get(world, "deaths"), WORDS("at-once", "end-of-tick"), &choice))
    info->deaths_wait = choice == 1;
  value_bool(value_get(world, "sweep"), &info->sweep);
  value_bool(value_get(world, "sweep-turns"), &model->info.sweep_turns);
  read_seed(value_get(world, "seed"), &info->seed);
  value_number(value_get(world, "rate"), (NumberRange){0, MAX_MAGNITUDE, .above = true},
               &info->rate);
}

void read_settings(Reader *reader, Value root)
{
  CaromScenarioInfo *info = &reader->model->info;
  g_autofree char *file = g_filename_display_basename(info->files[0]);
  Value named = value_get(root, "name");
  const char *name = file;

  if (!value_is_none(named))
    value_text(named, &name);
  info->name = model_text(reader->model, name);
  value_integer(value_get(root, "ticks"), RANGE_FROM(0), &info->ticks);
  read_world(value_get(root, "world"), reader->model);
  words_note(reader, CAROM_MAKES_CAUSE, "orphaned", root.node->spot);
  if (info->edges == CAROM_EDGES_REMOVE)
    words_note(reader, CAROM_MAKES_CAUSE, "left", root.node->spot);
}

void read_view(Reader *reader, Value view)
{
  Value follow = value_get(view, "follow");
  CaromName name = 0;

  if (value_has_keys(view, "a map, as in {follow: hero}", WORDS("follow")) &&
      !value_is_none(follow) && read_object_name(reader, follow, &name))
    reader->model->info.follow = names_text(reader->model->names, name);
}

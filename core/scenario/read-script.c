#include "scenario/reader.h"

#define VERBS "spawn", "kill", "set", "press", "release", "axis" /* in the order of Verb */
#define CHANGES "at", "velocity", "angle", "spin", "health", "ghost", "props", "mirror", "orbit"

static Value action_at(Reader *reader, Value script, size_t index)
{
  pool_reuse(&reader->scratch);
  return (Value){script.report, "an action",
                 node_unpack(script.node->items[index], &reader->scratch)};
}

static bool spawns_map(Value action)
{
  return node_get(node_get(action.node, "spawn"), "map") != NULL;
}

/* Any action may name an object that a later one spawns. Returns whether any spawns a map. */
static bool define_spawned_names(Reader *reader, Value script, size_t count)
{
  bool has_maps = false;

  for (size_t i = 0; i < count && !report_is_full(script.report); i++) {
    Value action = action_at(reader, script, i), spawn = value_get(action, "spawn");
    Value name = value_get(spawn, "name");
    CaromType type = 0;

    has_maps = has_maps || spawns_map(action);
    if (name.node && !value_is_none(name)) {
      bind_type(&reader->binder, value_get(spawn, "type"), &type);
      define_name(reader, name, MEANS_OBJECT, type);
    }
  }
  return has_maps;
}

static void check_owners(Reader *reader)
{
  for (size_t i = 0; i < reader->owners.count && !report_is_full(&reader->report); i++) {
    const Reference *owner = &reader->owners.items[i];

    if (meaning_of(reader, owner->name).kind != MEANS_OBJECT)
      refuse_object(reader, owner->spot, owner->name);
  }
}

static void read_timing(Value action, Command *command)
{
  Value times = value_get(action, "times"), every = value_get(action, "every");
  int64_t count = 0;

  value_integer(value_require(action, "tick", "an action"), RANGE_FROM(1), &command->tick);
  value_integer(every, RANGE_POSITIVE, &command->every);
  command->last = INT64_MAX;
  if (times.node && !every.node)
    value_error(times, "'times' needs 'every', the ticks from one time to the next");
  if (value_integer(times, RANGE_POSITIVE, &count) && command->every > 0 &&
      count - 1 <= (INT64_MAX - command->tick) / command->every)
    command->last = command->tick + (count - 1) * command->every;
}

static void read_subject(Reader *reader, Value value, Command *command)
{
  Who who = {0};

  read_who(reader, value, &who);
  command->name = who.name;
  command->who = who.among;
}

static void read_set(Reader *reader, Value action, Command *command)
{
  size_t errors = action.report->errors;
  Traits changes = {0};

  read_subject(reader, value_get(action, "set"), command);
  command->moves = value_point(value_get(action, "at"), "[x, y]", RANGE_POSITION, &command->at);
  if (read_traits(reader, action, &changes))
    command->changes = model_keep(reader->model, g_memdup2(&changes, sizeof changes), g_free);
  if (changes.given & TRAIT_GHOST && !changes.ghost) {
    if (command->who)
      model_add_types_of(reader->model, command->who, reader->solid);
    else
      selector_add(reader->solid, meaning_of(reader, command->name).type);
  }
  if (!command->moves && !command->changes && action.report->errors == errors)
    value_error(
        action,
        "'set' needs something to set: at, velocity, angle, spin, orbit, mirror, health, ghost or "
        "props");
}

static void read_key(Reader *reader, Value key, Command *command)
{
  if (read_name(reader, key, &command->name) && reader->report.thorough)
    words_need(reader, CAROM_KEY, key.node->text, key.node->spot);
}

static void read_axis(Reader *reader, Value action, Command *command)
{
  Value axis = value_get(action, "axis");

  if (read_name(reader, axis, &command->name) && reader->report.thorough)
    words_need(reader, CAROM_AXIS, axis.node->text, axis.node->spot);
  reader->model->info.script_sets_axes = true;
  value_point(value_require(action, "to", "an action on an axis"), "[x, y]", RANGE_POSITION,
              &command->at);
}

static void read_action(Reader *reader, Value action, Command *kept)
{
  const char *const *verbs = WORDS(VERBS);
  size_t errors = action.report->errors;
  Command command = {.tick = 1};

  if (!value_has_keys(action, "a map with a 'tick'",
                      WORDS("tick", VERBS, CHANGES, "to", "every", "times")))
    return;

  bool keys_known = action.report->errors == errors;
  int verb = value_one_of(action, verbs, "an action");

  read_timing(action, &command);
  if (verb < 0)
    return;
  command.verb = (Verb)verb;
  if (verb != COMMAND_SET)
    value_forbid(action, WORDS(CHANGES),
                 verb == COMMAND_SPAWN  ? "belongs inside 'spawn'"
                 : verb == COMMAND_AXIS ? "goes only with 'set'; give an axis its value with 'to'"
                                        : "goes only with 'set'");
  if (verb != COMMAND_AXIS)
    value_forbid(action, WORDS("to"), "goes only with 'axis'");

  Value value = value_get(action, verbs[verb]);

  if (verb == COMMAND_SPAWN)
    read_placement(reader, value, command.tick, &command.spawn);
  else if (verb == COMMAND_SET && keys_known)
    read_set(reader, action, &command);
  else if (verb == COMMAND_SET || verb == COMMAND_KILL)
    read_subject(reader, value, &command);
  else if (verb == COMMAND_AXIS)
    read_axis(reader, action, &command);
  else
    read_key(reader, value, &command);
  *kept = command;
}

/* Reads the actions that spawn maps, or else the others. */
static void read_actions(Reader *reader, Value script, size_t count, bool maps)
{
  for (size_t i = 0; i < count && !report_is_full(script.report); i++) {
    Value action = action_at(reader, script, i);

    if (spawns_map(action) == maps)
      read_action(reader, action, &reader->model->script.items[i]);
  }
}

void read_script(Reader *reader, Value script)
{
  size_t count = value_list_count(script);

  array_resize(&reader->model->script, count);

  /* A map's names are known only once it has been read. */
  if (define_spawned_names(reader, script, count))
    read_actions(reader, script, count, true);
  check_owners(reader);
  read_actions(reader, script, count, false);
}

#include "sim/world.h"

#include "state/extra.h"

#include <carom/text.h>

static void describe_rule(GString *message, const CaromRuleInfo *rule)
{
  g_string_append_printf(message, ", rule %u", rule->number);
  if (rule->name)
    g_string_append_printf(message, " \"%s\"", rule->name);
  g_string_append_printf(message, " (plugin %s", rule->use);
  if (rule->place.file && rule->place.line)
    g_string_append_printf(message, ", %s:%u", rule->place.file, rule->place.line);
  g_string_append_c(message, ')');
}

static void describe_object(GString *message, const CaromWorld *world, Slot slot)
{
  CaromName name = extra_of(&world->state, slot)->name;

  g_string_append_printf(message, ", object %" G_GUINT64_FORMAT " (%s", world->state.store.id[slot],
                         world_type(world, slot)->info.name);
  if (name)
    g_string_append_printf(message, " \"%s\"", world_text(world, name));
  g_string_append_c(message, ')');
}

static G_GNUC_PRINTF(5, 0) void stop(CaromWorld *world, CaromError code, const Rule *rule,
                                     CaromId about, const char *format, va_list arguments)
{
  if (world->stopped)
    return;

  g_autoptr(GString) message = g_string_new(NULL);
  Slot slot = store_find(&world->state.store, about);

  g_string_printf(message, "tick %" G_GINT64_FORMAT, world_tick(world));
  if (rule)
    describe_rule(message, &rule->info);
  if (slot != NO_SLOT)
    describe_object(message, world, slot);
  g_string_append(message, ": ");

  CaromCall *call = world->call ? &world->call->open : NULL;
  const char *place = call && call->where ? call->where(call) : NULL;

  if (place)
    g_string_append_printf(message, "%s: ", place);
  g_string_append_vprintf(message, format, arguments);

  g_autofree char *line = carom_printable(message->str);

  g_clear_error(&world->error);
  world->error = g_error_new_literal(CAROM_ERROR, (int)code, line);
  world->stopped = true;
}

void world_stop(CaromWorld *world, CaromError code, CaromId about, const char *format, ...)
{
  const Call *call = world->call;
  va_list arguments;

  va_start(arguments, format);
  stop(world, code, call ? call->rule : NULL, about || !call ? about : call->self, format,
       arguments);
  va_end(arguments);
}

void world_stop_over(CaromWorld *world, CaromError code, const Rule *rule, Slot slot,
                     const char *format, ...)
{
  va_list arguments;

  va_start(arguments, format);
  stop(world, code, rule, world->state.store.id[slot], format, arguments);
  va_end(arguments);
}

bool world_refuse(CaromWorld *world, const char *format, ...)
{
  va_list arguments;

  if (world->stopped)
    return false;
  g_clear_error(&world->error);
  va_start(arguments, format);
  world->error = g_error_new_valist(CAROM_ERROR, CAROM_ERROR_ARGUMENT, format, arguments);
  va_end(arguments);
  return false;
}

static Bearer bearer_of(const State *state, Slot slot)
{
  return (Bearer){state->store.type[slot], extra_of(state, slot)->name};
}

bool pair_rule_names(const CaromWorld *world, const PairRule *pair_rule, const Contact *contact)
{
  const Rule *rule = pair_rule->subject.rule;
  const Pair sides = pair_rule_sides(pair_rule, contact);
  const Bearer self = bearer_of(&world->state, sides.a), other = bearer_of(&world->state, sides.b);

  if (!(rule->info.plugin->forms & CAROM_MUTUAL))
    return rule_match_exactly(rule, self, other).forward;

  /* It runs once for a pair, with the lower id first if both ways would do. */
  return rule_is_written_exactly_for(rule, self, other) &&
         !(pair_rule->swapped && rule_is_written_exactly_for(rule, other, self));
}

const CaromSelector *world_selector(CaromWorld *world, const char *text)
{
  const CaromSelector *selector = model_selector(world->model, text);

  if (selector)
    return selector;

  const CaromName name =
      names_find(world->state.names ? world->state.names : world->model->names, text);

  if (!model_named_type(world->model, name) && !state_binding(&world->state, name).holder)
    return NULL;
  if (!world->named_selectors)
    world->named_selectors = g_hash_table_new_full(NULL, NULL, NULL, g_free);
  if (!g_hash_table_contains(world->named_selectors, GUINT_TO_POINTER(name)))
    g_hash_table_insert(world->named_selectors, GUINT_TO_POINTER(name),
                        selector_of_name(world->model->info.type_count, "", name));
  return g_hash_table_lookup(world->named_selectors, GUINT_TO_POINTER(name));
}

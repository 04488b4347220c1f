#include "subject.h"

#include <math.h>

enum { MOST_GROUPS = 3, TICKS_OF_PLAY = 100 };

typedef struct {
  const char *kind, *body;
  double share; /* of the things */
  double speed, least_scale, most_scale, spin;
  double shift; /* along x, in sides of the square */
  const char *more;
} Group;

/* Its groups are scattered over a square that has `room` for each thing. */
typedef struct {
  const char *name;
  double room;
  const char *rest;
  Group groups[MOST_GROUPS];
  bool is_steered, has_solids;
} Recipe;

#define DOT "shape: {circle: 1}"
#define ALL_MEET "rules: [{between: [any, any], use: tally}]\n"

static const Recipe recipes[] = {
    {"gas", 31, ALL_MEET, {{"a", DOT, 1, 0.5, 1, 1}}},
    {"mixed", 400, ALL_MEET, {{"a", DOT, 1, 0.5, 0.5, 8}, {"giant", DOT, 0.001, 0.5, 60, 60}}},
    {"bullets",
     31,
     "rules: [{between: [shot, ship], use: tally}]\n",
     {{"shot", DOT, 1, 2, 1, 1}, {"ship", DOT, 0.01, 0.5, 8, 8}}},
    {"shapes",
     31,
     ALL_MEET,
     {{"box", "shape: {box: [2, 1.5]}", 0.5, 0.5, 1, 1, 3},
      {"rod", "shape: {capsule: [2, 0.5]}", 0.5, 0.5, 1, 1, -3}}},
    {"walls",
     31,
     "rules: [{between: [a, wall], use: tally}]\n",
     {{"a", DOT, 1, 0.5, 1, 1}, {"wall", "shape: {box: [100, 0.2]}", 0.01, 0, 1, 1}}},
    {"ranges",
     31,
     "rules: [{between: [z, a], use: tally, within: <5>},\n"
     "        {between: [y, a], use: tally, within: <9>}]\n",
     {{"a", DOT, 1, 0.5, 1, 1}, {"y", DOT, 0.01, 0.5, 1, 1}, {"z", DOT, 0.01, 0, 1, 1}}},
    {"families",
     125,
     "  limb: {" DOT "}\n" ALL_MEET,
     {{"a", DOT ", parts: [{type: limb, at: [2, 0]}, {type: limb, at: [-2, 0]}]", 0.5, 0.5, 1, 1,
       5}}},
    {"bouncing", 31, "rules: [{between: [a, a], use: bounce}]\n", {{"a", DOT, 1, 0.5, 1, 1}}},
    {"horde",
     8,
     "rules: [{for: a, use: steer, with: {toward: hero, speed: <0.2>}},\n"
     "        {between: [a, a], use: crowd}]\n",
     {{"a", DOT, 1, 0, 1, 1}, {"hero", DOT, 0.005, 0, 1, 1}},
     .is_steered = true},
    {"armies",
     31,
     "  shot: {shape: {circle: <0.1>}, lifetime: 2}\n"
     "rules: [{for: [a, b], use: emit, with: {spawn: shot, aim: [a, b], speed: <1>, every: 2}}]\n",
     {{"a", DOT, 0.25, 0.1, 1, 1, .more = ", team: red"},
      {"b", DOT, 0.25, 0.1, 1, 1, .shift = 2, .more = ", team: blue"}}},
    {"falling",
     100,
     "rules: [{for: a, use: force, with: {along: <0, 0.05>}}, {between: [a, ledge], use: solid}]\n",
     {{"a", "shape: {box: [2, 2]}", 0.5, 0.5, 1, 1},
      {"ledge", "shape: {box: [8, 1]}", 0.5, 0, 1, 1}},
     .has_solids = true},
};

static Subject *subject_new(const char *name)
{
  Subject *subject = g_new(Subject, 1);

  *subject = (Subject){.kinds = g_ptr_array_new(),
                       .bodies = g_ptr_array_new(),
                       .things = g_array_new(FALSE, FALSE, sizeof(Thing)),
                       .texts = g_string_chunk_new(1024)};
  subject->name = g_string_chunk_insert(subject->texts, name);
  return subject;
}

void subject_free(Subject *subject)
{
  g_ptr_array_unref(subject->kinds);
  g_ptr_array_unref(subject->bodies);
  g_array_unref(subject->things);
  g_string_chunk_free(subject->texts);
  g_free(subject);
}

/* ---- Workloads ------------------------------------------------------------------------------- */

static void scatter(Subject *subject, const Group *group, unsigned count, double side,
                    GRand *random)
{
  for (unsigned i = 0; i < count; i++) {
    Thing thing = {subject->kinds->len, .spin = group->spin,
                   .more = group->more ? group->more : ""};
    const double heading = g_rand_double_range(random, 0, 2 * G_PI);
    const double speed = group->speed * g_rand_double(random);

    thing.at.x = side * (g_rand_double(random) + group->shift);
    thing.at.y = side * g_rand_double(random);
    thing.velocity = (CaromVec){speed * cos(heading), speed * sin(heading)};
    thing.scale =
        group->least_scale * pow(group->most_scale / group->least_scale, g_rand_double(random));
    g_array_append_val(subject->things, thing);
  }
  g_ptr_array_add(subject->kinds, (char *)group->kind);
  g_ptr_array_add(subject->bodies, (char *)group->body);
}

Subject *subject_of_workload(unsigned place, unsigned count)
{
  if (place >= G_N_ELEMENTS(recipes))
    return NULL;

  const Recipe *recipe = &recipes[place];
  g_autoptr(GRand) random = g_rand_new_with_seed(place);
  Subject *subject = subject_new(recipe->name);

  subject->rest = recipe->rest;
  subject->is_steered = recipe->is_steered;
  subject->has_solids = recipe->has_solids;
  for (const Group *group = recipe->groups; group < recipe->groups + MOST_GROUPS && group->kind;
       group++)
    scatter(subject, group, (unsigned)ceil(group->share * count), sqrt(recipe->room * count),
            random);
  return subject;
}

/* ---- Files ----------------------------------------------------------------------------------- */

static void write_part(GString *yaml, const CaromPart *part)
{
  const CaromVec a = part->points[0], b = part->points[part->count - 1];

  if (part->count <= 2 && a.y == b.y) {
    g_string_append_printf(yaml, "{capsule: [%.17g, %.17g], offset: [%.17g, %.17g]},",
                           fabs(b.x - a.x), part->radius, (a.x + b.x) / 2, a.y);
    return;
  }
  g_string_append(yaml, "{polygon: [");
  for (uint32_t i = 0; i < part->count; i++)
    g_string_append_printf(yaml, "[%.17g, %.17g],", part->points[i].x, part->points[i].y);

  /* A file can write a sloping line only as a sliver. */
  if (part->count == 2)
    g_string_append_printf(yaml, "[%.17g, %.17g]", b.x + 0.01, b.y);
  g_string_append(yaml, "]},");
}

static char *shape_text(Subject *subject, const char *before, const CaromShape *shape)
{
  g_autoptr(GString) yaml = g_string_new(before);
  const CaromPart *part = carom_shape_part(shape, 0);

  if (part->count == 1 && !carom_shape_part(shape, 1)) {
    g_string_append_printf(yaml, "shape: {circle: %.17g}", part->radius);
  } else {
    g_string_append(yaml, "shape: [");
    for (uint32_t i = 0; (part = carom_shape_part(shape, i)); i++)
      write_part(yaml, part);
    g_string_append(yaml, "]");
  }
  return g_string_chunk_insert_const(subject->texts, yaml->str);
}

static void write_tallies(GString *rules, const CaromScenario *scenario, CaromType a, CaromType b)
{
  g_autoptr(GArray) cell = carom_scenario_cell(scenario, a, b);

  for (guint i = 0; i < cell->len; i++) {
    const CaromRuleInfo *rule =
        carom_scenario_rule(scenario, g_array_index(cell, CaromMatch, i).rule);

    if (rule->pairs)
      g_string_append_printf(rules, "- {between: [%s, %s], use: tally, within: <%.17g>}\n",
                             carom_scenario_type(scenario, a)->name,
                             carom_scenario_type(scenario, b)->name, rule->within);
  }
}

static void take_types(Subject *subject, const CaromScenario *scenario)
{
  g_autoptr(GString) rules = g_string_new("rules:\n");
  const CaromTypeInfo *info;

  for (CaromType type = 1; (info = carom_scenario_type(scenario, type)); type++) {
    g_ptr_array_add(subject->kinds, g_string_chunk_insert(subject->texts, info->name));
    g_ptr_array_add(subject->bodies, shape_text(subject, "", info->shape));
    for (CaromType other = 1; other <= type; other++)
      write_tallies(rules, scenario, type, other);
  }
  subject->rest = g_string_chunk_insert(subject->texts, rules->str);
}

Subject *subject_of_file(const char *path)
{
  g_autoptr(CaromRegistry) registry = carom_registry_new();
  g_autoptr(GError) error = NULL;
  g_autoptr(CaromWorld) world = carom_world_load(path, registry, &error);
  g_autofree char *name = g_path_get_basename(path);
  Subject *subject = subject_new(name);

  g_assert_no_error(error);
  while (carom_world_tick(world) < TICKS_OF_PLAY && carom_world_step(world, &error))
    continue;
  g_assert_no_error(error);

  const CaromScenario *scenario = carom_world_scenario(world);

  take_types(subject, scenario);
  for (CaromObject it = {0}; carom_world_read_objects(world, it.id, &it, 1);) {
    const bool is_usual = it.shape == carom_scenario_type(scenario, it.type)->shape;
    Thing thing = {it.type - 1,
                   it.at,
                   it.velocity,
                   it.angle,
                   it.spin,
                   it.scale,
                   is_usual ? "" : shape_text(subject, ", ", it.shape)};

    if (!it.ghost)
      g_array_append_val(subject->things, thing);
  }
  return subject;
}

/* A program as written for version 1. It prints what the library tells it, through each struct that
 * it allocates, indexes or is handed, so that a shift in any of them shows. */
#include <carom/draw.h>
#include <stdio.h>

static const char rules[] =
    "name: Range\n"
    "ticks: 9\n"
    "world: {size: [200, 100], seed: 5}\n"
    "types:\n"
    "  shot: {shape: {circle: 1}, props: {power: 2}}\n"
    "  ship: {shape: {box: [20, 10]}, health: 3, tags: [craft], color: '#4080c0'}\n"
    "rules:\n"
    "  - {between: [shot, craft], use: damage, with: {amount: power}, name: fire}\n"
    "  - {for: ship, use: wince}\n"
    "  - {for: ship, use: control, with: {down: s, speed: 1}}\n"
    "objects:\n"
    "  - {type: ship, name: red, at: [100, 50], team: reds}\n"
    "  - {type: ship, name: blue, at: [150, 20]}\n"
    "until: {count: ship, is: 1, outcome: sunk}\n"
    "expect: [{object: blue, health: 3}, {count: ship, is: 5}]\n";

#define SAY(label, ...)                                                                            \
  say(label, (const double[]){__VA_ARGS__}, sizeof((const double[]){__VA_ARGS__}) / sizeof(double))

static void say(const char *label, const double *numbers, size_t count)
{
  printf("%s", label ? label : "(none)");
  for (size_t i = 0; i < count; i++)
    printf(" %.8g", numbers[i] + 0.0);
  putchar('\n');
}

static void say_finds(const char *label, GArray *finds)
{
  for (guint i = 0; i < finds->len; i++)
    SAY(label, g_array_index(finds, CaromFind, i).id, g_array_index(finds, CaromFind, i).distance);
  g_array_unref(finds);
}

static void wince(CaromCall *call)
{
  carom_add(call, "winces", *(const double *)call->user_data);
}

static const CaromPlugin wince_plugin = {CAROM_PLUGIN_HEAD, .name = "wince", .forms = CAROM_FOR,
                                         .hurt = wince};

static void read_scenario(const CaromScenario *scenario)
{
  const CaromScenarioInfo *info = carom_scenario_info(scenario);
  const CaromTypeInfo *ship = carom_scenario_type(scenario, 2);
  const CaromRuleInfo *rule = carom_scenario_rule(scenario, 1);
  const CaromPart *part = carom_shape_part(ship->shape, 0);
  g_autoptr(GArray) cell = carom_scenario_cell(scenario, 2, 1);
  CaromMatch match = g_array_index(cell, CaromMatch, 0);

  SAY(info->name, info->ticks, info->size.y, info->seed, info->rate, info->rule_count);
  SAY(info->keys[0], carom_scenario_find_type(scenario, "ship"));
  SAY(ship->tags[0], ship->place.line, ship->color & 0xffffff, ship->ghost);
  SAY("shape", part->count, part->radius, carom_shape_radius(ship->shape));
  SAY(rule->use, rule->number, rule->pairs, rule->chance, rule->plugin->forms);
  SAY(rule->values[0], carom_param_range(&rule->plugin->params[0]).infinite);
  SAY(rule->plugin->params[1].name, rule->plugin->params[1].kind);
  SAY("cell", cell->len, match.rule, match.forward, match.backward);
}

static void read_objects(CaromWorld *world)
{
  CaromObject objects[3];
  CaromTouch touch;
  size_t count = carom_world_read_objects(world, 0, objects, G_N_ELEMENTS(objects));
  g_autoptr(GArray) contacts = carom_world_contacts(world);

  for (const CaromObject *it = objects; it < objects + count; it++)
    SAY(it->name, it->id, it->owner, it->type, it->at.x, it->at.y, it->velocity.x, it->health,
        it->max_health, it->age, it->alive, it->team != NULL, it->handle != NULL);
  for (guint i = 0; i < contacts->len; i++)
    SAY("contact", g_array_index(contacts, CaromContact, i).a,
        g_array_index(contacts, CaromContact, i).b);
  carom_world_measure(world, 1, 2, &touch);
  SAY("measure", touch.point.x, touch.normal.y, touch.depth);
  say_finds("all", carom_world_all(world, "craft"));
  say_finds("circle", carom_world_in_circle(world, "ship", (CaromVec){100, 30}, 20));
  say_finds("box", carom_world_in_box(world, NULL, (CaromVec){140, 0}, (CaromVec){200, 30}));
  say_finds("ray", carom_world_ray(world, "ship", (CaromVec){0, 50}, (CaromVec){200, 50}));
  say_finds("nearest", carom_world_nearest(world, "ship", (CaromVec){0, 0}, 500, 2));
}

static void read_events(CaromWorld *world)
{
  /* The second of each pair shows a write past the first. */
  for (CaromEvent it[2] = {{0}, {.kind = 77}}; carom_world_next_event(world, it);)
    SAY(carom_event_kind_name(it->kind), it->tick, it->time, it->rule, it->id, it->a, it->b,
        it->source, it->target, it->credit, it->amount, it->health, it->at.x, it->handle != NULL,
        it[1].kind);
}

static void paint(CaromRecorder *recorder)
{
  g_autoptr(CaromFrame) frame = carom_recorder_capture(recorder);
  const CaromFrameInfo *info = carom_frame_info(frame);
  CaromCamera camera = {.width = 100, .height = 50};
  cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, 100, 50);
  cairo_t *cr = cairo_create(surface);

  carom_camera_fit(&camera, frame);
  carom_paint(cr, frame, 1, &camera, &(CaromStyle){.theme = CAROM_THEME_LIGHT});
  cairo_surface_flush(surface);

  const uint32_t *pixels = (const void *)cairo_image_surface_get_data(surface);

  SAY(info->counters[0].name, info->counters[0].value, info->tick, info->object_count, info->over);
  SAY("camera", camera.centre.x, camera.zoom, carom_pick(frame, 1, &camera, (CaromVec){75, 10}),
      pixels[10 * 100 + 75] != pixels[10 * 100 + 25]);
  cairo_destroy(cr);
  cairo_surface_destroy(surface);
}

/* Blue shoots at red, twice. */
static gboolean shoot(CaromWorld *world, void *handle)
{
  if (carom_world_tick(world) % 3 == 0) {
    CaromId shot = carom_world_spawn(world, "shot", 50, 50);

    carom_world_set_velocity(world, shot, 25, 0);
    carom_world_set_owner(world, shot, carom_world_find(world, "blue"));
    carom_world_set_handle(world, carom_world_find(world, "red"), handle);
    carom_world_press(world, "s");
    carom_world_release(world, "s");
  }
  return TRUE;
}

static void play(CaromScenario *scenario)
{
  g_autoptr(CaromWorld) world = carom_world_new(scenario);
  g_autoptr(CaromChecks) checks = carom_checks_new(world);
  g_autoptr(CaromRecorder) recorder = carom_recorder_new(world, CAROM_SHOW_DEFAULT);
  g_autoptr(CaromSnapshot) snapshot = NULL;
  uint64_t hash = 0;

  carom_world_record(world, CAROM_EVENT_BEGIN | CAROM_EVENT_HIT | CAROM_EVENT_DEATH);
  while (shoot(world, world) && carom_world_step(world, NULL)) {
    carom_checks_update(checks);
    read_events(world);
    if (carom_world_tick(world) == 2) {
      read_objects(world);
      paint(recorder);
      snapshot = carom_world_snapshot(world);
      hash = carom_world_hash(world);
    }
  }
  SAY(carom_world_outcome(world), carom_world_tick(world), carom_world_counter(world, "winces"),
      carom_checks_finish(checks, FALSE));
  SAY(carom_checks_get(checks, 1)->actual, carom_checks_get(checks, 1)->status);

  carom_world_restore(world, snapshot);
  SAY("restored", carom_world_tick(world), carom_world_hash(world) == hash);
  SAY("hit", carom_world_hit(world, 0, 2, 1, "test"));
  carom_world_set(world, 2, CAROM_ANGLE, 90);
  carom_world_move_to(world, 2, 160, 30);
  carom_world_step(world, NULL);
  SAY("moved", carom_world_get(world, 2, CAROM_LEFT), carom_world_get(world, 2, CAROM_HEALTH));
  SAY("refused", carom_world_kill(world, 99, NULL));
  SAY("error", carom_world_error(world)->code);
}

static void ask(CaromScenario *scenario)
{
  CaromReplay replay = {.scenario = scenario, .before_tick = shoot};
  g_autoptr(CaromStory) story = carom_explain(&replay, "red", "3", CAROM_WHOLE_RUN, NULL);
  g_autoptr(CaromTrial) trial = carom_trial_run(&replay);
  CaromEstimate rate = carom_estimate_rate(3, 10);

  SAY(carom_reason_name(story->reason), story->first, story->second, story->tick, story->rule,
      story->gap, carom_story_sentence(story, 0)->kind);
  SAY(trial->outcome, trial->tick, trial->values[0], trial->survivors[1]);
  SAY("rate", rate.value, rate.low, rate.high);
}

int main(void)
{
  double weight = 0.5;
  g_autoptr(CaromRegistry) plugins = carom_registry_new();

  carom_registry_add(plugins, &wince_plugin, &weight, NULL);

  g_autoptr(CaromScenario) scenario = carom_scenario_parse(rules, -1, "a", plugins, NULL, NULL);
  g_autoptr(GPtrArray) problems = carom_scenario_inspect("\ntyps: 1", -1, "b", plugins, NULL);

  if (!scenario)
    return 1;

  const CaromProblem *problem = problems->pdata[0];

  SAY(problem->place.file, problem->is_error, problem->place.line, problem->place.column);
  read_scenario(scenario);
  play(scenario);
  ask(scenario);
  return 0;
}

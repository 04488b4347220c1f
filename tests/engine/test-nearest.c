/* The nearest objects, by whatever means they are found, against measuring to every object. */
#include "chance.h"
#include "collide/search.h"
#include "sim/world.h"

enum { SIDE = 400, TICKS = 8, QUERIES = 60 };

static const char *const selectors[] = {"any", "mover", "still", "pile", "both"};
static const char *const teams[] = {NULL, "red", "blue"};

static CaromWorld *make_world(GRand *random, bool wraps, double away)
{
  g_autoptr(GString) yaml = g_string_new(NULL);

  g_string_printf(yaml,
                  "world: {seed: %u, size: [%d, %d], edges: %s}\n"
                  "rules: [{between: [mover, mover], use: bounce}]\n"
                  "types:\n"
                  "  pile: {shape: {circle: 30}}\n"
                  "  mover: {tags: [both], shape: ",
                  g_rand_int(random), SIDE, SIDE, wraps ? "wrap" : "open");
  chance_shape_yaml(random, 4, yaml);
  g_string_append(yaml, "}\n  still: {tags: [both], shape: ");
  chance_shape_yaml(random, 4, yaml);
  g_string_append_printf(
      yaml,
      "}\nobjects:\n"
      "- {type: pile, at: [%g, 50], grid: {columns: 50, rows: 1, step: [0, 0]}}\n",
      away);
  for (int i = 0; i < 4; i++)
    g_string_append_printf(
        yaml,
        "- {type: %s, team: %s, scatter: {count: 40, area: [%.0f, 0, %.0f, 99], speed: %d}}\n",
        i < 2 ? "mover" : "still", teams[1 + i % 2], away + i % 2 * 200, away + i % 2 * 200 + 99,
        i < 2 ? 9 : 0);

  g_autoptr(CaromScenario) scenario = load_scenario(yaml->str);

  return carom_world_new(scenario);
}

/* Returns whether it used a tree. */
static bool check_query(CaromWorld *world, GRand *random, const char *among, double away)
{
  const char *team = teams[g_rand_int_range(random, 0, G_N_ELEMENTS(teams))];
  const NearestQuery query = {
      g_str_equal(among, "any") ? NULL : model_selector(world->model, among),
      vec_add(chance_vec(random, g_rand_boolean(random) ? 100 : 2000), (Vec){away, 50}),
      g_rand_boolean(random) ? INFINITY : chance_between(random, 0, 200),
      (uint64_t)g_rand_int_range(random, 1, g_rand_boolean(random) ? 3 : 30),
      names_find(world->state.names, team)};
  const Store *store = &world->state.store;
  Finds expected = {0}, actual = {0};
  size_t kept = 0;

  search_circle(&world->nearby, query.among, query.to, INFINITY, &expected);
  search_sort_by_distance(&expected);
  for (size_t i = 0; i < expected.count && kept < query.most; i++)
    if (expected.items[i].distance <= query.range &&
        !(team && store->body[store_find(store, expected.items[i].id)].team == query.except_team))
      expected.items[kept++] = expected.items[i];
  search_nearest(&world->nearby, &query, &actual);
  g_assert_cmpmem(actual.items, actual.count * sizeof(CaromFind), expected.items,
                  kept * sizeof(CaromFind));
  array_clear(&expected);
  array_clear(&actual);
  return world->nearby.trees.built != 0;
}

static void disturb(CaromWorld *world, GRand *random, double away)
{
  const CaromId id = (CaromId)g_rand_int_range(random, 1, 210);
  const Vec at = vec_add(chance_vec(random, 300), (Vec){away, 0});

  switch (carom_world_is_alive(world, id) ? g_rand_int_range(random, 0, 12) : -1) {
  case 0:
    carom_world_spawn(world, "still", at.x, at.y);
    break;
  case 1:
    carom_world_kill(world, id, NULL);
    break;
  case 2:
    carom_world_become(world, id, selectors[g_rand_int_range(random, 1, 4)]);
    break;
  case 3:
    carom_world_set(world, id, CAROM_SCALE, 9);
    break;
  case 4:
  case 5:
    carom_world_set_position(world, id, at.x, at.y);
    break;
  case 6:
  case 7:
  case 8:
    carom_world_set_team(world, id, teams[g_rand_int_range(random, 0, 3)]);
    break;
  default:
    break;
  }
}

typedef struct {
  CaromWorld *world;
  GRand *random;
  double away;
  unsigned with_tree, in_moves;
} Trial;

static void ask(Trial *trial, const char *among)
{
  trial->with_tree += check_query(trial->world, trial->random, among, trial->away);
}

static void ask_in_move(const CaromWorld *world G_GNUC_UNUSED,
                        const CaromEvent *event G_GNUC_UNUSED, void *data)
{
  Trial *trial = data;

  if (trial->in_moves++ % 4 == 0)
    ask(trial, "mover");
}

static void test_among_changes(void)
{
  g_autoptr(GRand) random = g_rand_new_with_seed(1);

  for (int round = 0; round < 4; round++) {
    const double away = round == 2 ? 1e11 : 0;
    g_autoptr(CaromWorld) world = make_world(random, round % 2, away);
    Trial trial = {world, random, away};

    carom_world_listen(world, CAROM_EVENT_DEFLECT, ask_in_move, &trial);
    for (int tick = 0; tick < TICKS; tick++) {
      g_assert_true(carom_world_step(world, NULL));
      for (int i = 0; i < QUERIES; i++) {
        ask(&trial, selectors[(tick + i / 20) % G_N_ELEMENTS(selectors)]);
        disturb(world, random, away);
      }
    }
    g_assert_cmpuint(trial.with_tree, >, TICKS * QUERIES / 2);
    g_assert_cmpuint(trial.in_moves, >, 10);
  }
}

int main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/nearest/among-changes", test_among_changes);
  return g_test_run();
}

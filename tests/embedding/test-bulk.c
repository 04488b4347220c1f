/* What bulk.h promises. */
#include "stage.h"

#define ROW                                                                                        \
  "objects:\n"                                                                                     \
  "- {type: ball, at: [30, 50], velocity: [1, 2], angle: 15}\n"                                    \
  "- {type: dot, at: [10, 51]}\n"                                                                  \
  "- {type: wall, at: [20, 52]}\n"                                                                 \
  "- {type: dot, at: [98, 53], velocity: [3, 4], props: {mass: 7}}\n"

typedef struct {
  uint8_t tag;
  CaromId id;
  CaromType type;
  float x, y, health;
  CaromVec velocity;
  double mass;
  void *handle;
} Sprite;

static void read_sprites(Stage *stage, CaromRows rows, Sprite *first, ptrdiff_t stride)
{
  CaromWorld *world = stage->world;
  gssize count = carom_world_get_types(world, rows, &first->type, stride, NULL);
  const gssize counts[] = {
      carom_world_get_positions(world, rows, carom_floats(&first->x, stride), NULL),
      carom_world_get_velocities(world, rows, carom_doubles(&first->velocity.x, stride), NULL),
      carom_world_get_fields(world, rows, CAROM_HEALTH, carom_floats(&first->health, stride), NULL),
      carom_world_get_props(world, rows, "mass", -1, carom_doubles(&first->mass, stride), NULL),
      carom_world_get_handles(world, rows, &first->handle, stride, NULL),
      carom_world_get_ids(world, rows, &first->id, stride, NULL),
  };

  for (size_t i = 0; i < G_N_ELEMENTS(counts); i++)
    g_assert_cmpint(counts[i], ==, count);
  for (gssize row = 0; row < count; row++) {
    const Sprite *it = first + row * stride / (ptrdiff_t)sizeof *first;

    g_assert_cmpint(it->tag, ==, 0);
    stage_say(stage, "%d %d %g,%g %g,%g %g %g %s", N(it->id), N(it->type), it->x, it->y,
              it->velocity.x, it->velocity.y, it->health, it->mass, it->handle ? "held" : "-");
  }
}

static void test_reading(void)
{
  g_autoptr(Stage) stage = stage_new(ROW, NULL);
  Sprite sprites[4] = {{0}};

  carom_world_set_handle(stage->world, 2, stage);
  read_sprites(stage, carom_rows_among("round", 4), sprites, sizeof *sprites);
  assert_said(stage, "1 1 30,50 1,2 10 2 -; 2 2 10,51 0,0 1 -1 held; 4 2 98,53 3,4 1 7 -");
  g_assert_cmpuint(sprites[3].id, ==, 0);

  /* Backwards, through the ids that the rows themselves hold, of which one has died. */
  carom_world_kill(stage->world, 2, NULL);
  read_sprites(stage, carom_rows_of(&sprites[2].id, -(ptrdiff_t)sizeof *sprites, 3), &sprites[2],
               -(ptrdiff_t)sizeof *sprites);
  assert_said(stage, "4 2 98,53 3,4 1 7 -; 0 0 nan,nan nan,nan nan nan -; 1 1 30,50 1,2 10 2 -");

  read_sprites(stage, carom_rows_among("mist", 0), sprites, sizeof *sprites);
  assert_said(stage, "");
}

static void test_a_few_among_many_come_in_id_order(void)
{
  g_autoptr(Stage) stage =
      stage_new(ROW "- {type: wall, grid: {columns: 40, rows: 1, step: [3, 0]}}\n"
                    "- {type: ball}\n",
                NULL);
  char packed[1 + 4 * sizeof(CaromId)];
  const CaromId expected[] = {1, 2, 4, 45};

  g_assert_cmpint(carom_world_get_ids(stage->world, carom_rows_among("round", 4),
                                      (void *)(packed + 1), sizeof(CaromId), NULL),
                  ==, 4);
  g_assert_cmpmem(packed + 1, sizeof expected, expected, sizeof expected);
}

/* ---- Against the calls for one object -------------------------------------------------------- */

enum { CROWD = 300 };

static gssize change_many(CaromWorld *world, int how, CaromRows rows, CaromColumn column)
{
  switch (how) {
  case 0:
    return carom_world_set_positions(world, rows, column, NULL);
  case 1:
    return carom_world_set_velocities(world, rows, column, NULL);
  case 2:
    return carom_world_move_many_to(world, rows, column, NULL);
  case 3:
    return carom_world_set_props(world, rows, "mass", column, NULL);
  case 4:
    return carom_world_kill_many(world, rows, "culled", NULL);
  default:
    return carom_world_set_fields(world, rows, how - 5, column, NULL);
  }
}

static bool change_one(CaromWorld *world, int how, CaromId id, CaromVec value)
{
  switch (how) {
  case 0:
    return carom_world_set_position(world, id, value.x, value.y);
  case 1:
    return carom_world_set_velocity(world, id, value.x, value.y);
  case 2:
    return carom_world_move_to(world, id, value.x, value.y);
  case 3:
    return carom_world_set_prop(world, id, "mass", value.x);
  case 4:
    return carom_world_kill(world, id, "culled");
  default:
    return carom_world_set(world, id, how - 5, value.x);
  }
}

static void test_many_at_once_equal_one_at_a_time(void)
{
  const char *yaml = "world: {size: [90, 90], edges: wrap}\n"
                     "rules: [{between: [round, round], use: bounce}]\n"
                     "objects: [{type: ball, scatter: {count: 300, speed: 1}}]\n";
  g_autoptr(Stage) many = stage_new(yaml, NULL);
  g_autoptr(Stage) one = stage_new(yaml, NULL);
  g_autoptr(GRand) random = g_rand_new_with_seed(1);

  for (int round = 0; round < 64; round++) {
    const int how = round % (5 + CAROM_ORBIT + 1);
    CaromId ids[CROWD / 7];
    CaromVec values[G_N_ELEMENTS(ids)];
    gssize changed = 0;

    for (size_t row = 0; row < G_N_ELEMENTS(ids); row++) {
      ids[row] = 1 + ((size_t)round * 31 + row * (round % 2 ? 7 : CROWD - 1)) % CROWD;
      values[row] =
          VEC(g_rand_double_range(random, 0.5, 3), g_rand_double_range(random, -100, 100) / 50);
      values[row].x += how == 5 + CAROM_LIFETIME ? 30 : 0;
      changed += change_one(one->world, how, ids[row], values[row]);
    }
    g_assert_cmpint(change_many(many->world, how,
                                carom_rows_of(ids, sizeof *ids, G_N_ELEMENTS(ids)),
                                carom_doubles(&values->x, sizeof *values)),
                    ==, changed);
    stage_play(one, 1);
    stage_play(many, 1);
    g_assert_true(carom_world_validate(many->world, NULL));
    g_assert_cmphex(carom_world_hash(many->world), ==, carom_world_hash(one->world));
  }
  g_assert_cmpuint(carom_world_count(many->world, NULL), >, 0);
  g_assert_cmpuint(carom_world_count(many->world, NULL), <, CROWD / 2);
}

static void test_one_value_for_all(void)
{
  g_autoptr(Stage) stage = stage_new(ROW, NULL);
  const float wind[] = {5, -6};

  g_assert_cmpint(carom_world_set_velocities(stage->world, carom_rows_among("dot", 0),
                                             carom_floats(wind, 0), NULL),
                  ==, 2);
  assert_field(stage, 1, CAROM_VY, 2);
  assert_field(stage, 2, CAROM_VX, 5);
  assert_field(stage, 4, CAROM_VY, -6);

  g_assert_cmpint(carom_world_set_fields(stage->world, carom_rows_among("round", 0), CAROM_HEALTH,
                                         carom_doubles(&(double){0}, 0), NULL),
                  ==, 3);
  g_assert_cmpuint(carom_world_count(stage->world, NULL), ==, 1);
}

static void test_the_dead_are_passed_over(void)
{
  g_autoptr(Stage) stage = stage_new(ROW, NULL);
  const CaromId ids[] = {1, 2, 4};
  const CaromVec points[] = {{7, 8}, {NAN, NAN}, {9, 10}};

  carom_world_kill(stage->world, 2, NULL);
  g_assert_cmpint(carom_world_move_many_to(stage->world, carom_rows_of(ids, sizeof *ids, 3),
                                           carom_doubles(&points->x, sizeof *points), NULL),
                  ==, 2);
  stage_play(stage, 1);
  assert_field(stage, 1, CAROM_X, 7);
  assert_field(stage, 4, CAROM_Y, 10);
}

/* ---- Spawning -------------------------------------------------------------------------------- */

static void say_birth(CaromCall *call)
{
  say(call, "%d at %g going %g", N(call->self), carom_get(call, call->self, CAROM_X),
      carom_get(call, call->self, CAROM_VY));
}

static void test_spawning(void)
{
  g_autoptr(Stage) stage = stage_load("  cart: {shape: {circle: 2}, velocity: [0, 9],"
                                      " parts: [{type: dot}]}\n"
                                      "rules: [{for: cart, use: probe}]\n" ROW,
                                      PROBE(.born = say_birth));
  const double rows[][4] = {{1, 0, 0, 5}, {2, 0, 0, 6}};
  const CaromColumn at = carom_doubles(rows[0], sizeof *rows);
  const CaromColumn going = carom_doubles(rows[0] + 2, sizeof *rows);

  g_assert_cmpuint(carom_world_spawn_many(stage->world, "cart", 2, at, &going, NULL), ==, 5);
  assert_said(stage, "5 at 1 going 5; 6 at 2 going 6");
  g_assert_cmpuint(carom_world_spawn_many(stage->world, "cart", 0, at, NULL, NULL), ==, 9);
  g_assert_cmpuint(carom_world_spawn_many(stage->world, "cart", 1, at, NULL, NULL), ==, 9);
  assert_said(stage, "9 at 1 going 9");
  g_assert_true(carom_world_validate(stage->world, NULL));
}

/* ---- Refusals -------------------------------------------------------------------------------- */

#define assert_refused(call, words)                                                                \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_assert_cmpint(call, ==, -1);                                                                 \
    check_refusal(&error, words);                                                                  \
  }                                                                                                \
  G_STMT_END

static void check_refusal(GError **error, const char *words)
{
  g_assert_error(*error, CAROM_ERROR, CAROM_ERROR_ARGUMENT);
  assert_mentions((*error)->message, words);
  g_clear_error(error);
}

static void test_handles(void)
{
  g_autoptr(Stage) stage = stage_new(ROW, NULL);
  CaromWorld *world = stage->world;
  GError *error = NULL;
  Sprite sprites[] = {{.id = 4}, {.id = 3}, {.id = 1}};
  const CaromRows rows = carom_rows_of(&sprites->id, sizeof *sprites, 3);

  for (size_t i = 0; i < G_N_ELEMENTS(sprites); i++)
    sprites[i].handle = &sprites[i];
  carom_world_kill(world, 3, NULL);
  g_assert_cmpint(carom_world_set_handles(world, rows, &sprites->handle, sizeof *sprites, NULL), ==,
                  2);
  assert_refused(carom_world_set_handles(world, carom_rows_among("round", 2), &sprites->handle,
                                         sizeof *sprites, &error),
                 "3 objects match, but there are values for 2");
  g_assert_true(carom_world_handle(world, 1) == &sprites[2]);
  g_assert_null(carom_world_handle(world, 2));
  g_assert_true(carom_world_handle(world, 4) == &sprites[0]);
}

static void test_refusals_change_nothing(void)
{
  g_autoptr(Stage) stage = stage_new(ROW, NULL);
  CaromWorld *world = stage->world;
  GError *error = NULL;
  const CaromId ids[] = {1, 2, 5};
  double values[][2] = {{1, 1}, {-1, 2e12}, {INFINITY, 0}};
  const CaromColumn column = carom_doubles(*values, sizeof *values);
  const CaromRows two = carom_rows_of(ids, sizeof *ids, 2), round = carom_rows_among("round", 3);

  carom_world_attach(world, 2, 3);

  const uint64_t hash = carom_world_hash(world);

  assert_refused(carom_world_set_positions(world, two, column, &error), "row 1, object 2: x or y");
  assert_refused(carom_world_set_velocities(world, two, column, &error), "object 2: a part");
  assert_refused(carom_world_move_many_to(world, two, column, &error), "object 2: a part");
  assert_refused(carom_world_set_fields(world, two, CAROM_HEALTH, column, &error), "0 or more");
  assert_refused(carom_world_set_fields(world, two, CAROM_X, column, &error), "only be read");
  assert_refused(carom_world_set_props(world, round, "mass", column, &error), "row 2, object 4");
  assert_refused(carom_world_set_props(world, two, NULL, column, &error), "NULL");
  assert_refused(carom_world_set_positions(world, carom_rows_among("dot", 3), column, &error),
                 "2 objects match, but there are values for 3");
  assert_refused(carom_world_kill_many(world, carom_rows_of(ids, sizeof *ids, 3), NULL, &error),
                 "row 2: there has been no object 5");
  assert_refused(carom_world_kill_many(world, carom_rows_among("dott", 0), NULL, &error),
                 "did you mean 'dot'?");
  assert_refused(carom_world_kill_many(world, carom_rows_of(NULL, 8, 1), NULL, &error), "NULL");

  assert_refused(carom_world_get_positions(world, carom_rows_among(NULL, 3), column, &error),
                 "4 objects match, but there is room for 3");
  assert_refused(carom_world_get_positions(world, two, carom_doubles(NULL, 16), &error), "NULL");
  assert_refused(carom_world_get_positions(world, two, carom_doubles(*values, 0), &error),
                 "stride");
  assert_refused(carom_world_get_fields(world, two, 31, column, &error), "no such field");
  g_assert_cmpfloat(values[0][0], ==, 1);

  g_assert_cmpuint(carom_world_spawn_many(world, "dot", 2, column, NULL, &error), ==, 0);
  check_refusal(&error, "row 1 of the positions");
  g_assert_cmpuint(
      carom_world_spawn_many(world, "dot", 2, carom_doubles(*values, 0), &column, &error), ==, 0);
  check_refusal(&error, "row 1 of the velocities");
  g_assert_cmpuint(carom_world_spawn_many(world, "bal", 1, column, NULL, &error), ==, 0);
  check_refusal(&error, "did you mean 'ball'?");
  g_assert_cmpuint(carom_world_spawn_many(world, "dot", SIZE_MAX, column, NULL, &error), ==, 0);
  check_refusal(&error, "more than the limit");

  g_assert_cmphex(carom_world_hash(world), ==, hash);
  stage_play(stage, 1);
}

static void test_a_limit_stops_the_run(void)
{
  g_autoptr(Stage) stage = stage_new(ROW, NULL);
  g_autoptr(GError) error = NULL;
  double at[4][2] = {{0}};
  const CaromColumn column = carom_doubles(*at, sizeof *at);

  carom_world_set_max_objects(stage->world, 5);
  g_assert_cmpuint(carom_world_spawn_many(stage->world, "dot", 2, column, NULL, &error), ==, 0);
  g_assert_error(error, CAROM_ERROR, CAROM_ERROR_LIMIT);
  g_assert_cmpint(carom_world_kill_many(stage->world, carom_rows_among(NULL, 0), NULL, NULL), ==,
                  -1);
  g_assert_cmpint(carom_world_get_positions(stage->world, carom_rows_among(NULL, 4), column, NULL),
                  ==, 4);
}

static void read_and_try_to_change(const CaromWorld *world G_GNUC_UNUSED,
                                   const CaromEvent *event G_GNUC_UNUSED, void *data)
{
  Stage *stage = data;
  GError *error = NULL;
  CaromVec at;
  const CaromRows rows = carom_rows_among("ball", 1);

  carom_world_get_positions(stage->world, rows, carom_doubles(&at.x, sizeof at), NULL);
  stage_say(stage, "%g", at.x);
  assert_refused(carom_world_kill_many(stage->world, rows, NULL, &error), "hooks or listeners");
}

static void test_listeners_may_only_read(void)
{
  g_autoptr(Stage) stage = stage_new("rules: [{between: [ball, wall], use: damage}]\n"
                                     "objects: [{type: ball, velocity: [16, 0]},"
                                     " {type: wall, at: [10, 0]}]\n",
                                     NULL);

  carom_world_listen(stage->world, CAROM_EVENT_BEGIN, read_and_try_to_change, stage);
  stage_play(stage, 1);
  assert_said(stage, "8");
}

int main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/bulk/reading", test_reading);
  g_test_add_func("/bulk/a-few-among-many", test_a_few_among_many_come_in_id_order);
  g_test_add_func("/bulk/equal-one-at-a-time", test_many_at_once_equal_one_at_a_time);
  g_test_add_func("/bulk/one-value-for-all", test_one_value_for_all);
  g_test_add_func("/bulk/the-dead", test_the_dead_are_passed_over);
  g_test_add_func("/bulk/spawning", test_spawning);
  g_test_add_func("/bulk/handles", test_handles);
  g_test_add_func("/bulk/refusals", test_refusals_change_nothing);
  g_test_add_func("/bulk/limit", test_a_limit_stops_the_run);
  g_test_add_func("/bulk/listeners", test_listeners_may_only_read);
  return g_test_run();
}

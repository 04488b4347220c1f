/* What object.h promises. */
#include "stage.h"

static CaromObject object_of(const Stage *stage, CaromId id)
{
  CaromObject object;

  g_assert_true(carom_world_object(stage->world, id, &object));
  return object;
}

static void test_read(void)
{
  g_autoptr(Stage) stage =
      stage_new("objects:\n"
                "- {type: wall, name: boss}\n"
                "- {type: ball, name: hero, at: [3, 4], velocity: [1, -2], angle: 350, spin: 10,\n"
                "   scale: 2, health: 7, max-health: 9, lifetime: 30, team: red, owner: boss,\n"
                "   props: {luck: 5}}",
                NULL);

  stage_play(stage, 2);

  CaromObject it = object_of(stage, carom_world_find(stage->world, "hero"));

  stage_say(stage, "id %d owner %d type %u color %08x %s of %s", N(it.id), N(it.owner), it.type,
            it.color, it.name, it.team);
  stage_say(stage, "at %g,%g by %g,%g", it.at.x, it.at.y, it.velocity.x, it.velocity.y);
  stage_say(stage, "angle %g spin %g scale %g", it.angle, it.spin, it.scale);
  stage_say(stage, "health %g/%g age %d/%d", it.health, it.max_health, N(it.age), N(it.lifetime));
  assert_said(stage, "id 2 owner 1 type 1 color ffff0000 hero of red; at 5,0 by 1,-2; "
                     "angle 370 spin 10 scale 2; health 7/9 age 2/30");
  g_assert_true(it.alive && !it.ghost && !it.looks[0] && !it.handle);
  g_assert_cmpfloat(carom_shape_radius(it.shape), ==, 1);

  for (CaromField field = CAROM_X; field <= CAROM_BOTTOM; field++)
    stage_say(stage, "%g", carom_world_get(stage->world, 2, field));
  assert_said(stage, "5; 0; 2; 1; -2; 3; -2; 7; 2");

  for (size_t i = 0; carom_world_prop_name(stage->world, 2, i); i++) {
    const char *prop = carom_world_prop_name(stage->world, 2, i);

    stage_say(stage, "%s %g", prop, carom_world_prop(stage->world, 2, prop, -1));
  }
  assert_said(stage, "mass 2; luck 5");
  g_assert_cmpfloat(carom_world_prop(stage->world, 1, "luck", -1), ==, -1);
}

static void test_absent(void)
{
  g_autoptr(Stage) stage = stage_new("objects: [{type: ball, at: [5, 5]},\n"
                                     "  {type: ball, name: hero, at: [8, 0], props: {luck: 5}}]",
                                     NULL);
  const CaromId absent[] = {0, 1, 99, UINT64_MAX};
  CaromObject object;

  g_assert_true(carom_world_kill(stage->world, 1, NULL));
  g_assert_true(carom_world_kill(stage->world, 2, NULL));
  for (size_t i = 0; i < G_N_ELEMENTS(absent); i++) {
    memset(&object, 0xff, sizeof object);
    g_assert_false(carom_world_object(stage->world, absent[i], &object));
    g_assert_true(object.id == 0 && !object.name && object.at.x == 0);
    g_assert_false(carom_world_is_alive(stage->world, absent[i]));
    g_assert_null(carom_world_handle(stage->world, absent[i]));
    g_assert_null(carom_world_prop_name(stage->world, absent[i], 0));
    g_assert_cmpfloat(carom_world_prop(stage->world, absent[i], "mass", -1), ==, -1);
    assert_field(stage, absent[i], CAROM_X, 0);
  }

  stage_play(stage, 3);
  g_assert_cmpuint(carom_world_find(stage->world, "hero"), ==, 2);
  g_assert_cmpuint(carom_world_find(stage->world, "nobody"), ==, 0);
  g_assert_false(object_of(stage, 2).alive);
  g_assert_cmpfloat(carom_world_prop(stage->world, 2, "luck", -1), ==, 5);
  assert_field(stage, 2, CAROM_X, 8);
}

static void test_bulk_reads(void)
{
  g_autoptr(Stage) stage =
      stage_new("objects: [{type: dot, grid: {columns: 7, rows: 1, step: [10, 0]}}]", NULL);
  CaromObject objects[2];
  CaromId ids[9];
  CaromVec centres[9];

  carom_world_kill(stage->world, 1, NULL);
  carom_world_kill(stage->world, 4, NULL);
  for (size_t count, after = 0;
       (count = carom_world_read_objects(stage->world, after, objects, 2)) > 0;
       after = objects[count - 1].id)
    for (size_t i = 0; i < count; i++)
      stage_say(stage, "%d at %g", N(objects[i].id), objects[i].at.x);
  assert_said(stage, "2 at 10; 3 at 20; 5 at 40; 6 at 50; 7 at 60");

  g_assert_cmpuint(carom_world_read_positions(stage->world, 4, ids, NULL, 9), ==, 3);
  g_assert_cmpuint(carom_world_read_positions(stage->world, 4, NULL, centres, 9), ==, 3);
  g_assert_cmpuint(ids[0], ==, 5);
  g_assert_cmpfloat(centres[2].x, ==, 60);
  g_assert_cmpuint(carom_world_read_positions(stage->world, 0, ids, centres, 0), ==, 0);
  g_assert_cmpuint(carom_world_read_positions(stage->world, UINT64_MAX, ids, centres, 9), ==, 0);
}

static void test_set(void)
{
  g_autoptr(Stage) stage = stage_new("world: {size: [100, 100], edges: wrap}", NULL);
  CaromWorld *world = stage->world;
  CaromId ball = carom_world_spawn(world, "ball", -10, 130);

  assert_field(stage, ball, CAROM_X, 90);
  assert_field(stage, ball, CAROM_Y, 30);
  assert_field(stage, ball, CAROM_AGE, 0);
  for (CaromField field = CAROM_VX; field <= CAROM_GHOST; field++) {
    g_assert_true(carom_world_set(world, ball, field, 1));
    assert_field(stage, ball, field, 1);
  }

  g_assert_true(carom_world_set(world, ball, CAROM_HEALTH, 30));
  assert_field(stage, ball, CAROM_MAX_HEALTH, 30);
  g_assert_true(carom_world_set(world, ball, CAROM_MAX_HEALTH, 4));
  assert_field(stage, ball, CAROM_HEALTH, 4);

  g_assert_true(carom_world_set(world, ball, CAROM_LIFETIME, 0));
  g_assert_true(carom_world_set_position(world, ball, 205, 0));
  g_assert_true(carom_world_set_velocity(world, ball, 2, -3));
  g_assert_true(carom_world_set_prop(world, ball, "mass", 8));
  stage_play(stage, 2);
  assert_field(stage, ball, CAROM_X, 9);
  assert_field(stage, ball, CAROM_Y, 94);
  g_assert_cmpfloat(carom_world_prop(world, ball, "mass", 0), ==, 8);
  g_assert_cmpfloat(carom_world_prop(world, carom_world_spawn(world, "ball", 0, 0), "mass", 0), ==,
                    2);

  g_assert_true(carom_world_set(world, ball, CAROM_HEALTH, 0));
  g_assert_false(carom_world_is_alive(world, ball));
}

static void test_name_team_owner(void)
{
  g_autoptr(Stage) stage = stage_new("objects: [{type: ball, name: hero}, {type: dot}]", NULL);
  g_autofree char *team = g_strdup("red");

  g_assert_true(carom_world_set_name(stage->world, 2, "hero"));
  g_assert_cmpuint(carom_world_find(stage->world, "hero"), ==, 2);
  g_assert_true(carom_world_set_team(stage->world, 2, team));
  team[0] = 'b';
  g_assert_true(carom_world_set_owner(stage->world, 2, 1));
  g_assert_cmpstr(object_of(stage, 2).name, ==, "hero");
  g_assert_cmpstr(object_of(stage, 2).team, ==, "red");
  g_assert_cmpuint(object_of(stage, 2).owner, ==, 1);

  g_assert_true(carom_world_set_team(stage->world, 2, NULL));
  g_assert_true(carom_world_set_owner(stage->world, 2, 0));
  g_assert_null(object_of(stage, 2).team);
  g_assert_cmpuint(object_of(stage, 2).owner, ==, 0);
}

#define THIN_WALL                                                                                  \
  "rules: [{between: [ball, wall], use: tally}]\n"                                                 \
  "objects: [{type: ball, at: [10, 50], velocity: [0, 1]}, {type: wall, at: [30, 50]}]\n"

static void test_move_to_is_swept(void)
{
  g_autoptr(Stage) swept = stage_new(THIN_WALL, NULL);
  g_autoptr(Stage) placed = stage_new(THIN_WALL, NULL);

  g_assert_true(carom_world_move_to(swept->world, 1, 0, 0));
  g_assert_true(carom_world_move_to(swept->world, 1, 90.1, 50));
  assert_field(swept, 1, CAROM_X, 10);
  stage_play(swept, 1);
  g_assert_cmpfloat(carom_world_counter(swept->world, "score"), ==, 1);
  assert_field(swept, 1, CAROM_X, 90.1);
  assert_field(swept, 1, CAROM_Y, 50);
  stage_play(swept, 1);
  assert_field(swept, 1, CAROM_X, 90.1);
  assert_field(swept, 1, CAROM_Y, 51);

  g_assert_true(carom_world_set_position(placed->world, 1, 90, 50));
  stage_play(placed, 1);
  g_assert_cmpfloat(carom_world_counter(placed->world, "score"), ==, 0);
}

static void test_move_to_goes_the_shortest_way(void)
{
  g_autoptr(Stage) stage = stage_new("world: {size: [100, 100], edges: wrap}\n" THIN_WALL, NULL);

  g_assert_true(carom_world_move_to(stage->world, 1, 90, 50));
  stage_play(stage, 1);
  assert_field(stage, 1, CAROM_X, 90);
  g_assert_cmpfloat(carom_world_counter(stage->world, "score"), ==, 0);
}

static void test_handle(void)
{
  g_autoptr(Stage) stage = stage_new("objects: [{type: ball}]", NULL);
  uint64_t hash = carom_world_hash(stage->world);
  CaromEvent death;
  int sprite = 0;

  g_assert_true(carom_world_set_handle(stage->world, 1, &sprite));
  g_assert_cmpuint(carom_world_hash(stage->world), ==, hash);
  g_assert_true(carom_world_become(stage->world, 1, "dot"));
  g_assert_true(object_of(stage, 1).handle == &sprite);

  g_autoptr(CaromSnapshot) snapshot = carom_world_snapshot(stage->world);

  carom_world_record(stage->world, CAROM_EVENT_DEATH);
  carom_world_kill(stage->world, 1, NULL);
  g_assert_true(carom_world_next_event(stage->world, &death));
  g_assert_true(death.handle == &sprite);
  g_assert_cmpstr(death.cause, ==, "killed");
  carom_world_restore(stage->world, snapshot);
  g_assert_true(carom_world_handle(stage->world, 1) == &sprite);
}

static void test_hit_heal_kill(void)
{
  g_autoptr(Stage) stage =
      stage_new("rules: [{for: ball, use: immunity, with: {kinds: fire}},\n"
                "        {for: ball, use: spawn-on-death, with: {spawn: dot, causes: eaten}}]\n"
                "objects: [{type: ball}, {type: wall}]",
                NULL);
  CaromWorld *world = stage->world;

  g_assert_cmpint(carom_world_hit(world, 2, 1, 3, "fire"), ==, CAROM_BLOCKED);
  g_assert_cmpint(carom_world_hit(world, 0, 1, 3, "ice"), ==, CAROM_LANDED);
  g_assert_true(carom_world_heal(world, 1, 1));
  assert_field(stage, 1, CAROM_HEALTH, 8);
  g_assert_true(carom_world_heal(world, 1, INFINITY));
  assert_field(stage, 1, CAROM_HEALTH, 10);

  g_assert_cmpint(carom_world_hit(world, 1, 2, INFINITY, "ice"), ==, CAROM_LANDED);
  g_assert_false(carom_world_is_alive(world, 2));
  g_assert_cmpint(carom_world_hit(world, 1, 2, 1, "ice"), ==, CAROM_DROPPED);
  g_assert_true(carom_world_kill(world, 1, "eaten"));
  g_assert_cmpuint(carom_world_count(world, "dot"), ==, 1);
}

static void test_become(void)
{
  g_autoptr(Stage) stage = stage_new("objects: [{type: ball, name: hero, velocity: [1, 0]}]", NULL);

  stage_play(stage, 3);
  g_assert_true(carom_world_become(stage->world, 1, "mist"));

  CaromObject it = object_of(stage, 1);

  stage_say(stage, "%s type %u at %g by %g health %g/%g age %d/%d color %x ghost %d", it.name,
            it.type, it.at.x, it.velocity.x, it.health, it.max_health, N(it.age), N(it.lifetime),
            it.color, it.ghost);
  assert_said(stage, "hero type 4 at 3 by 1 health 1/1 age 0/50 color 0 ghost 1");
  g_assert_cmpfloat(carom_shape_radius(it.shape), ==, 3);
  g_assert_cmpfloat(carom_world_prop(stage->world, 1, "mass", 0), ==, 2);
}

#define assert_refused(call)                                                                       \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_assert_false(call);                                                                          \
    g_assert_error(carom_world_error(world), CAROM_ERROR, CAROM_ERROR_ARGUMENT);                   \
    g_assert_cmpuint(carom_world_hash(world), ==, hash);                                           \
  }                                                                                                \
  G_STMT_END

static void test_refusals(void)
{
  g_autoptr(Stage) stage = stage_new("objects: [{type: ball}]", NULL);
  CaromWorld *world = stage->world;
  uint64_t hash = carom_world_hash(world);

  assert_refused(carom_world_spawn(world, "bal", 0, 0));
  assert_mentions(carom_world_error(world)->message, "bal");
  assert_refused(carom_world_spawn(world, "round", 0, 0));
  assert_refused(carom_world_spawn(world, NULL, 0, 0));
  assert_refused(carom_world_spawn(world, "ball", NAN, 0));
  assert_refused(carom_world_spawn(world, "ball", 0, 2e12));
  assert_refused(carom_world_become(world, 1, "bal"));

  assert_refused(carom_world_set(world, 1, CAROM_X, 1));
  assert_refused(carom_world_set(world, 1, (CaromField)20, 1));
  assert_refused(carom_world_set(world, 1, CAROM_SCALE, -1));
  assert_refused(carom_world_set(world, 1, CAROM_HEALTH, -1));
  assert_refused(carom_world_set(world, 1, CAROM_MAX_HEALTH, 0));
  assert_refused(carom_world_set(world, 1, CAROM_LIFETIME, -1));
  for (CaromField field = CAROM_VX; field <= CAROM_GHOST; field++)
    assert_refused(carom_world_set(world, 1, field, NAN));
  assert_refused(carom_world_set_velocity(world, 1, 1, NAN));
  assert_refused(carom_world_set_velocity(world, 1, 1, INFINITY));
  assert_refused(carom_world_set_position(world, 1, 1, NAN));
  assert_refused(carom_world_move_to(world, 1, 1, NAN));
  assert_refused(carom_world_set_prop(world, 1, "luck", NAN));
  assert_refused(carom_world_set_prop(world, 1, NULL, 1));
  assert_refused(carom_world_hit(world, 0, 1, -1, "ice"));
  assert_refused(carom_world_hit(world, 0, 1, NAN, "ice"));
  assert_refused(carom_world_heal(world, 1, -1));
  assert_refused(carom_world_add(world, "score", NAN));
  assert_refused(carom_world_add(world, NULL, 1));

  assert_refused(carom_world_set(world, 2, CAROM_VX, 1));
  assert_refused(carom_world_set_velocity(world, 2, 1, 1));
  assert_refused(carom_world_set_position(world, 2, 1, 1));
  assert_refused(carom_world_move_to(world, 2, 1, 1));
  assert_refused(carom_world_set_prop(world, 2, "luck", 1));
  assert_refused(carom_world_set_name(world, 2, "hero"));
  assert_refused(carom_world_set_team(world, 2, "red"));
  assert_refused(carom_world_set_owner(world, 2, 1));
  assert_refused(carom_world_set_handle(world, 2, world));
  assert_refused(carom_world_hit(world, 0, 2, 1, "ice"));
  assert_refused(carom_world_heal(world, 2, 1));
  assert_refused(carom_world_kill(world, 2, "eaten"));
  assert_refused(carom_world_become(world, 2, "dot"));

  g_assert_false(carom_world_is_over(world));
  stage_play(stage, 1);
}

int main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/object/read", test_read);
  g_test_add_func("/object/absent", test_absent);
  g_test_add_func("/object/bulk-reads", test_bulk_reads);
  g_test_add_func("/object/set", test_set);
  g_test_add_func("/object/name-team-owner", test_name_team_owner);
  g_test_add_func("/object/move-to-is-swept", test_move_to_is_swept);
  g_test_add_func("/object/move-to-goes-the-shortest-way", test_move_to_goes_the_shortest_way);
  g_test_add_func("/object/handle", test_handle);
  g_test_add_func("/object/hit-heal-kill", test_hit_heal_kill);
  g_test_add_func("/object/become", test_become);
  g_test_add_func("/object/refusals", test_refusals);
  return g_test_run();
}

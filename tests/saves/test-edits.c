/* A save opens under a scenario that has been tuned, or has gained or lost types and rules. */
#include "saves.h"

#define TYPES                                                                                      \
  "  hero: {shape: {circle: 1}, health: 50, props: {mass: 2}}\n"                                   \
  "  bat:  {shape: {circle: 1}, health: 3}\n"
#define OBJECTS                                                                                    \
  "  - {type: hero, at: [0, 0], name: ada, team: blue}\n"                                          \
  "  - {type: bat, at: [1, 0], name: runt, team: red, props: {fangs: 7}, shape: {box: [4, 2]}}\n"
#define RULES                                                                                      \
  "  - {between: [bat, hero], use: damage, with: {every: 10, kind: bite}}\n"                       \
  "  - {for: hero, use: status, with: {kinds: bite, ticks: 40, damage: 1, every: 4}}\n"            \
  "  - {for: bat, use: respawn, with: {delay: 6}}\n"                                               \
  "  - {between: [hero, bat], use: damage, with: {every: 2}, chance: 0.9}\n"
#define GAME "types:\n" TYPES "objects:\n" OBJECTS "rules:\n" RULES

/* Each of these shifts the numbers of what follows it. */
#define NEW_TYPE "  owl: {shape: {circle: 9}, props: {wisdom: 1}, team: night}\n"
#define NEW_OBJECT "  - {type: owl, at: [900, 0], name: hoot, shape: {box: [1, 1]}}\n"
#define NEW_RULE "  - {between: [owl, bat], use: damage, with: {kind: peck}, name: pecking}\n"

enum { ADA = 1, RUNT };

static void tell(const CaromWorld *world, const CaromEvent *event, void *story)
{
  CaromObject object;

  carom_world_object(world, event->id, &object);
  g_string_append_printf(
      story, "%d %s %s %s %s %d %d %g %g %g\n", N(event->tick), carom_event_kind_name(event->kind),
      or_none(event->type), or_none(object.name), or_none(object.team), N(event->target),
      N(event->credit), event->health, carom_world_prop(world, event->id, "fangs", 0),
      carom_world_get(world, event->id, CAROM_RIGHT));
}

/* The rest of a run, in terms that no numbering changes. */
static char *story_from(const char *yaml, GBytes *save)
{
  g_autoptr(CaromWorld) world = world_of(yaml);
  GString *story = g_string_new(NULL);

  resume(world, save);
  carom_world_listen(world, CAROM_EVENT_ALL, tell, story);
  play(world, 30);
  return g_string_free(story, FALSE);
}

static void test_gains_and_losses(void)
{
  const char *before =
      "types:\n" NEW_TYPE TYPES "objects:\n" NEW_OBJECT OBJECTS "rules:\n" NEW_RULE RULES;
  const char *after =
      "types:\n" TYPES NEW_TYPE "objects:\n" OBJECTS NEW_OBJECT "rules:\n" RULES NEW_RULE;
  g_autoptr(CaromWorld) world = world_of(GAME);

  for (int tick = 0; tick < 20; tick++, play(world, 1)) {
    g_autoptr(GBytes) save = save_of(world);
    g_autofree char *plain = story_from(GAME, save);

    assert_mentions(plain, "spawn bat runt red 0 0 0 7 3\n");
    for (int i = 0; i < 2; i++) {
      g_autoptr(CaromWorld) grown = world_of(i ? after : before);

      resume(grown, save);

      g_autoptr(GBytes) grown_save = save_of(grown);
      g_autofree char *gained = story_from(i ? after : before, save);
      g_autofree char *lost = story_from(GAME, grown_save);

      g_assert_cmpstr(gained, ==, plain);
      g_assert_cmpstr(lost, ==, plain);
    }
  }
}

static GBytes *save_after(const char *yaml, int ticks)
{
  g_autoptr(CaromWorld) world = world_of(yaml);

  play(world, ticks);
  return save_of(world);
}

static void test_tuned(void)
{
  g_autoptr(GBytes) save = save_after(GAME, 1);
  g_autoptr(CaromWorld) world =
      world_of("types:\n"
               "  hero: {shape: {circle: 2}, health: 5, props: {mass: 8}}\n"
               "  bat:  {shape: {circle: 1}, health: 3}\n"
               "rules:\n"
               "  - {between: [bat, hero], use: damage, with: {every: 3, amount: 20}}\n");

  resume(world, save);
  g_assert_cmpfloat(carom_world_get(world, ADA, CAROM_RIGHT), ==, 2);
  g_assert_cmpfloat(carom_world_prop(world, ADA, "mass", 0), ==, 8);
  g_assert_cmpfloat(carom_world_get(world, RUNT, CAROM_RIGHT), ==, 3);
  play(world, 2);
  g_assert_cmpfloat(carom_world_get(world, ADA, CAROM_HEALTH), ==, 49);
  play(world, 1);
  g_assert_cmpfloat(carom_world_get(world, ADA, CAROM_HEALTH), ==, 29);
}

#define TWO_RANGES(one, other)                                                                     \
  "types:\n" TYPES "objects:\n" OBJECTS "rules:\n"                                                 \
  "  - {between: [bat, hero], use: damage, within: " one "}\n"                                     \
  "  - {between: [bat, hero], use: damage, within: " other "}\n"

/* Each has landed its one hit, and must not forget that. */
static void test_tuned_within(void)
{
  const char *const games[] = {TWO_RANGES("1", "1"), TWO_RANGES("1", "2"), TWO_RANGES("5", "0")};

  for (size_t from = 0; from < G_N_ELEMENTS(games); from++) {
    for (size_t to = 0; to < G_N_ELEMENTS(games); to++) {
      g_autoptr(GBytes) save = save_after(games[from], 2);
      g_autoptr(CaromWorld) world = world_of(games[to]);

      resume(world, save);
      play(world, 2);
      g_assert_cmpfloat(carom_world_get(world, ADA, CAROM_HEALTH), ==, 48);
    }
  }
}

#define ONE_RULE(rule) "types:\n" TYPES NEW_TYPE "objects:\n" OBJECTS "rules:\n  - {" rule "}\n"

static double health_under(const char *first, const char *then)
{
  g_autoptr(GBytes) save = save_after(first, 2);
  g_autoptr(CaromWorld) world = world_of(then);

  resume(world, save);
  play(world, 2);
  return carom_world_get(world, ADA, CAROM_HEALTH);
}

static void test_tuned_max_alive(void)
{
#define GUN(most) ONE_RULE("for: hero, use: emit, with: {spawn: owl, max-alive: " most "}")
  const char *const games[] = {GUN("2"), GUN("20"), GUN("'10 + 10'"), GUN("40")};
  const unsigned most[] = {2, 20, 20, 40};

  for (size_t from = 0; from < G_N_ELEMENTS(games); from++) {
    for (size_t to = 0; to < G_N_ELEMENTS(games); to++) {
      g_autoptr(GBytes) save = save_after(games[from], 45);
      g_autoptr(CaromWorld) world = world_of(games[to]);

      resume(world, save);
      carom_world_kill(world, RUNT + 1, NULL);
      play(world, 45);
      g_assert_cmpuint(carom_world_count(world, "owl"), ==, MAX(most[to], most[from] - 1));
    }
  }
}

static void test_rules_are_recognised(void)
{
  const char *plain = ONE_RULE("between: [bat, hero], use: damage");
  const char *named = ONE_RULE("between: [bat, hero], use: damage, name: bite");
  const char *wider = ONE_RULE("between: [[bat, owl], hero], use: damage");
  const char *both = ONE_RULE("between: [[bat, owl], hero], use: damage, name: bite");
  const char *gated = ONE_RULE("between: [bat, hero], use: damage, if: {team: other}");
  const char *more = ONE_RULE("between: [bat, hero], use: damage, with: {amount: 10}, name: maul}\n"
                              "  - {between: [bat, hero], use: damage, name: bite");

  g_assert_cmpfloat(health_under(plain, named), ==, 49);
  g_assert_cmpfloat(health_under(named, plain), ==, 49);
  g_assert_cmpfloat(health_under(plain, wider), ==, 49);
  g_assert_cmpfloat(health_under(named, both), ==, 49);
  g_assert_cmpfloat(health_under(plain, gated), ==, 49);
  g_assert_cmpfloat(health_under(gated, plain), ==, 49);
  g_assert_cmpfloat(health_under(named, more), ==, 39);
}

static void test_new_rule_greets_its_subjects(void)
{
  g_autoptr(GBytes) save = save_after(ONE_RULE("for: hero, use: respawn, with: {lives: 5}"), 1);
  g_autoptr(CaromWorld) world =
      world_of(ONE_RULE("for: [hero, bat], use: respawn, with: {lives: 3}"));

  resume(world, save);
  g_assert_cmpfloat(carom_world_prop(world, ADA, "lives", 0), ==, 5);
  g_assert_cmpfloat(carom_world_prop(world, RUNT, "lives", 0), ==, 3);
  carom_world_kill(world, RUNT, NULL);
  play(world, 1);
  g_assert_cmpuint(carom_world_count(world, "bat"), ==, 1);
}

static void test_type_is_gone(void)
{
  const char *gone = "it needs the type 'bat', which the scenario no longer has";
  g_autoptr(CaromWorld) world = world_of(GAME);
  g_autoptr(CaromWorld) plain = world_of("types: {hero: {shape: {circle: 1}}}");
  g_autoptr(CaromWorld) reviving =
      world_of("types: {hero: {shape: {circle: 1}}}\nrules: [{for: hero, use: respawn}]");
  g_autoptr(GBytes) alive = save_of(world);

  assert_refused(plain, alive, gone);
  carom_world_kill(world, RUNT, NULL);

  g_autoptr(GBytes) dead = save_of(world);

  assert_refused(reviving, dead, gone);
  resume(plain, dead);
  g_assert_cmpuint(carom_world_find(plain, "ada"), ==, ADA);
  g_assert_cmpuint(carom_world_find(plain, "runt"), ==, 0);
}

static void test_smaller_wrapped_world(void)
{
  g_autoptr(GBytes) save = save_after("types:\n" NEW_TYPE "objects:\n" NEW_OBJECT, 1);
  g_autoptr(CaromWorld) world =
      world_of("world: {size: [400, 300], edges: wrap}\ntypes:\n" NEW_TYPE);

  resume(world, save);
  g_assert_cmpfloat(carom_world_get(world, 1, CAROM_X), ==, 100);
}

int main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/gains-and-losses", test_gains_and_losses);
  g_test_add_func("/tuned", test_tuned);
  g_test_add_func("/tuned-within", test_tuned_within);
  g_test_add_func("/tuned-max-alive", test_tuned_max_alive);
  g_test_add_func("/rules-are-recognised", test_rules_are_recognised);
  g_test_add_func("/new-rule-greets-its-subjects", test_new_rule_greets_its_subjects);
  g_test_add_func("/type-is-gone", test_type_is_gone);
  g_test_add_func("/smaller-wrapped-world", test_smaller_wrapped_world);
  return g_test_run();
}

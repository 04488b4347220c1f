/* Every kind of event, in each wording. */
#include <carom/carom.h>
#include <math.h>

enum { RED = 1, SHOT, GONE };

static const char duel[] = "types: {ship: {shape: {circle: 4}}, shot: {shape: {circle: 1}}}\n"
                           "rules:\n"
                           "  - {name: gun, between: [shot, ship], use: damage, chance: 0.5}\n"
                           "  - {for: ship, use: immunity, with: {after-hit: 9}}\n";

static CaromScenario *scenario;

#define GUN "rule 1 \"gun\" (damage, duel.yaml:3)"
#define GUARD "rule 2 (immunity, duel.yaml:4)"

static const struct {
  CaromEvent event;
  const char *full, *lines, *brief;
} cases[] = {
    {{CAROM_EVENT_SPAWN, .id = RED, .type = "ship", .at = {1.234, 2}},
     "red (ship #1) was added at (1.23, 2)",
     "red was added",
     "red was added"},
    {{CAROM_EVENT_SPAWN, 1, .id = SHOT, .type = "shot", .source = GONE},
     "shot #2 was spawned by object #3 at (0, 0), owned by red, under " GUN,
     "shot #2 was spawned by object #3\nowned by red\nunder rule 1 (gun)",
     "shot #2 was spawned by object #3, owned by red"},
    {{CAROM_EVENT_BEGIN, .a = RED, .b = SHOT},
     "red and shot #2 touched",
     "red and shot #2 touched",
     "red and shot #2 touched"},
    {{CAROM_EVENT_END, .a = RED, .b = SHOT, .within = 3},
     "the contact within 3 between red and shot #2 ended",
     "the contact within 3 between red and shot #2 ended",
     "the contact within 3 between red and shot #2 ended"},
    {{CAROM_EVENT_HIT, 1, 2, .source = SHOT, .target = GONE, .credit = RED, .hit_kind = "fire",
      .asked = INFINITY, .amount = 1, .health = 2},
     "red's shot #2 hit object #3 for 1 (fire), leaving health 2, under " GUN "; " GUARD
     " had lowered it from an infinite amount",
     "red's shot #2 hit object #3 for 1\nleaving health 2\nunder rule 1 (gun)\n"
     "rule 2 (immunity) had lowered it from an infinite amount",
     "red's shot #2 hit object #3 for 1, leaving health 2; immunity had lowered it from an "
     "infinite amount"},
    {{CAROM_EVENT_BLOCKED, 1, 2, .target = RED, .hit_kind = "fire", .amount = 1},
     "something tried to hit red for 1 (fire), under " GUN ", but " GUARD " blocked it",
     "something tried to hit red for 1\nunder rule 1 (gun)\nbut rule 2 (immunity) blocked it",
     "something tried to hit red for 1, but immunity blocked it"},
    {{CAROM_EVENT_DEATH, .id = RED, .source = SHOT, .cause = "damage", .hit_kind = "fire"},
     "red died of damage (fire) from shot #2",
     "red died\nof damage (fire) from shot #2",
     "red died of damage (fire) from shot #2"},
    {{CAROM_EVENT_DEATH, 1, .id = RED, .cause = "left"},
     "red died (left), under " GUN,
     "red died (left)\nunder rule 1 (gun)",
     "red died (left)"},
    {{CAROM_EVENT_REFUSED, 1, .a = RED, .b = SHOT, .within = 3},
     "red and shot #2 came within 3, but " GUN " refused the contact",
     "red and shot #2 came within 3\nbut rule 1 (gun) refused the contact",
     "red and shot #2 came within 3, but gun refused the contact"},
    {{CAROM_EVENT_SKIPPED, 1, .a = RED, .b = SHOT, .text = "chance"},
     GUN " did not run for red and shot #2, because its chance of 0.5 failed",
     "rule 1 (gun) did not run for red and shot #2\nbecause its chance of 0.5 failed",
     "gun did not run for red and shot #2, because its chance of 0.5 failed"},
    {{CAROM_EVENT_DEFLECT, .id = RED, .velocity = {-1, 0}},
     "red bounced off the world's edge at (0, 0), to a velocity of (-1, 0)",
     "red bounced off the world's edge",
     "red bounced off the world's edge"},
    {{CAROM_EVENT_BEND, 1, .id = RED, .source = SHOT, .cause = "stopped", .velocity = {0, 2}},
     "red was stopped by shot #2 at (0, 0), going on with a motion of (0, 2), under " GUN,
     "red was stopped by shot #2\nunder rule 1 (gun)",
     "red was stopped by shot #2"},
    {{CAROM_EVENT_BEND, .id = RED, .source = SHOT, .cause = "sucked"},
     "red changed course (sucked) because of shot #2 at (0, 0)",
     "red changed course (sucked) because of shot #2",
     "red changed course (sucked) because of shot #2"},
    {{CAROM_EVENT_BEND, .id = RED},
     "red changed course at (0, 0)",
     "red changed course",
     "red changed course"},
    {{CAROM_EVENT_BECOME, .id = RED, .type = "ship", .text = "shot"},
     "red became ship, having been shot",
     "red became ship\nhaving been shot",
     "red became ship, having been shot"},
    {{CAROM_EVENT_HEAL, .id = RED, .amount = 1, .health = 3},
     "red was healed by 1, to health 3",
     "red was healed by 1\nto health 3",
     "red was healed by 1, to health 3"},
    {{CAROM_EVENT_NOTE, 1, .id = RED, .text = "a\nb\x1b"},
     GUN " noted of red: \"a\\nb\\x1b\"",
     "red: a\\nb\\x1b\nunder rule 1 (gun)",
     "red: a\\nb\\x1b"},
};

static gboolean look_up(CaromId id, CaromObject *object, void *data G_GNUC_UNUSED)
{
  if (id == RED)
    *object = (CaromObject){.name = "red", .type = 1};
  else
    *object = (CaromObject){.type = 2, .owner = RED};
  return id != GONE;
}

static void assert_text(const CaromEvent *event, CaromWording wording, const char *expected)
{
  g_autofree char *text = carom_event_text(event, scenario, wording, look_up, NULL);

  g_assert_cmpstr(text, ==, expected);
}

static void test_every_kind(void)
{
  uint32_t covered = 0;

  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    assert_text(&cases[i].event, CAROM_WORDING_FULL, cases[i].full);
    assert_text(&cases[i].event, CAROM_WORDING_LINES, cases[i].lines);
    assert_text(&cases[i].event, CAROM_WORDING_BRIEF, cases[i].brief);
    covered |= cases[i].event.kind;
  }
  for (uint32_t kind = 1; carom_event_kind_name(kind); kind <<= 1)
    g_assert_cmphex(covered & kind, ==, kind);
}

static void test_no_lookup(void)
{
  CaromEvent event = {CAROM_EVENT_BEGIN, .a = RED, .b = SHOT};
  g_autofree char *text = carom_event_text(&event, scenario, CAROM_WORDING_FULL, NULL, NULL);

  g_assert_cmpstr(text, ==, "object #1 and object #2 touched");
}

int main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);

  g_autoptr(CaromRegistry) registry = carom_registry_new();
  g_autoptr(GError) error = NULL;
  g_autoptr(CaromScenario) loaded =
      carom_scenario_parse(duel, -1, "duel.yaml", registry, NULL, &error);

  g_assert_no_error(error);
  scenario = loaded;
  g_test_add_func("/event-text/every-kind", test_every_kind);
  g_test_add_func("/event-text/no-lookup", test_no_lookup);
  return g_test_run();
}

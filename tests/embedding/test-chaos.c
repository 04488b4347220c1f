/* A plugin and an embedder make lawful calls at random, and what must always hold is checked. */
#include "stage.h"

enum { SEEDS = 32, TICKS = 40, CROWD = 40, SIDE = 40, DEEDS_A_TICK = 400 };

static const char *const words[] = {"ant", "bee", "cod"};

/* ---- The plugin ------------------------------------------------------------------------------ */

typedef struct {
  int64_t tick, deeds;
  CaromId newest;
} Budget;

static int pick(CaromCall *call, int count)
{
  return (int)(carom_random(call) * count);
}

/* Whole numbers make ties and exact touches common. */
static CaromVec any_point(CaromCall *call, int low, int high)
{
  double x = low + pick(call, high - low + 1);

  return VEC(x, low + pick(call, high - low + 1));
}

/* Mostly one of the hook's own, and otherwise any: alive, pending, dead or never made. */
static CaromId any_id(CaromCall *call)
{
  const Budget *budget = call->rule_state;
  CaromId ids[] = {call->self, call->self, call->other, budget->newest,
                   (CaromId)pick(call, (int)budget->newest + CROWD)};

  return ids[pick(call, G_N_ELEMENTS(ids))];
}

static void spawn_if_room(CaromCall *call, CaromType type, CaromVec at)
{
  Budget *budget = call->rule_state;

  if (carom_count(call, NULL) < CROWD)
    budget->newest = carom_spawn(call, type, at);
}

static void change_something(CaromCall *call)
{
  CaromId id = any_id(call), other = any_id(call);
  const char *word = words[pick(call, G_N_ELEMENTS(words))];
  CaromVec at = any_point(call, 0, SIDE), by = any_point(call, -6, 6);
  CaromType type = BALL + (CaromType)pick(call, 4);
  double amount = pick(call, 4);

  /* clang-format off */
  switch (pick(call, 22)) {
  case 0: carom_set_velocity(call, id, by); break;
  case 1: carom_set(call, id, CAROM_ANGLE, by.x * 15); break;
  case 2: carom_set(call, id, CAROM_SPIN, by.x); break;
  case 3: carom_set(call, id, CAROM_SCALE, amount / 2); break;
  case 4: carom_set(call, id, CAROM_HEALTH, amount * 3); break;
  case 5: carom_set(call, id, CAROM_LIFETIME, amount * 9); break;
  case 6: carom_set(call, id, CAROM_GHOST, amount == 0); break;
  case 7: carom_set_prop(call, id, word, amount); break;
  case 8: carom_set_name(call, id, carom_name(call, word)); break;
  case 9: carom_set_owner(call, id, other); break;
  case 10: carom_set_traits(call, id, carom_traits_of(call, other)); break;
  case 11: carom_mark(call, id, word, amount - 1); break;
  case 12: carom_hit(call, other, id, amount, word); break;
  case 13: carom_heal(call, id, amount); break;
  case 14: carom_kill(call, amount == 0 ? id : 0, word); break;
  case 15: carom_push(call, id, by); break;
  case 16: carom_place(call, id, at); break;
  case 17: carom_become(call, id, type); break;
  case 18: case 19: carom_deflect(call, id, by); break;
  default: spawn_if_room(call, type, at);
  }
  /* clang-format on */
}

/* Dots stay circles, so a query for them can be checked against their positions. */
static void check_a_query(CaromCall *call)
{
  CaromVec centre = any_point(call, 0, SIDE);
  CaromFinds all = carom_all(call, NULL), near = carom_in_circle(call, NULL, centre, 9.001);
  uint64_t next = 0;

  g_assert_cmpuint(all.count, ==, carom_count(call, NULL));
  for (uint64_t i = 0; i < all.count; i++) {
    CaromId id = all.items[i].id;
    CaromVec way = carom_offset(call, centre, carom_position(call, id));
    bool found = next < near.count && near.items[next].id == id;

    next += found;
    if (carom_type_of(call, id) == DOT && !carom_traits_of(call, id))
      g_assert_cmpint(found, ==,
                      carom_length(call, way) - carom_get(call, id, CAROM_SCALE) <= 9.001);
  }
  g_assert_cmpuint(next, ==, near.count);
}

static void remember_something(CaromCall *call)
{
  CaromId holder = any_id(call), other = any_id(call);
  double *places[] = {
      call->object_state,
      call->contact_state,
      carom_block(call, holder, (uint64_t)pick(call, 2), sizeof(double)),
      carom_pair_block(call, holder, other, sizeof(double)),
  };
  CaromTouch touch = carom_measure(call, holder, other);

  g_assert_true(isfinite(touch.depth + touch.normal.x + touch.point.y));
  for (size_t i = 0; i < G_N_ELEMENTS(places); i++)
    if (places[i])
      *places[i] += touch.depth;
  carom_drop_block(call, other, 1);
}

static void act(CaromCall *call)
{
  Budget *budget = call->rule_state;

  if (budget->tick != call->tick)
    *budget = (Budget){.tick = call->tick, .newest = budget->newest};
  if (budget->deeds++ > DEEDS_A_TICK || pick(call, 2) == 0)
    return;

  remember_something(call);
  if (pick(call, 8) == 0)
    check_a_query(call);
  if (call->hook == CAROM_HOOK_ADMIT)
    call->verdict = pick(call, 8) == 0 ? CAROM_REFUSE : CAROM_PASS;
  else if (call->hook == CAROM_HOOK_GUARD)
    call->verdict = pick(call, 3) == 0 ? CAROM_BLOCK : CAROM_PASS;
  else
    change_something(call);
}

/* ---- The embedder ---------------------------------------------------------------------------- */

typedef struct {
  GHashTable *living, *touching;
} Ledger;

static char *contact_key(CaromId a, CaromId b, double within)
{
  return g_strdup_printf("%d %d %g", N(a), N(b), within);
}

static void audit_event(const CaromWorld *world, const CaromEvent *event, void *data)
{
  Ledger *ledger = data;
  g_autofree char *key = contact_key(event->a, event->b, event->within);
  CaromObject object;

  if (event->kind == CAROM_EVENT_SPAWN) {
    g_assert_true(g_hash_table_add(ledger->living, GSIZE_TO_POINTER(event->id)));
    g_assert_true(carom_world_object(world, event->id, &object));
  } else if (event->kind == CAROM_EVENT_DEATH) {
    g_assert_true(g_hash_table_remove(ledger->living, GSIZE_TO_POINTER(event->id)));
  } else if (event->kind == CAROM_EVENT_HIT) {
    g_assert_true(g_hash_table_contains(ledger->living, GSIZE_TO_POINTER(event->target)));
  } else if (event->kind == CAROM_EVENT_BEGIN) {
    g_assert_true(carom_world_is_alive(world, event->a) && carom_world_is_alive(world, event->b));
    g_assert_true(g_hash_table_add(ledger->touching, g_steal_pointer(&key)));
  } else if (event->kind == CAROM_EVENT_END) {
    g_assert_true(g_hash_table_remove(ledger->touching, key));
  }
}

static void audit_world(const Ledger *ledger, CaromWorld *world)
{
  g_autoptr(GArray) contacts = carom_world_contacts(world);
  bool wraps = carom_scenario_info(carom_world_scenario(world))->edges == CAROM_EDGES_WRAP;

  g_assert_cmpuint(contacts->len, ==, g_hash_table_size(ledger->touching));
  for (unsigned i = 0; i < contacts->len; i++) {
    CaromContact contact = g_array_index(contacts, CaromContact, i);
    g_autofree char *key = contact_key(contact.a, contact.b, contact.within);

    g_assert_true(g_hash_table_contains(ledger->touching, key));
    g_assert_true(carom_world_is_alive(world, contact.a) && carom_world_is_alive(world, contact.b));
  }

  g_assert_cmpuint(carom_world_count(world, NULL), ==, g_hash_table_size(ledger->living));
  for (CaromObject it = {0}; carom_world_read_objects(world, it.id, &it, 1);) {
    g_assert_true(g_hash_table_contains(ledger->living, GSIZE_TO_POINTER(it.id)));
    g_assert_true(it.health >= 0 && it.health <= it.max_health && isfinite(it.at.x + it.at.y));
    g_assert_true(!wraps || (it.at.x >= 0 && it.at.x < SIDE && it.at.y >= 0 && it.at.y < SIDE));
  }
}

/* What it does depends on the world alone, so that a restored one is treated the same. */
static void meddle_and_step(CaromWorld *world)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(GArray) all = carom_world_all(world, NULL);
  uint64_t dice = carom_world_event_total(world, CAROM_EVENT_ALL);
  CaromId id = all->len > 0 ? g_array_index(all, CaromFind, dice % all->len).id : 0;

  carom_world_move_to(world, id, (double)(dice % SIDE), (double)(dice / 3 % SIDE));
  if (dice % 3 == 0)
    carom_world_hit(world, 0, id, 1, "ant");
  if (dice % 5 == 0)
    carom_world_become(world, id, "wall");
  carom_world_spawn(world, "ball", (double)(dice / 7 % SIDE), (double)(dice % SIDE));
  carom_world_step(world, &error);
  g_assert_no_error(error);
}

static Stage *stage_for(unsigned seed)
{
  static const char *const edges[] = {"open", "wrap", "bounce", "remove"};
  g_autofree char *yaml = g_strdup_printf(
      "world: {size: [%d, %d], seed: %u, edges: %s, deaths: %s, sweep: %s}\n"
      "rules: [{between: [round, any], use: probe}, {between: [wall, ball], use: probe, within: 2},"
      "        {for: mist, use: probe, chance: 0.5}, {between: [ball, round], use: bounce}]\n"
      "objects: [{type: ball, scatter: {count: 12, speed: 3}}, {type: dot, scatter: {count: 12}},"
      "          {type: wall, shape: [{capsule: [6, 1]}, {box: [1, 9]}], scatter: {count: 4}}]",
      SIDE, SIDE, seed, edges[seed % 4], seed / 4 % 2 ? "end-of-tick" : "at-once",
      seed / 8 % 4 == 3 ? "false" : "true");

  return stage_load(yaml, PROBE(.born = act, .pulse = act, .tick = act, .admit = act,
                                .contact = act, .jostle = act, .end = act, .guard = act,
                                .hurt = act, .death = act, .rule_size = sizeof(Budget),
                                .object_size = sizeof(double), .contact_size = sizeof(double)));
}

/* A second world, which nobody listens to, is restored from the first before every tick. */
static void test_chaos(const void *seed)
{
  g_autoptr(Stage) stage = stage_for(GPOINTER_TO_UINT(seed));
  g_autoptr(CaromWorld) twin = carom_world_new(carom_world_scenario(stage->world));
  g_autoptr(GHashTable) living = g_hash_table_new(NULL, NULL);
  g_autoptr(GHashTable) touching = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  Ledger ledger = {living, touching};

  carom_world_listen(stage->world, CAROM_EVENT_ALL, audit_event, &ledger);
  g_assert_true(carom_world_start(stage->world, NULL));
  for (int tick = 1; tick <= TICKS; tick++) {
    g_autoptr(CaromSnapshot) snapshot = carom_world_snapshot(stage->world);

    g_assert_true(carom_world_restore(twin, snapshot));
    meddle_and_step(stage->world);
    meddle_and_step(twin);
    audit_world(&ledger, stage->world);
    g_assert_cmpuint(carom_world_hash(twin), ==, carom_world_hash(stage->world));
  }
  g_assert_cmpuint(carom_world_event_total(twin, CAROM_EVENT_END), >, TICKS);
}

int main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  for (unsigned seed = 0; seed < (g_test_thorough() ? 100 * SEEDS : SEEDS); seed++) {
    g_autofree char *name = g_strdup_printf("/chaos/seed-%u", seed);

    g_test_add_data_func(name, GUINT_TO_POINTER(seed), test_chaos);
  }
  return g_test_run();
}

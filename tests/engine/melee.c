#include "melee.h"

#include "chance.h"

static const char rules[] =
    "rules:\n"
    "  - {between: [shot, body], use: damage, with: {max-hits: 2}}\n"
    "  - {between: [shot, body], use: ignore, with: {if: team, first: 3}}\n"
    "  - {between: [rock, ship], use: damage, with: {every: 3}, both-ways: true, chance: 0.7}\n"
    "  - {between: [ball, [ball, rock]], use: bounce}\n"
    "  - {between: [ship, any], use: tally, within: 2, with: {when: end}, if: {team: other}}\n"
    "  - {between: [ball, ship], use: become, with: {into: rock}, chance: 0.8}\n"
    "  - {for: ship, use: immunity, with: {after-hit: 2}}\n"
    "  - {for: rock, use: spawn-on-death, with: {spawn: shot, count: 3, speed: 3, random: true}}\n"
    "  - {for: shot, use: spawn-on-death, with: {spawn: ship, chance: 0.4, offset: 5}}\n"
    "script:\n"
    "  - {tick: 4, every: 5, spawn: {type: rock, scatter: {count: 8, speed: 1}}}\n"
    "  - {tick: 7, set: ship, velocity: [1, -2]}\n"
    "  - {tick: 15, kill: shot}\n";

CaromScenario *melee_new(uint32_t seed, int count)
{
  static const char *const edges[] = {"open", "wrap", "bounce", "remove"};
  static const char *const types[] = {
      "shot: {lifetime: 9", "rock: {health: 2, spin: 7, tags: [body]",
      "ship: {health: 2, team: red, tags: [body]", "ball: {health: 1"};
  g_autoptr(GRand) random = g_rand_new_with_seed(seed);
  g_autoptr(GString) yaml = g_string_new(NULL);
  int side = (int)(11 * sqrt(count));

  g_string_printf(yaml,
                  "ticks: 30\nworld: {seed: %u, size: [%d, %d], edges: %s, sweep: %s, deaths: %s}\n"
                  "types:\n",
                  seed, side, side, edges[seed % 4], seed % 5 ? "true" : "false",
                  seed % 3 ? "at-once" : "end-of-tick");
  for (size_t i = 0; i < G_N_ELEMENTS(types); i++) {
    g_string_append_printf(yaml, "  %s, shape: ", types[i]);
    chance_shape_yaml(random, 2.5, yaml);
    g_string_append(yaml, "}\n");
  }
  g_string_append_printf(yaml, "%sobjects:\n", rules);
  for (size_t i = 0; i < G_N_ELEMENTS(types); i++)
    g_string_append_printf(
        yaml, "  - {type: %.4s, %sscatter: {count: %d, speed: [0, 4], scale: [0.5, 2]}}\n",
        types[i], i ? "" : "team: red, ", count / 4);
  return load_scenario(yaml->str);
}

static void add_to_checksum(const CaromWorld *world G_GNUC_UNUSED, const CaromEvent *event,
                            void *checksum)
{
  g_autoptr(GString) line = g_string_sized_new(200);

  carom_event_append_json(event, line);
  g_checksum_update(checksum, (const guchar *)line->str, (gssize)line->len);
}

char *melee_digest(CaromWorld *world)
{
  g_autoptr(GChecksum) checksum = g_checksum_new(G_CHECKSUM_MD5);
  g_autoptr(GError) error = NULL;

  carom_world_listen(world, CAROM_EVENT_ALL, add_to_checksum, checksum);
  while (carom_world_step(world, &error))
    continue;
  g_assert_no_error(error);
  carom_world_listen(world, 0, add_to_checksum, checksum);
  return g_strdup_printf("%s %" G_GINT64_MODIFIER "x", g_checksum_get_string(checksum),
                         carom_world_hash(world));
}

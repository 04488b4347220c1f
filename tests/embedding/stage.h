/* A world with four types and a plugin, `probe`, whose hooks each test writes for itself. Hooks say
 * what they see, and the test compares all that was said with what should have been. */
#pragma once

#include <carom/carom.h>
#include <math.h>

#define STAGE_TYPES                                                                                \
  "types:\n"                                                                                       \
  "  ball: {shape: {circle: 1}, health: 10, tags: [round], props: {mass: 2}, color: '#f00'}\n"     \
  "  dot:  {shape: {circle: 1}, tags: [round]}\n"                                                  \
  "  wall: {shape: {box: [2, 20]}, health: 5}\n"                                                   \
  "  mist: {shape: {circle: 3}, ghost: true, lifetime: 50}\n"

enum { BALL = 1, DOT, WALL, MIST };

#define PROBE(...)                                                                                 \
  (&(const CaromPlugin){CAROM_PLUGIN_HEAD, .name = "probe", .forms = CAROM_FOR | CAROM_DIRECTED,   \
                        __VA_ARGS__})

#define VEC(x, y) ((CaromVec){x, y})

typedef struct {
  CaromWorld *world;
  GString *said;
  void *data; /* the test's own */
} Stage;

/* Loads STAGE_TYPES and then `yaml`, into a world that has not started. `probe` may be NULL. */
Stage *stage_try(const char *yaml, const CaromPlugin *probe, GError **error);
Stage *stage_load(const char *yaml, const CaromPlugin *probe);

/* The same, started. */
Stage *stage_new(const char *yaml, const CaromPlugin *probe);

void stage_free(Stage *stage);

/* Plays ticks, none of which may fail. */
void stage_play(Stage *stage, int ticks);

/* Adds a phrase to what was said. Phrases are joined by "; ". */
G_GNUC_PRINTF(2, 3) void stage_say(Stage *stage, const char *format, ...);

/* Says "LABEL 1 2 3", or with distances "LABEL 1@0.5 2@3". */
void stage_say_finds(Stage *stage, const char *label, CaromFinds finds, bool distances);

#define say(call, ...) stage_say((call)->user_data, __VA_ARGS__)

/* For printing ids and other small integers with %d, and strings that may be NULL with %s. */
#define N(integer) ((int)(integer))
const char *or_none(const char *text);

#define assert_said(stage, expected)                                                               \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_assert_cmpstr((stage)->said->str, ==, expected);                                             \
    g_string_truncate((stage)->said, 0);                                                           \
  }                                                                                                \
  G_STMT_END

#define assert_field(stage, id, field, expected)                                                   \
  g_assert_cmpfloat_with_epsilon(carom_world_get((stage)->world, id, field), expected, 1e-9)

#define assert_mentions(text, part)                                                                \
  G_STMT_START                                                                                     \
  {                                                                                                \
    if (!strstr(text, part))                                                                       \
      g_assert_cmpstr(text, ==, part);                                                             \
  }                                                                                                \
  G_STMT_END

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Stage, stage_free)

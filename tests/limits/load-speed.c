/* Times loading 100,000 listed objects against libyaml's parsing of the same text. */
#include <carom/carom.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <yaml.h>

enum { OBJECTS = 100000, ROUNDS = 7 };

static GString *write_scenario(void)
{
  g_autoptr(GRand) random = g_rand_new_with_seed(1);
  GString *text = g_string_new("types: {dot: {shape: {circle: 1}}}\nobjects:\n");

  for (int i = 0; i < OBJECTS; i++) {
    double numbers[4];

    for (size_t k = 0; k < G_N_ELEMENTS(numbers); k++)
      numbers[k] = g_rand_double(random);
    g_string_append_printf(text, "  - {type: dot, at: [%.6f, %.6f], velocity: [%.6f, %.6f]}\n",
                           numbers[0] * 2000, numbers[1] * 2000, numbers[2], numbers[3]);
  }
  return text;
}

static bool parse(const GString *text)
{
  yaml_parser_t parser;
  bool ended = false;

  yaml_parser_initialize(&parser);
  yaml_parser_set_input_string(&parser, (const yaml_char_t *)text->str, text->len);
  for (yaml_event_t event; !ended && yaml_parser_parse(&parser, &event); yaml_event_delete(&event))
    ended = event.type == YAML_STREAM_END_EVENT;
  yaml_parser_delete(&parser);
  return ended;
}

static bool load(const GString *text)
{
  g_autoptr(CaromRegistry) registry = carom_registry_new();
  g_autoptr(CaromScenario) scenario =
      carom_scenario_parse(text->str, (gssize)text->len, "listed", registry, NULL, NULL);

  return scenario != NULL;
}

static bool start(const GString *text)
{
  g_autoptr(CaromRegistry) registry = carom_registry_new();
  g_autoptr(CaromWorld) world = carom_world_parse(text->str, registry, NULL);

  return world && carom_world_count(world, "dot") == OBJECTS;
}

static double seconds_of(bool (*work)(const GString *), const GString *text)
{
  clock_t began = clock();

  if (!work(text))
    abort();
  return (double)(clock() - began) / CLOCKS_PER_SEC;
}

int main(void)
{
  g_autoptr(GString) text = write_scenario();
  double parsing = INFINITY, loading = INFINITY, starting = INFINITY;

  for (int round = 0; round < ROUNDS; round++) {
    parsing = fmin(parsing, seconds_of(parse, text));
    loading = fmin(loading, seconds_of(load, text));
    starting = fmin(starting, seconds_of(start, text));
  }
  printf("libyaml parses in %.3f s. Loading takes %.2f times that, or %.2f with the world made.\n",
         parsing, loading / parsing, starting / parsing);
  return 0;
}

#include "measure.h"

#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#include <yaml.h>

void measure_fail(const char *message)
{
  g_printerr("bench: %s\n", message);
  exit(EXIT_FAILURE);
}

CaromScenario *measure_load(const GString *yaml)
{
  g_autoptr(CaromRegistry) registry = carom_registry_new();
  g_autoptr(GError) error = NULL;
  CaromScenario *scenario =
      carom_scenario_parse(yaml->str, (gssize)yaml->len, "workload", registry, NULL, &error);

  if (!scenario)
    measure_fail(error->message);
  return scenario;
}

Timing measure_run(CaromScenario *scenario, unsigned threads)
{
  g_autoptr(CaromWorld) world = carom_world_new(scenario);
  g_autoptr(GError) error = NULL;

  carom_world_set_threads(world, threads);
  carom_world_start(world, NULL);

  double start = clock_seconds();

  while (carom_world_step(world, &error))
    continue;

  double seconds = clock_seconds() - start;

  if (error)
    measure_fail(error->message);
  return (Timing){seconds, (uint64_t)carom_world_counter(world, "score"),
                  carom_world_event_total(world, CAROM_EVENT_DEATH)};
}

double measure_libyaml(const GString *yaml)
{
  double start = clock_seconds();
  yaml_parser_t parser;
  yaml_event_t event;

  yaml_parser_initialize(&parser);
  yaml_parser_set_input_string(&parser, (const unsigned char *)yaml->str, yaml->len);
  for (bool more = true; more; yaml_event_delete(&event)) {
    if (!yaml_parser_parse(&parser, &event))
      measure_fail(parser.problem);
    more = event.type != YAML_STREAM_END_EVENT;
  }
  yaml_parser_delete(&parser);
  return clock_seconds() - start;
}

Usage measure_program(const char *path, const char *events)
{
  const char *argv[] = {CAROM_PROGRAM, "run",    path,
                        "--threads=1", "--json", events ? "--events" : NULL,
                        events,        NULL};
  g_autoptr(GError) error = NULL;
  g_autoptr(GString) json = g_string_new(NULL);
  struct rusage usage;
  int output, status;
  char buffer[256];
  GPid child;

  if (!g_spawn_async_with_pipes(NULL, (char **)argv, NULL, G_SPAWN_DO_NOT_REAP_CHILD, NULL, NULL,
                                &child, NULL, &output, NULL, &error))
    measure_fail(error->message);
  for (ssize_t size; (size = read(output, buffer, sizeof buffer)) > 0;)
    g_string_append_len(json, buffer, size);
  close(output);

  const char *seconds = strstr(json->str, "\"run\":");

  if (wait4(child, &status, 0, &usage) < 0 || status != 0 || !seconds)
    measure_fail("carom run failed");
  return (Usage){g_ascii_strtod(seconds + strlen("\"run\":"), NULL),
                 (double)usage.ru_maxrss * 1024 / 1e6};
}

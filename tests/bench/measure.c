#include "measure.h"

#include <math.h>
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

  double start = clock_seconds(), cpu_start = cpu_seconds();

  while (carom_world_step(world, &error))
    continue;

  double seconds = clock_seconds() - start;

  if (error)
    measure_fail(error->message);
  return (Timing){seconds, (uint64_t)carom_world_counter(world, "score"),
                  carom_world_event_total(world, CAROM_EVENT_DEATH), cpu_seconds() - cpu_start};
}

void measure_ticks(CaromWorld *world, unsigned ticks)
{
  g_autoptr(GError) error = NULL;

  for (unsigned tick = 0; tick < ticks; tick++)
    if (!carom_world_step(world, &error))
      measure_fail(error ? error->message : "the run ended early");
}

GArray *measure_centres(const CaromWorld *world, unsigned count)
{
  GArray *centres = g_array_set_size(g_array_new(FALSE, FALSE, sizeof(CaromVec)), count);

  if (carom_world_read_positions(world, 0, NULL, &g_array_index(centres, CaromVec, 0), count) <
      count)
    measure_fail("objects have gone missing");
  return centres;
}

void measure_report(const char *what, double ours, double theirs, double ratio, const char *note)
{
  g_print("%-44s %9.3f ms %10.3f ms %7.2f  %s\n", what, ours * 1e3, theirs * 1e3, ratio, note);
}

void measure_against(const char *what, CaromScenario *scenario, double peer, const char *setting)
{
  g_autofree char *note =
      peer > 0 ? g_strdup_printf("times as fast as Chipmunk (%s)", setting) : g_strdup("");

  for (unsigned threads = 1; threads <= 2; threads++) {
    g_autofree char *label =
        g_strdup_printf("%s, %u thread%s", what, threads, threads > 1 ? "s" : "");
    double best = INFINITY;

    for (unsigned round = 0; round < ROUNDS; round++) {
      Timing timing = measure_run(scenario, threads);

      best = fmin(best, threads == 1 ? timing.cpu_seconds : timing.seconds);
    }
    measure_report(label, best, peer, peer / best, note);
  }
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

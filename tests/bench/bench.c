/* The benchmarks. Each figure is a ratio of two things run in turn, at each one's best of three or
 * more. docs/performance.md has the method and the results. */
#include "cliffs.h"
#include "headline.h"
#include "measure.h"
#include "motion.h"

#include <glib/gstdio.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

int motion_seed = 1, motion_alone;

static void keep_best(Timing *best, Timing timing)
{
  if (best->seconds == 0 || timing.seconds < best->seconds)
    *best = timing;
}

static CaromScenario *load(Workload workload)
{
  g_autoptr(GString) yaml = workload_yaml(workload);

  return measure_load(yaml);
}

static Timing by_cpu_clock(Timing timing)
{
  timing.seconds = timing.cpu_seconds;
  return timing;
}

static void compare(const char *what, Workload first, Workload second)
{
  g_autoptr(CaromScenario) one = load(first);
  g_autoptr(CaromScenario) other = load(second);
  Timing a = {0}, b = {0};

  for (unsigned round = 0; round < ROUNDS; round++) {
    keep_best(&a, by_cpu_clock(measure_run(one, 1)));
    keep_best(&b, by_cpu_clock(measure_run(other, 1)));
  }

  g_autofree char *note =
      g_strdup_printf("times the time; %" G_GUINT64_FORMAT " begins, %" G_GUINT64_FORMAT " deaths",
                      a.begins, a.deaths);

  measure_report(what, a.seconds, b.seconds, a.seconds / b.seconds, note);
}

static char *scratch_file(const GString *contents)
{
  g_autoptr(GError) error = NULL;
  char *path = NULL;
  int file = g_file_open_tmp("carom-bench-XXXXXX", &path, &error);

  if (file < 0 || close(file) != 0 ||
      (contents && !g_file_set_contents(path, contents->str, (gssize)contents->len, &error)))
    measure_fail(error ? error->message : "cannot make a scratch file");
  return path;
}

static char *scenario_file(Workload workload)
{
  g_autoptr(GString) yaml = workload_yaml(workload);

  return scratch_file(yaml);
}

/* ---- The groups ------------------------------------------------------------------------------ */

/* A child starts with its parent's peak, so this runs first, and writes its file in a child. */
static void bench_memory(void)
{
  g_autofree char *path = scratch_file(NULL);
  pid_t writer = fork();
  int status;

  if (writer == 0) {
    g_autofree char *written = scenario_file((Workload){GAS, 10 * USUAL, true});

    _exit(g_rename(written, path) != 0);
  }
  if (writer < 0 || waitpid(writer, &status, 0) < 0 || status != 0)
    measure_fail("cannot write the scenario");
  g_print("%-44s %9.0f MB at its peak, loading included\n", "carom run, 1000000 listed objects",
          measure_program(path, NULL).megabytes);
  g_unlink(path);
}

static void bench_swept(void)
{
  for (Scene scene = GAS; scene <= CLUSTERS; scene++) {
    g_autofree char *what = g_strdup_printf("swept %s, against unswept", scene_name(scene));

    compare(what, (Workload){scene, USUAL, true}, (Workload){scene, USUAL});
  }
  compare("swept and wrapped gas, against unswept", (Workload){GAS, USUAL, true, true},
          (Workload){GAS, USUAL});
}

static void bench_shapes(void)
{
  compare("shapes, against swept gas", (Workload){SHAPES, USUAL, true},
          (Workload){GAS, USUAL, true});
}

static void bench_battle(void)
{
  compare("battle, against swept bullets", (Workload){BATTLE, USUAL, true},
          (Workload){BULLETS, USUAL, true});
}

static void bench_types(void)
{
  compare("types, against gas", (Workload){TYPES, USUAL}, (Workload){GAS, USUAL});
}

static void bench_pile(void)
{
  compare("pile of 100000, against 10000", (Workload){PILE, USUAL, true},
          (Workload){PILE, USUAL / 10, true});
}

static void bench_million(void)
{
  compare("gas of 1000000, against 100000", (Workload){GAS, 10 * USUAL}, (Workload){GAS, USUAL});
}

static void bench_events(void)
{
  g_autofree char *path = scenario_file((Workload){GAS, USUAL, true});
  g_autofree char *log = scratch_file(NULL);
  Timing with = {0}, without = {0};

  for (unsigned round = 0; round < ROUNDS; round++) {
    keep_best(&with, (Timing){measure_program(path, log).seconds});
    keep_best(&without, (Timing){measure_program(path, NULL).seconds});
  }
  measure_report("swept gas with --events, against without", with.seconds, without.seconds,
                 with.seconds / without.seconds, "times the time");
  g_unlink(path);
  g_unlink(log);
}

static void bench_load(void)
{
  g_autoptr(GString) yaml = workload_yaml((Workload){GAS, USUAL});
  Timing ours = {0}, libyaml = {0};

  for (unsigned round = 0; round < ROUNDS; round++) {
    double start = clock_seconds();
    g_autoptr(CaromScenario) scenario = measure_load(yaml);
    g_autoptr(CaromWorld) world = carom_world_new(scenario);

    carom_world_start(world, NULL);
    keep_best(&ours, (Timing){clock_seconds() - start});
    keep_best(&libyaml, (Timing){measure_libyaml(yaml)});
  }
  measure_report("loading 100000 objects, against libyaml", ours.seconds, libyaml.seconds,
                 ours.seconds / libyaml.seconds, "times the time");
}

static const struct {
  const char *name;
  void (*run)(void);
} groups[] = {
    {"memory", bench_memory},       {"peer", bench_peer},         {"small", bench_small},
    {"swept", bench_swept},         {"shapes", bench_shapes},     {"battle", bench_battle},
    {"types", bench_types},         {"pile", bench_pile},         {"million", bench_million},
    {"events", bench_events},       {"load", bench_load},         {"horde", bench_horde},
    {"big-horde", bench_big_horde}, {"walkers", bench_walkers},   {"tiles", bench_tiles},
    {"rays", bench_rays},           {"parts", bench_parts},       {"turns", bench_turns},
    {"cliffs", bench_cliffs},       {"variants", bench_variants},
};

static void check_group(const char *name)
{
  for (size_t i = 0; i < G_N_ELEMENTS(groups); i++)
    if (g_str_equal(groups[i].name, name))
      return;
  measure_fail("no such group; --help lists them");
}

int main(int argc, char **argv)
{
  g_autofree char *plot = NULL;
  g_autoptr(GOptionContext) options = g_option_context_new("[GROUP...]");
  g_autoptr(GString) summary = g_string_new("Runs these groups, or those named:");
  g_autoptr(GError) error = NULL;
  const GOptionEntry entries[] = {
      {"plot", 0, 0, G_OPTION_ARG_FILENAME, &plot, "Draw the figures against Chipmunk", "PNG"},
      {"seed", 0, 0, G_OPTION_ARG_INT, &motion_seed, "Vary the scenes that race Chipmunk", "N"},
      {"alone", 0, 0, G_OPTION_ARG_NONE, &motion_alone, "Run hordes and walkers without it", NULL},
      {"cliff", 0, 0, G_OPTION_ARG_STRING_ARRAY, &cliffs_chosen, "Of the cliffs, time this one",
       "NAME"},
      {"vary", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &variants_chosen,
       "Try the variants of this workload or file", "NAME"},
      {NULL}};

  for (size_t i = 0; i < G_N_ELEMENTS(groups); i++)
    g_string_append_printf(summary, " %s", groups[i].name);
  g_option_context_set_summary(options, summary->str);
  g_option_context_add_main_entries(options, entries, NULL);
  if (!g_option_context_parse(options, &argc, &argv, &error))
    measure_fail(error->message);
  for (int i = 1; i < argc; i++)
    check_group(argv[i]);

  for (size_t i = 0; i < G_N_ELEMENTS(groups); i++)
    if (argc == 1 || g_strv_contains((const char *const *)argv + 1, groups[i].name))
      groups[i].run();
  if (plot && !headline_plot(plot))
    measure_fail("cannot write the plot");
  return EXIT_SUCCESS;
}

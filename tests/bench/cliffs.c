#include "cliffs.h"

#include "measure.h"
#include "variant.h"

#include <math.h>

enum { THINGS = 1000, VARIED_TICKS = 20, WORST_SHOWN = 3 };

char **cliffs_chosen, **variants_chosen;

static void time_cliff(const Cliff *cliff)
{
  double plain = INFINITY, hard = INFINITY;

  for (unsigned round = 0; round < ROUNDS; round++) {
    plain = fmin(plain, cliff_play(cliff, cliff->bench_size, false).seconds);
    hard = fmin(hard, cliff_play(cliff, cliff->bench_size, true).seconds);
  }

  g_autofree char *note =
      g_strdup_printf("times the time, %s %g (%s)", hard / plain > cliff->most ? "OVER" : "within",
                      cliff->most, cliff->name);

  measure_report(cliff->what, hard, plain, hard / plain, note);
}

static const Cliff *cliff_named(const char *name)
{
  const Cliff *cliff;

  for (size_t i = 0; (cliff = cliff_at(i)); i++)
    if (g_str_equal(cliff->name, name))
      return cliff;
  measure_fail("no such cliff; the tables in tests/cliffs/ name them");
}

void bench_cliffs(void)
{
  for (size_t i = 0; cliffs_chosen ? cliffs_chosen[i] != NULL : cliff_at(i) != NULL; i++)
    time_cliff(cliffs_chosen ? cliff_named(cliffs_chosen[i]) : cliff_at(i));
}

/* ---- Variants -------------------------------------------------------------------------------- */

static double least_seconds(const GString *yaml)
{
  g_autoptr(CaromScenario) scenario = measure_load(yaml);
  double least = INFINITY, spent = 0;

  for (unsigned round = 0; round < ROUNDS || (spent < 0.02 && round < 100); round++) {
    const double seconds = measure_run(scenario, 1).cpu_seconds;

    least = fmin(least, seconds);
    spent += seconds;
  }
  return least;
}

static void vary(const Subject *subject)
{
  g_autoptr(GArray) findings = variants_try(subject, VARIED_TICKS, least_seconds);

  g_print("%-26s %6u objects", subject->name, COPIES * subject->things->len);
  for (guint i = 0; i < findings->len; i++) {
    const Finding finding = g_array_index(findings, Finding, i);

    if (i < WORST_SHOWN || finding.ratio > 3)
      g_print(" %7.2f %-11s", finding.ratio, finding.variant);
  }
  g_print("\n");
}

static Subject *subject_named(const char *name)
{
  Subject *subject;

  for (unsigned i = 0; (subject = subject_of_workload(i, THINGS)); i++) {
    if (g_str_equal(subject->name, name))
      return subject;
    subject_free(subject);
  }
  if (!g_file_test(name, G_FILE_TEST_IS_REGULAR))
    measure_fail("no such file or workload; tests/cliffs/subject.c names the workloads");
  return subject_of_file(name);
}

void bench_variants(void)
{
  for (unsigned i = 0; !variants_chosen || variants_chosen[i]; i++) {
    g_autoptr(Subject) subject =
        variants_chosen ? subject_named(variants_chosen[i]) : subject_of_workload(i, THINGS);

    if (!subject)
      break;
    vary(subject);
  }
}

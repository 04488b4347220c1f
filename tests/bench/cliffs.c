#include "cliffs.h"

#include "cliff.h"
#include "measure.h"

#include <math.h>

char **cliffs_chosen;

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

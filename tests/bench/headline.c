#include "headline.h"

#include "measure.h"
#include "motion.h"
#include "peer.h"
#include "plot.h"

#include <math.h>

enum { SEEDS = 3 };

/* One scene's best times. */
typedef struct {
  Workload workload;
  double cell, peer;
  double ours[2]; /* on one thread by the CPU clock, and on two by the wall's */
} Race;

static GArray *plotted;

static unsigned most_threads(unsigned count)
{
  return count == USUAL ? 2 : 1;
}

static double speedup(const Race *race, unsigned threads)
{
  return race->peer / race->ours[threads - 1];
}

/* With a `cell` of 0 it finds Chipmunk's best. */
static Race run_race(Workload workload, double cell)
{
  g_autoptr(GArray) circles = workload_circles(workload);
  g_autoptr(GString) yaml = workload_yaml(workload);
  g_autoptr(CaromScenario) scenario = measure_load(yaml);
  Race race = {workload, cell > 0 ? cell : peer_best_cell(circles), INFINITY, {INFINITY, INFINITY}};

  for (unsigned round = 0; round < MAX(ROUNDS, USUAL / 2 / workload.count); round++) {
    const Timing peer = peer_time(circles, race.cell, TICKS);

    race.peer = fmin(race.peer, peer.cpu_seconds);
    for (unsigned threads = 1; threads <= most_threads(workload.count); threads++) {
      const Timing ours = measure_run(scenario, threads);

      if (ours.begins != peer.begins)
        measure_fail("Carom and Chipmunk counted different numbers of contacts");
      race.ours[threads - 1] =
          fmin(race.ours[threads - 1], threads == 1 ? ours.cpu_seconds : ours.seconds);
    }
  }
  return race;
}

/* Reports the race in which Carom's lead was least, and returns that lead. */
static double report_slowest(const char *label, const Race *races, size_t count, unsigned threads)
{
  const Race *slowest = races;
  double most = 0;

  for (const Race *race = races; race < races + count; race++) {
    most = fmax(most, speedup(race, threads));
    if (speedup(race, threads) < speedup(slowest, threads))
      slowest = race;
  }

  g_autofree char *what =
      g_strdup_printf("%s, %u thread%s", label, threads, threads > 1 ? "s" : "");
  g_autofree char *note = g_strdup_printf(
      "times as fast as Chipmunk (cell %g), on seed %u %s; at most %.1f", slowest->cell,
      slowest->workload.seed, slowest->workload.shuffled ? "shuffled" : "in order", most);

  measure_report(what, slowest->ours[threads - 1], slowest->peer, speedup(slowest, threads), note);
  return speedup(slowest, threads);
}

static void against_peer(Scene scene, unsigned count)
{
  Race races[2 * SEEDS];
  Bars bars = {0};

  for (unsigned i = 0; i < G_N_ELEMENTS(races); i++)
    races[i] =
        run_race((Workload){scene, count, .seed = (unsigned)motion_seed + i / 2, .shuffled = i % 2},
                 i < 2 ? 0 : races[i % 2].cell);
  g_snprintf(bars.label, sizeof bars.label, "%s, %u", scene_name(scene), count);
  for (unsigned threads = 1; threads <= most_threads(count); threads++)
    bars.speedups[threads - 1] = report_slowest(bars.label, races, G_N_ELEMENTS(races), threads);
  if (!plotted)
    plotted = g_array_new(FALSE, FALSE, sizeof(Bars));
  g_array_append_val(plotted, bars);
}

void bench_peer(void)
{
  for (Scene scene = GAS; scene <= CLUSTERS; scene++)
    against_peer(scene, USUAL);
}

void bench_small(void)
{
  for (unsigned count = USUAL / 10; count >= 100; count /= 10)
    against_peer(GAS, count);
}

bool headline_plot(const char *path)
{
  return plotted && plot_write(plotted, path);
}

#include "running/playthrough.h"

#include "common/escape.h"
#include "common/report.h"
#include "common/signals.h"
#include "shared/crash.h"

Playthrough playthrough_new(const Setup *setup, CaromScenario *scenario)
{
  CaromWorld *world = setup_new_world(setup, scenario);
  return (Playthrough){
      .world = world,
      .checks = carom_checks_new(world),
      .shortened =
          run_flags_last_tick(&setup->flags, scenario) < carom_scenario_info(scenario)->ticks,
  };
}

gboolean playthrough_start(Playthrough *play)
{
  return watched_start(play->world, &play->error);
}

gboolean playthrough_step(Playthrough *play)
{
  play->interrupted = signals_interrupted() && !carom_world_is_over(play->world);
  if (play->interrupted || !watched_step(play->world, &play->error))
    return FALSE;
  carom_checks_update(play->checks);
  return TRUE;
}

Status playthrough_finish(Playthrough *play)
{
  gboolean cut_short = play->error || !carom_world_is_over(play->world) ||
                       (play->shortened && !carom_world_outcome(play->world));
  play->failed = carom_checks_finish(play->checks, cut_short);

  const CaromCheck *check;
  for (size_t i = 0; (check = carom_checks_get(play->checks, i)); i++) {
    play->passed += check->status == CAROM_CHECK_PASSED;
    play->skipped += check->status == CAROM_CHECK_SKIPPED;
  }
  if (play->error)
    return STATUS_STOPPED;
  if (play->interrupted)
    return STATUS_INTERRUPTED;
  return play->failed ? STATUS_FAILED : STATUS_DONE;
}

void playthrough_append_failures(const Playthrough *play, GString *lines)
{
  const CaromCheck *check;
  for (size_t i = 0; (check = carom_checks_get(play->checks, i)); i++) {
    if (check->status != CAROM_CHECK_FAILED)
      continue;
    append_place(lines, check->place);
    append_line(lines, ": %s at tick %" G_GINT64_FORMAT ": expected %s, actual %s", check->subject,
                check->tick, check->expected, check->actual);
  }
}

void playthrough_warn_of_skips(const Playthrough *play)
{
  if (play->error || !carom_world_is_over(play->world))
    return;

  g_autoptr(GString) lines = g_string_new(NULL);
  const CaromCheck *check;
  for (size_t i = 0; (check = carom_checks_get(play->checks, i)); i++) {
    if (check->status != CAROM_CHECK_SKIPPED)
      continue;
    append_place(lines, check->place);
    append_line(lines, ": warning: skipped the expectation on %s: %s", check->subject,
                g_str_has_prefix(check->actual, "never reached") ? "--ticks ended the run first"
                                                                 : check->actual);
  }
  report_lines(lines->str);
}

void playthrough_clear(Playthrough *play)
{
  carom_checks_free(play->checks);
  carom_world_free(play->world);
  g_clear_error(&play->error);
}

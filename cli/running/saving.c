#include "running/saving.h"

#include "common/report.h"
#include "shared/crash.h"

static bool succeeded(const GError *error)
{
  if (error)
    report_error(STATUS_REFUSED, error);
  return !error;
}

bool saving_load(const Saving *saving, Playthrough *play, const char *const *outputs,
                 size_t output_count)
{
  g_autoptr(GError) error = NULL;
  if (!saving->load_path)
    return true;

  for (size_t i = 0; i < output_count && !error; i++)
    if (outputs[i])
      output_check_path(outputs[i], (const char *[]){saving->load_path, NULL}, &error);
  if (!error && watched_resume(play->world, saving->load_path, &error))
    play->resumed_at = carom_world_tick(play->world);
  return succeeded(error);
}

bool saving_open(Saving *saving, const CaromScenario *scenario, const Output *log)
{
  g_autoptr(GError) error = NULL;
  if (!saving->save_path)
    return true;

  saving->output = output_open(saving->save_path, carom_scenario_info(scenario)->files, &error);
  if (error)
    return succeeded(error);
  if (output_is_standard(saving->output))
    report("--save needs a file, since the summary goes to standard output");
  else if (log && output_is_same(saving->output, log))
    report("--save and --events name the same file");
  else
    return true;
  return false;
}

bool saving_close(Saving *saving, const Playthrough *play)
{
  g_autoptr(GError) error = NULL;
  if (!saving->output)
    return true;
  if (play->error) {
    report("%s was not written: a run that was stopped cannot be saved", saving->save_path);
    return true;
  }

  g_autoptr(GBytes) save = carom_world_save(play->world, &error);
  if (save) {
    output_write(saving->output, g_bytes_get_data(save, NULL), g_bytes_get_size(save));
    output_commit(saving->output, &error);
  }
  return succeeded(error);
}

void saving_clear(Saving *saving)
{
  g_free(saving->load_path);
  g_free(saving->save_path);
  output_free(saving->output);
}

/* carom render: a picture of one tick, or a film of many. */
#include "commands.h"
#include "common/options.h"
#include "common/report.h"
#include "common/signals.h"
#include "render/request.h"
#include "running/run-summary.h"

#include <inttypes.h>
#include <unistd.h>

typedef struct {
  Output *picture;
  Output *log; /* or NULL */
  GString *line;
} Outputs;

static void outputs_clear(Outputs *outputs)
{
  output_free(outputs->picture);
  output_free(outputs->log);
  g_string_free(outputs->line, TRUE);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Outputs, outputs_clear)

static Status open_outputs(Outputs *outputs, const RenderRequest *request,
                           const CaromScenario *scenario)
{
  const char *const *inputs = carom_scenario_info(scenario)->files;
  g_autoptr(GError) error = NULL;

  outputs->picture = output_open(request->output, inputs, &error);
  if (outputs->picture && request->events)
    outputs->log = output_open(request->events, inputs, &error);
  if (error)
    return report_error(STATUS_REFUSED, error);

  bool standard = output_is_standard(outputs->picture);

  if (standard && isatty(STDOUT_FILENO))
    return options_refuse(&command_render, "will not write a picture to a terminal; name a file "
                                           "with -o, or try 'carom watch'");
  if (outputs->log && (output_is_same(outputs->picture, outputs->log) ||
                       (standard && output_is_standard(outputs->log))))
    return options_refuse(&command_render, "-o and --events name the same file");
  if (standard && request->json)
    return options_refuse(&command_render, "--json and the picture cannot share standard output");
  return STATUS_DONE;
}

static void log_event(const CaromWorld *world G_GNUC_UNUSED, const CaromEvent *event, void *data)
{
  Outputs *outputs = data;

  carom_event_append_full_json(event, g_string_truncate(outputs->line, 0));
  output_write(outputs->log, outputs->line->str, outputs->line->len);
}

static void warn_of_early_end(const RenderRequest *request, const RenderJob *job,
                              const CaromWorld *world)
{
  int64_t asked = request->tick ? (int64_t)job->setup->flags.ticks : job->from;

  if (carom_world_tick(world) < asked)
    report("warning: the run ended at tick %" PRId64 ", before tick %" PRId64 ", so that is shown",
           carom_world_tick(world), asked);
}

static Status render(const RenderRequest *request, RenderJob *job, Outputs *outputs, int64_t began)
{
  g_auto(Capture) capture =
      capture_new(job->setup, job->scenario, job->viewport.style.show, job->trail);
  g_autoptr(GError) error = NULL;
  int64_t loaded = g_get_monotonic_time();

  if (outputs->log)
    carom_world_listen(capture.world, CAROM_EVENT_ALL, log_event, outputs);

  gboolean done = job_render(job, &capture, outputs->picture, &error);

  progress_clear(&capture.progress);
  if (!done && signals_interrupted()) {
    report("interrupted; %s", output_temporary_path(outputs->picture) ? "no file was written"
                                                                      : "the output is cut short");
    return STATUS_INTERRUPTED;
  }
  if (!done || (outputs->log && !output_commit(outputs->log, &error)) ||
      !output_commit(outputs->picture, &error))
    return report_error(STATUS_STOPPED, error);

  warn_of_early_end(request, job, capture.world);
  if (request->json)
    run_json_print(&(Playthrough){.world = capture.world},
                   (RunSeconds){(double)(loaded - began) / G_USEC_PER_SEC,
                                (double)(g_get_monotonic_time() - loaded) / G_USEC_PER_SEC},
                   request->objects);
  return STATUS_DONE;
}

static GStrv parse(int argc, char **argv, RenderRequest *request, Setup *setup)
{
  const GOptionArg text = G_OPTION_ARG_FILENAME, list = G_OPTION_ARG_FILENAME_ARRAY;
  const GOptionEntry entries[] = {
      {"output", 'o', 0, text, &request->output, "Write to FILE; - is standard output", "FILE"},
      {"format", 0, 0, text, &request->format, "Write this format, whatever the name ends in",
       "png|svg|pdf|gif|mp4|webm"},
      {"tick", 0, 0, text, &request->tick, "Picture the end of tick N (default: the last)", "N"},
      {"from", 0, 0, text, &request->from, "Begin a film at tick N (default: 0)", "N"},
      {"speed", 0, 0, text, &request->speed, "Make a film play X times as fast", "X"},
      {"fps", 0, 0, text, &request->fps, "Frames a second (default: 30 in a GIF, or else 60)", "N"},
      {"size", 0, 0, text, &request->size,
       "Pixels across, or across and down (default: to fit 960x720)", "W[xH]"},
      {"view", 0, 0, text, &request->view, "Show only this part of the world", "X0,Y0,X1,Y1"},
      {"theme", 0, 0, text, &request->theme, "The colours (default: dark)", "dark|light"},
      {"trails", 0, 0, G_OPTION_ARG_NONE, &request->trails, "Draw where objects have been"},
      {"trail-ticks", 0, 0, text, &request->trail_ticks,
       "Draw trails N ticks long (default: half a second)", "N"},
      {"show", 0, 0, list, &request->show,
       "Also draw these, with commas: paths, contacts, ranges, names, trails, tick or all", "LIST"},
      {"hide", 0, 0, list, &request->hide, "Leave out these: health, marks, score or all", "LIST"},
      {"events", 0, 0, text, &request->events, "Also write every event to FILE as JSON Lines",
       "FILE"},
      {"json", 0, 0, G_OPTION_ARG_NONE, &request->json, "Print the result as one JSON object"},
      {"objects", 0, 0, G_OPTION_ARG_NONE, &request->objects,
       "With --json, add the living objects"},
      {0},
  };

  return options_parse(&command_render, argc, argv,
                       &(Options){entries, setup, RUN_FLAGS_ALL, 1, 1});
}

static Status render_main(int argc, char **argv)
{
  int64_t began = g_get_monotonic_time();
  g_auto(Setup) setup = {0};
  g_auto(RenderRequest) request = {0};
  g_auto(GStrv) files = parse(argc, argv, &request, &setup);
  RenderJob job;

  if (!files || !request_read(&request, &setup, &job))
    return STATUS_REFUSED;

  g_autoptr(CaromScenario) scenario = setup_open(&setup, files[0]);
  g_auto(Outputs) outputs = {.line = g_string_new(NULL)};

  job.scenario = scenario;
  if (!scenario || !request_check(&job))
    return STATUS_REFUSED;
  signals_catch_interrupts();
  if (open_outputs(&outputs, &request, scenario) != STATUS_DONE)
    return STATUS_REFUSED;
  return render(&request, &job, &outputs, began);
}

const Subcommand command_render = {
    .name = "render",
    .operands = "FILE -o OUT",
    .summary = "Draw one tick as a PNG, SVG or PDF, or a run as a GIF, MP4 or WebM",
    .description = "The end of OUT's name chooses the format. A picture shows the end of --tick. A "
                   "film runs from --from to --ticks, at the world's rate. MP4 and WebM need "
                   "ffmpeg; nothing needs a display.\n\n"
                   "OUT appears whole or not at all. Expectations are not checked.",
    .examples = "carom render spacewar-duel.yaml -o duel.png --tick 120 --show names,contacts\n"
                "carom render spacewar-duel.yaml -o duel.gif --ticks 300 --size 640 --trails",
    .main = render_main,
};

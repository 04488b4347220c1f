/* carom check: finds what is wrong with scenarios, and runs nothing. */
#include "commands.h"
#include "common/options.h"
#include "common/report.h"

#include <carom/text.h>
#include <stdio.h>

typedef struct {
  unsigned errors, warnings;
} Findings;

/* NULL, once it has said why, if standard input cannot be read. */
static GPtrArray *inspect(Setup *setup, const char *path)
{
  const char *const *settings = (const char *const *)setup->flags.settings;
  g_autoptr(GError) error = NULL;

  if (!g_str_equal(path, "-"))
    return carom_scenario_inspect(NULL, 0, path, setup->registry, settings);

  /* Loading is what reads standard input, and keeps it. */
  carom_scenario_unref(setup_load(setup, path, NULL, &error));
  if (!setup->standard_input) {
    report_error(STATUS_REFUSED, error);
    return NULL;
  }
  return carom_scenario_inspect(setup->standard_input->str, (gssize)setup->standard_input->len,
                                "<stdin>", setup->registry, settings);
}

static void print_json(const CaromProblem *problem)
{
  g_autoptr(GString) json = g_string_new("{\"file\":");

  carom_append_json_string(json, problem->place.file);
  g_string_append_printf(
      json, ",\"line\":%u,\"column\":%u,\"severity\":\"%s\",\"message\":", problem->place.line,
      problem->place.column, problem->is_error ? "error" : "warning");
  carom_append_json_string(json, problem->message);
  printf("%s}\n", json->str);
}

static void print_summary(const char *path, Findings findings)
{
  g_autofree char *name = carom_printable(path);

  if (findings.errors + findings.warnings == 0)
    printf("%s: ok\n", name);
  else
    printf("%s: %u error%s, %u warning%s\n", name, findings.errors, findings.errors == 1 ? "" : "s",
           findings.warnings, findings.warnings == 1 ? "" : "s");

  /* So that it stays beside its messages when both streams go to one place. */
  (void)fflush(stdout);
}

static Findings check_file(Setup *setup, const char *path, gboolean json)
{
  g_autoptr(GPtrArray) problems = inspect(setup, path);
  Findings findings = {0};

  if (!problems)
    return (Findings){.errors = 1};
  for (guint i = 0; i < problems->len; i++) {
    const CaromProblem *problem = problems->pdata[i];

    findings.errors += problem->is_error;
    findings.warnings += !problem->is_error;
    if (json)
      print_json(problem);
    else
      report_lines(problem->text);
  }
  if (!json)
    print_summary(path, findings);
  return findings;
}

static Status check_main(int argc, char **argv)
{
  gboolean strict = FALSE, json = FALSE;
  const GOptionEntry entries[] = {
      {"strict", 0, 0, G_OPTION_ARG_NONE, &strict, "Exit with status 1 if there are warnings"},
      {"json", 0, 0, G_OPTION_ARG_NONE, &json, "Print each problem as a line of JSON"},
      {NULL},
  };
  g_auto(Setup) setup = {0};
  g_auto(GStrv) files = options_parse(&command_check, argc, argv,
                                      &(Options){entries, &setup, RUN_FLAGS_LOAD, 1, ANY_NUMBER});
  Status status = STATUS_DONE;

  if (!files)
    return STATUS_REFUSED;
  for (char **file = files; *file; file++) {
    Findings findings = check_file(&setup, *file, json);

    if (findings.errors > 0)
      status = STATUS_REFUSED;
    else if (findings.warnings > 0 && strict && status == STATUS_DONE)
      status = STATUS_FAILED;
  }
  return status;
}

const Subcommand command_check = {
    .name = "check",
    .operands = "FILE...",
    .summary = "Find every error in scenarios without running them",
    .description =
        "Reports every error in each file, not only the first. It also warns of rules that match "
        "nothing, types that nothing can meet, spawn cycles, and kinds, causes, counters, keys and "
        "props that nothing makes.\n\n"
        "The exit status is 2 if any file has an error, and otherwise 0.",
    .examples = "carom check duel.yaml\ncarom check --strict levels/*.yaml",
    .main = check_main,
};

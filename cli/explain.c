/* carom explain: why two things did or did not collide, why one died, and why a rule did not
 * fire. */
#include "commands.h"
#include "common/options.h"
#include "common/report.h"

#include <stdio.h>

/* Where each replay begins. */
typedef struct {
  const RunFlags *flags;
  const char *save; /* a path, or NULL */
  GError *refusal;  /* of the save */
} Beginning;

static void prepare(CaromWorld *world, void *data)
{
  Beginning *beginning = data;

  run_flags_apply(beginning->flags, world);
  if (beginning->save && !beginning->refusal)
    carom_world_resume_file(world, beginning->save, &beginning->refusal);
}

static gboolean may_go_on(CaromWorld *world G_GNUC_UNUSED, void *beginning)
{
  return !((const Beginning *)beginning)->refusal;
}

static void append_member(GString *json, const char *key, double value, bool present)
{
  g_string_append_printf(json, ",\"%s\":", key);
  if (present)
    carom_append_json_number(json, value);
  else
    g_string_append(json, "null");
}

static void append_sentence(GString *json, const CaromSentence *sentence)
{
  static const char *const kinds[] = {"answer", "rule", "event", "cause", "remark"};

  g_string_append_printf(json, "{\"kind\":\"%s\",\"text\":", kinds[sentence->kind]);
  carom_append_json_string(json, sentence->text);
  append_member(json, "tick", (double)sentence->tick, sentence->tick >= 0);
  append_member(json, "rule", sentence->rule, sentence->rule);
  append_member(json, "id", (double)sentence->id, sentence->id);
  g_string_append_c(json, '}');
}

static char *story_as_json(const CaromStory *story, bool of_rule)
{
  GString *json = g_string_new(NULL);
  const CaromSentence *sentence;

  g_string_printf(json, "{\"reason\":\"%s\"", carom_reason_name(story->reason));
  append_member(json, "first", (double)story->first, story->first);
  append_member(json, "second", (double)story->second, story->second);
  append_member(json, "tick", (double)story->tick, story->tick >= 0);
  append_member(json, "rule", story->rule, story->rule);
  append_member(json, "gap", story->gap, story->gap >= 0);
  if (of_rule) {
    append_member(json, "acts", (double)story->acts, true);
    append_member(json, "last-act", (double)story->last_act, story->last_act >= 0);
  }
  g_string_append(json, ",\"sentences\":[");
  for (size_t i = 0; (sentence = carom_story_sentence(story, i)); i++) {
    g_string_append(json, i ? "," : "");
    append_sentence(json, sentence);
  }
  g_string_append(json, "]}\n");
  return g_string_free(json, FALSE);
}

static Status explain_main(int argc, char **argv)
{
  g_autofree char *typed_tick = NULL, *rule = NULL, *save = NULL;
  gboolean json = FALSE;
  const GOptionEntry entries[] = {
      {"tick", 0, 0, G_OPTION_ARG_STRING, &typed_tick,
       "Ask about tick N alone, or about one object or rule until then", "N"},
      {"rule", 0, 0, G_OPTION_ARG_FILENAME, &rule,
       "Say why a rule never fired, or stopped; give its name, number or plugin", "RULE"},
      {"load", 0, 0, G_OPTION_ARG_FILENAME, &save, "Tell of the run that goes on from a save",
       "FILE"},
      {"json", 0, 0, G_OPTION_ARG_NONE, &json, "Print the reason and the sentences as JSON", NULL},
      {0}};
  g_auto(Setup) setup = {0};
  g_auto(GStrv) words =
      options_parse(&command_explain, argc, argv, &(Options){entries, &setup, RUN_FLAGS_ALL, 1, 3});
  uint64_t tick = 0;

  if (!words || !options_whole("--tick", typed_tick, 0, INT64_MAX, &tick))
    return STATUS_REFUSED;
  if (!rule == !words[1]) {
    report(rule ? "--rule asks about all of a rule's objects: leave out A and B"
                : "give one or two objects, two types, or --rule RULE; see 'carom explain --help'");
    return STATUS_REFUSED;
  }
  if (save && setup.flags.has_seed)
    return options_refuse(&command_explain, "%s", SEED_WITH_LOAD);

  g_autoptr(CaromScenario) scenario = setup_open(&setup, words[0]);
  if (!scenario)
    return STATUS_REFUSED;

  g_autoptr(GError) error = NULL;
  Beginning beginning = {&setup.flags, save};
  const CaromReplay replay = {scenario, prepare, may_go_on, &beginning};
  const int64_t when = typed_tick ? (int64_t)tick : CAROM_WHOLE_RUN;
  g_autoptr(CaromStory) story = rule ? carom_explain_rule(&replay, rule, when, &error)
                                     : carom_explain(&replay, words[1], words[2], when, &error);
  g_autoptr(GError) refusal = beginning.refusal;
  if (refusal || !story) {
    report("%s", (refusal ? refusal : error)->message);
    return STATUS_REFUSED;
  }

  g_autofree char *text = json ? story_as_json(story, rule != NULL) : carom_story_text(story);
  fputs(text, stdout);
  return STATUS_DONE;
}

const Subcommand command_explain = {
    .name = "explain",
    .operands = "FILE [A [B]]",
    .summary = "Say why two objects did or did not collide, one died, or a rule did not fire",
    .description = "A and B are objects, by name or id. For two, it gives the first reason that "
                   "applies and then their story, naming each rule with its file and line. For "
                   "one, it gives its life and the chain of causes behind its death.\n\n"
                   "Given two types, it shows the rules that pair them. Given --rule, it says what "
                   "held that rule back.",
    .examples = "carom explain duel.yaml red blue\n"
                "carom explain duel.yaml 4 blue --tick 31\n"
                "carom explain duel.yaml blue\n"
                "carom explain duel.yaml missile ship\n"
                "carom explain duel.yaml --rule gun",
    .main = explain_main,
};

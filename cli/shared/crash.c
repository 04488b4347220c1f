/* What runs after the crash allocates nothing and uses no stdio: the heap may be what broke. */
#include "crash.h"

#include <dlfcn.h>
#include <execinfo.h>
#include <link.h>
#include <signal.h>
#include <stdatomic.h>
#include <unistd.h>

enum { MAX_FRAMES = 64, SPARE_STACK_SIZE = 1 << 16 };

static _Thread_local const CaromWorld *volatile watched;
static _Thread_local volatile bool watching, resuming;

/* Unlike a pthread_t, a thread's id may be signalled after it has ended. */
static _Atomic pid_t watchers[MAX_WATCHERS];
static atomic_uint watcher_count;

/* The last of the libraries that the program started with. Plugins come after it. */
static const struct link_map *last_own_library;

/* A handler needs a stack of its own to report endless recursion. */
static void keep_spare_stack(void)
{
  static _Thread_local char spare[SPARE_STACK_SIZE];
  static _Thread_local gboolean kept;
  stack_t current;

  if (!kept && sigaltstack(NULL, &current) == 0 && (current.ss_flags & SS_DISABLE))
    sigaltstack(&(stack_t){.ss_sp = spare, .ss_size = sizeof spare}, NULL);
  kept = TRUE;
}

void crash_watch(const CaromWorld *world)
{
  keep_spare_stack();
  if (!watching)
    watchers[watcher_count++ % MAX_WATCHERS] = gettid();
  watching = true;
  watched = world;
}

bool crash_is_watching(void)
{
  return watching;
}

static gboolean watch(gboolean (*play)(CaromWorld *, GError **), CaromWorld *world, GError **error)
{
  crash_watch(world);
  gboolean played = play(world, error);
  crash_watch(NULL);
  return played;
}

gboolean watched_start(CaromWorld *world, GError **error)
{
  return watch(carom_world_start, world, error);
}

gboolean watched_step(CaromWorld *world, GError **error)
{
  return watch(carom_world_step, world, error);
}

gboolean watched_resume(CaromWorld *world, const char *path, GError **error)
{
  resuming = true;
  crash_watch(world);
  gboolean resumed = carom_world_resume_file(world, path, error);
  crash_watch(NULL);
  resuming = false;
  return resumed;
}

void crash_prepare(void)
{
  /* The first backtrace loads the unwinder, which a handler must not do. */
  void *frame;
  backtrace(&frame, 1);
  keep_spare_stack();

  struct link_map *library = NULL;
  dlinfo(dlopen(NULL, RTLD_NOW), RTLD_DI_LINKMAP, (void *)&library);
  while (library && library->l_next)
    library = library->l_next;
  last_own_library = library;
}

static gboolean was_loaded_later(const struct link_map *library)
{
  for (library = library->l_prev; library; library = library->l_prev)
    if (library == last_own_library)
      return TRUE;
  return FALSE;
}

/* The outermost, since a plugin may bring libraries of its own. */
static const char *plugin_on_stack(void)
{
  void *frames[MAX_FRAMES];
  for (int i = backtrace(frames, MAX_FRAMES) - 1; i >= 0; i--) {
    Dl_info info;
    struct link_map *library;
    if (dladdr1(frames[i], &info, (void **)&library, RTLD_DL_LINKMAP) && was_loaded_later(library))
      return info.dli_fname;
  }
  return NULL;
}

static void say(CrashMessage *message, const char *text)
{
  for (; *text && message->length < sizeof message->text - 2; text++)
    message->text[message->length++] = g_ascii_iscntrl(*text) ? '?' : *text;
}

static void say_number(CrashMessage *message, int64_t number)
{
  char digits[CAROM_NUMBER_SIZE];
  say(message, carom_format_number(digits, (double)number));
}

static void say_rule(CrashMessage *message, const CaromRuleInfo *rule, const char *deed)
{
  say(message, "plugin '");
  say(message, rule->use);
  say(message, "' ");
  say(message, deed);
  if (resuming) {
    say(message, " while a save was opened");
  } else {
    say(message, " at tick ");
    say_number(message, carom_world_tick(watched));
  }
  say(message, ", in rule ");
  say_number(message, rule->number);
  if (rule->place.file) {
    say(message, " (");
    say(message, rule->place.file);
    say(message, ":");
    say_number(message, rule->place.line);
    say(message, ")");
  }
  if (rule->plugin_file) {
    say(message, ", loaded from ");
    say(message, rule->plugin_file);
  }
}

static const char *describe(int signal_number)
{
  switch (signal_number) {
  case SIGSEGV:
    return "segmentation fault";
  case SIGBUS:
    return "bus error";
  case SIGFPE:
    return "arithmetic fault";
  case SIGABRT:
    return "aborted";
  default:
    return "illegal instruction or trap";
  }
}

static bool blame(CrashMessage *message, const char *deed)
{
  uint32_t rule = watched ? carom_world_running_rule(watched) : 0;
  const char *file = rule ? NULL : plugin_on_stack();

  if (rule) {
    say_rule(message, carom_scenario_rule(carom_world_scenario(watched), rule), deed);
  } else if (file) {
    say(message, "plugin ");
    say(message, file);
    say(message, " ");
    say(message, deed);
  }
  return rule || file;
}

static void print(CrashMessage *message)
{
  message->text[message->length++] = '\n';
  G_GNUC_UNUSED ssize_t written = write(STDERR_FILENO, message->text, message->length);
}

bool crash_describe(int signal_number, CrashMessage *message)
{
  if (!blame(message, "crashed"))
    return false;
  say(message, ": ");
  say(message, describe(signal_number));
  return true;
}

void crash_name_plugin(const char *program, int signal_number)
{
  CrashMessage message = {0};

  say(&message, program);
  say(&message, ": ");
  if (crash_describe(signal_number, &message))
    print(&message);
}

bool crash_find_plugin(PluginAtWork *found)
{
  /* The stack comes first: unless a plugin is on it, the library may be freeing the world. */
  *found = (PluginAtWork){plugin_on_stack()};
  if (found->file && watched)
    found->tick = carom_world_tick(watched);
  return found->file != NULL;
}

void crash_blame_plugin(const char *program, const char *deed)
{
  CrashMessage message = {0};

  say(&message, program);
  say(&message, ": ");
  if (plugin_on_stack() && blame(&message, deed))
    print(&message);
}

void crash_signal_watchers(int signal_number)
{
  for (size_t i = 0; i < MAX_WATCHERS; i++)
    if (watchers[i] && watchers[i] != gettid())
      tgkill(getpid(), watchers[i], signal_number);
}

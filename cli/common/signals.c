#include "common/signals.h"

#include "common/command.h"
#include "shared/crash.h"

#include <errno.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

enum {
  MAX_LITTER = 8,
  PATIENCE_SECONDS = 3, /* with a plugin that is in the way of an interruption */
};

static const int interrupts[] = {SIGINT, SIGTERM, SIGHUP};
static const int crashes[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGTRAP};

static struct sigaction earlier[NSIG];
static _Atomic(const char *) litter[MAX_LITTER];
static _Atomic(void (*)(void)) last_words;
static pid_t own_process;
static atomic_bool catching;
static atomic_int interruption;
static _Atomic int64_t interrupted_at;

static void tidy_up(void)
{
  void (*function)(void) = atomic_exchange(&last_words, NULL);
  if (function)
    function();
  for (int i = 0; i < MAX_LITTER; i++) {
    const char *path = litter[i];
    if (path)
      unlink(path);
  }
}

static void pass_on(int number)
{
  sigaction(number, &earlier[number], NULL);
  raise(number);
}

static void on_crash(int number)
{
  tidy_up();
  crash_name_plugin("carom", number);
  pass_on(number);
}

/* Whatever status a plugin gives, the command was not done. A child that it forked may exit. */
static void on_exit_call(void)
{
  static atomic_flag ending = ATOMIC_FLAG_INIT;
  static _Thread_local bool is_innocent;
  PluginAtWork plugin;

  /* The first handler to run on a thread speaks for the rest. */
  if (is_innocent || getpid() != own_process || !crash_find_plugin(&plugin)) {
    is_innocent = true;
    return;
  }
  while (atomic_flag_test_and_set(&ending))
    pause();
  tidy_up();
  crash_blame_plugin("carom", "called exit()");
  _exit(STATUS_STOPPED);
}

/* Each call of exit() uses a handler up, and all of a batch's threads may call it at once. */
static void catch_exit_calls(void)
{
  own_process = getpid();
  for (int i = 0; i <= MAX_WATCHERS; i++)
    if (atexit(on_exit_call) != 0 || at_quick_exit(on_exit_call) != 0)
      break;
}

static bool is_stuck_in_plugin(void)
{
  static _Thread_local PluginAtWork before;
  static _Thread_local unsigned seconds;
  PluginAtWork now;
  bool same = crash_find_plugin(&now) && now.file == before.file && now.tick == before.tick;

  before = now;
  seconds = same ? seconds + 1 : 1;
  return seconds >= PATIENCE_SECONDS;
}

/* Each second after an interruption. A thread can see only its own stack, so the one that hears the
 * timer has the others look too. */
static void on_alarm(int number, siginfo_t *info, void *context G_GNUC_UNUSED)
{
  static atomic_flag ending = ATOMIC_FLAG_INIT;
  int saved = errno;

  if (is_stuck_in_plugin() && !atomic_flag_test_and_set(&ending)) {
    tidy_up();
    crash_blame_plugin("carom", "would not return");
    pass_on(interruption);
  }
  if (info->si_code != SI_TKILL) {
    crash_signal_watchers(number);
    alarm(1);
  }
  errno = saved;
}

static void watch_for_stuck_plugins(void)
{
  struct sigaction action = {.sa_sigaction = on_alarm, .sa_flags = SA_SIGINFO | SA_RESTART};

  sigaction(SIGALRM, &action, NULL);
  alarm(1);
}

static int64_t milliseconds(void)
{
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

/* `timeout` and its kin signal both the process and its group, so two in quick succession count as
 * one. */
static void on_interrupt(int number)
{
  if (catching && !interruption) {
    interrupted_at = milliseconds();
    interruption = number;
    watch_for_stuck_plugins();
  } else if (!catching || milliseconds() - interrupted_at >= 1000) {
    tidy_up();
    crash_blame_plugin("carom", "was running");
    pass_on(number);
  }
}

/* Unlike SIG_IGN, a handler is not inherited by the programs that we start. */
static void on_failed_write(int number G_GNUC_UNUSED)
{
}

static void handle(int number, void (*handler)(int))
{
  struct sigaction action = {.sa_handler = handler, .sa_flags = SA_RESTART | SA_ONSTACK};
  sigaction(number, &action, &earlier[number]);
}

void signals_install(void)
{
  crash_prepare();
  catch_exit_calls();
  for (size_t i = 0; i < G_N_ELEMENTS(crashes); i++)
    handle(crashes[i], on_crash);
  for (size_t i = 0; i < G_N_ELEMENTS(interrupts); i++)
    handle(interrupts[i], on_interrupt);
  if (earlier[SIGHUP].sa_handler == SIG_IGN) /* under nohup */
    sigaction(SIGHUP, &earlier[SIGHUP], NULL);
  handle(SIGPIPE, on_failed_write);
  handle(SIGXFSZ, on_failed_write);

  /* A shell starts background jobs with Ctrl-C ignored; one sent on purpose must still end us. */
  earlier[SIGINT].sa_handler = SIG_DFL;
}

void signals_catch_interrupts(void)
{
  catching = TRUE;
}

int signals_interrupted(void)
{
  return interruption;
}

void signals_set_last_words(void (*function)(void))
{
  last_words = function;
}

static void replace_litter(const char *old, const char *new)
{
  for (int i = 0; i < MAX_LITTER; i++) {
    const char *expected = old;
    if (atomic_compare_exchange_strong(&litter[i], &expected, new))
      return;
  }
}

void signals_add_litter(const char *path)
{
  replace_litter(NULL, path);
}

void signals_remove_litter(const char *path)
{
  replace_litter(path, NULL);
}

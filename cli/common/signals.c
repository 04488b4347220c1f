#include "common/signals.h"

#include "shared/crash.h"

#include <signal.h>
#include <stdatomic.h>
#include <time.h>
#include <unistd.h>

enum { MAX_LITTER = 8 };

static const int interrupts[] = {SIGINT, SIGTERM, SIGHUP};
static const int crashes[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGTRAP};

static struct sigaction earlier[NSIG];
static _Atomic(const char *) litter[MAX_LITTER];
static _Atomic(void (*)(void)) last_words;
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
  } else if (!catching || milliseconds() - interrupted_at >= 1000) {
    tidy_up();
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

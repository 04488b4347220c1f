#include "terminal/tty.h"

#include "common/signals.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

/* The alternate screen, with no cursor and no wrapping; and back. */
#define ENTER "\033[?1049h\033[?25l\033[?7l"
#define LEAVE "\033[0m\033[?7h\033[?25h\033[?1049l"

/* The kitty keyboard protocol: turn it on, ask whether it is, turn it off. Others ignore these. */
#define KEY_UPS_ON "\033[>15u"
#define KEY_UPS_QUERY "\033[?u"
#define KEY_UPS_OFF "\033[<u"

enum { MOST_COLUMNS = 1000, MOST_ROWS = 500, ANSWER_MILLISECONDS = 500, MOST_STRAY_BYTES = 4096 };

/* What ends a process by default, and signals_install() does not see to. */
static const int fatal_signals[] = {SIGQUIT, SIGALRM, SIGUSR1, SIGUSR2, SIGXCPU, SIGVTALRM, SIGSYS};

static int keyboard = -1;
static struct termios found;
static bool wants_key_ups;
static atomic_bool has_key_ups, entered, disturbed, asked_to_suspend, continued;

static bool write_all(const char *text, size_t size)
{
  while (size > 0) {
    ssize_t written = write(STDOUT_FILENO, text, size);

    if (written < 0 && errno == EAGAIN)
      poll(&(struct pollfd){STDOUT_FILENO, POLLOUT, 0}, 1, -1);
    else if (written < 0 && errno != EINTR)
      return false;
    text += MAX(written, 0);
    size -= (size_t)MAX(written, 0);
  }
  return true;
}

static void send_codes(const char *codes)
{
  write_all(codes, strlen(codes));
}

/* Key-ups may still be on their way. The answer to a query comes after the last of them. */
static void drain_key_ups(void)
{
  struct pollfd input = {keyboard, POLLIN, 0};
  bool in_answer = false;
  char byte = 0;

  send_codes(KEY_UPS_QUERY);
  for (int i = 0; i < MOST_STRAY_BYTES && !(in_answer && byte == 'u'); i++) {
    char before = byte;

    if (poll(&input, 1, ANSWER_MILLISECONDS) <= 0 || read(keyboard, &byte, 1) != 1)
      return;
    in_answer |= before == '[' && byte == '?';
  }
}

/* Safe in a signal handler. Keys that were not read are dropped, lest the shell get them. */
static void leave(void)
{
  if (!atomic_exchange(&entered, false))
    return;
  send_codes(wants_key_ups ? KEY_UPS_OFF LEAVE : LEAVE);
  if (has_key_ups)
    drain_key_ups();
  tcsetattr(keyboard, TCSAFLUSH, &found);
}

static void enter(void)
{
  struct termios raw = found;
  bool was_entered = atomic_exchange(&entered, true);

  raw.c_lflag &= ~(tcflag_t)(ICANON | ECHO | IEXTEN);
  raw.c_iflag &= ~(tcflag_t)IXON;
  raw.c_cc[VMIN] = 1;
  raw.c_cc[VTIME] = 0;
  tcsetattr(keyboard, TCSANOW, &raw);
  send_codes(ENTER);
  if (wants_key_ups && !was_entered)
    send_codes(KEY_UPS_ON KEY_UPS_QUERY);
  disturbed = true;
}

static void handle(int number, void (*handler)(int))
{
  sigaction(number, &(struct sigaction){.sa_handler = handler, .sa_flags = SA_RESTART}, NULL);
}

static void on_fatal(int number)
{
  leave();
  handle(number, SIG_DFL);
  raise(number);
}

static void on_notice(int number)
{
  *(number == SIGTSTP ? &asked_to_suspend : number == SIGCONT ? &continued : &disturbed) = true;
}

static gboolean refuse(GError **error, const char *message)
{
  g_set_error_literal(error, G_FILE_ERROR, G_FILE_ERROR_INVAL, message);
  return FALSE;
}

gboolean tty_open(GError **error)
{
  if (!isatty(STDOUT_FILENO))
    return refuse(error, "watch draws on a terminal, and standard output is not one; "
                         "'carom render' writes a file, and 'carom run' prints a summary");
  if (g_strcmp0(g_getenv("TERM"), "dumb") == 0)
    return refuse(error, "watch needs a terminal that can move its cursor, and TERM is 'dumb'; "
                         "'carom render' writes a file instead");

  keyboard = isatty(STDIN_FILENO) ? STDIN_FILENO : open("/dev/tty", O_RDONLY | O_CLOEXEC);
  if (keyboard < 0)
    keyboard = STDOUT_FILENO;
  return tcgetattr(keyboard, &found) == 0 || refuse(error, "cannot read keys from the terminal");
}

void tty_enter(bool key_ups)
{
  wants_key_ups = key_ups;
  signals_set_last_words(leave);
  atexit(leave);
  for (size_t i = 0; i < G_N_ELEMENTS(fatal_signals); i++)
    handle(fatal_signals[i], on_fatal);
  handle(SIGWINCH, on_notice);
  handle(SIGTSTP, on_notice);
  handle(SIGCONT, on_notice);
  enter();
}

void tty_note_key_ups(bool reported)
{
  has_key_ups = reported;
}

void tty_close(void)
{
  leave();
  handle(SIGTSTP, SIG_DFL);
  signals_set_last_words(NULL);
}

void tty_size(int *columns, int *rows)
{
  struct winsize size = {0};

  ioctl(STDOUT_FILENO, TIOCGWINSZ, &size);
  *columns = size.ws_col ? MIN(size.ws_col, MOST_COLUMNS) : 80;
  *rows = size.ws_row ? MIN(size.ws_row, MOST_ROWS) : 24;
}

gboolean tty_write(const GString *text)
{
  return write_all(text->str, text->len);
}

void tty_suspend(void)
{
  kill(0, SIGTSTP);
}

static void follow_job_control(void)
{
  if (atomic_exchange(&asked_to_suspend, false)) {
    leave();
    handle(SIGTSTP, SIG_DFL);
    raise(SIGTSTP);
    handle(SIGTSTP, on_notice);
    continued = true;
  }
  if (atomic_exchange(&continued, false) && !signals_interrupted())
    enter();
}

gboolean tty_read(GString *typed, int64_t microseconds)
{
  struct pollfd input = {keyboard, POLLIN, 0};
  int ready = poll(&input, 1, (int)((MAX(microseconds, 0) + 999) / 1000));
  char bytes[256];

  if (ready > 0) {
    ssize_t size = read(keyboard, bytes, sizeof bytes);

    if (size == 0 || (size < 0 && errno != EINTR && errno != EAGAIN))
      return FALSE;
    g_string_append_len(typed, bytes, MAX(size, 0));
  }
  follow_job_control();
  return TRUE;
}

bool tty_was_disturbed(void)
{
  return atomic_exchange(&disturbed, false);
}

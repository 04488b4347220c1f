#include "crash-report.h"

#include <glib-unix.h>
#include <poll.h>
#include <signal.h>
#include <stdatomic.h>
#include <unistd.h>

#include "cli/shared/crash.h"
#include "window/window.h"

/* The crash may have left a lock held, and then the window never answers. */
enum { PATIENCE_MILLISECONDS = 10000 };

static const int crashes[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGTRAP};

static struct sigaction earlier[NSIG];
static atomic_int crash_signal;
static atomic_bool shown;
static CrashMessage message;
static int alarm_pipe[2];

static void pass_on(int number)
{
  sigaction(number, &earlier[number], NULL);
  raise(number);
}

/* Plugins never run on the main thread, so the one that crashed can wait while that shows why. */
static void on_crash(int number)
{
  int none = 0;
  if (!crash_is_watching()) {
    pass_on(number);
    return;
  }
  bool is_first = atomic_compare_exchange_strong(&crash_signal, &none, number);
  if (is_first)
    crash_name_plugin("carom-view", number);
  if (!is_first || (crash_describe(number, &message) && write(alarm_pipe[1], "!", 1) == 1)) {
    do
      poll(NULL, 0, PATIENCE_MILLISECONDS);
    while (shown);
  }
  pass_on(number);
}

static void on_answered(void)
{
  pass_on(crash_signal);
}

static void offer_flags(GtkMessageDialog *dialog, const RunSource *source)
{
  g_autofree char *flags = source_flags(source), *text = carom_printable(flags);
  GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", text, "selectable", TRUE, "wrap", TRUE,
                                  "wrap-mode", PANGO_WRAP_WORD_CHAR, "max-width-chars", 60, "lines",
                                  12, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
  gtk_box_append(GTK_BOX(gtk_message_dialog_get_message_area(dialog)), label);
}

static gboolean on_alarm(int file, GIOCondition condition, void *app)
{
  GtkWindow *window = gtk_application_get_active_window(app);
  const RunSource *source =
      VIEW_IS_WINDOW(window) ? player_source(window_player(VIEW_WINDOW(window))) : NULL;
  bool has_changes = source_trial_count(source) > 0;
  g_autofree char *what = carom_printable(message.text);
  GtkWidget *dialog = gtk_message_dialog_new(window, GTK_DIALOG_MODAL, GTK_MESSAGE_ERROR,
                                             GTK_BUTTONS_CLOSE, "A plugin crashed");
  gtk_message_dialog_format_secondary_text(
      GTK_MESSAGE_DIALOG(dialog), "The %s.\n\nPlugins run inside the viewer, so it must close.%s",
      what, has_changes ? " To keep your changes, copy these flags:" : "");
  if (has_changes)
    offer_flags(GTK_MESSAGE_DIALOG(dialog), source);
  gtk_window_set_title(GTK_WINDOW(dialog), "A plugin crashed");
  gtk_dialog_set_default_response(GTK_DIALOG(dialog), GTK_RESPONSE_CLOSE);
  gtk_widget_grab_focus(gtk_dialog_get_widget_for_response(GTK_DIALOG(dialog), GTK_RESPONSE_CLOSE));
  g_signal_connect(dialog, "response", on_answered, NULL);
  gtk_window_present(GTK_WINDOW(dialog));
  shown = true;
  return G_SOURCE_REMOVE;
}

void crash_report_install(GtkApplication *app)
{
  if (!g_unix_open_pipe(alarm_pipe, FD_CLOEXEC, NULL))
    return;
  g_unix_fd_add(alarm_pipe[0], G_IO_IN, on_alarm, app);
  crash_prepare();
  struct sigaction action = {.sa_handler = on_crash, .sa_flags = SA_ONSTACK};
  for (size_t i = 0; i < G_N_ELEMENTS(crashes); i++)
    sigaction(crashes[i], &action, &earlier[crashes[i]]);
}

/* Telling the user which plugin has crashed, before the program ends. */
#pragma once

#include <gtk/gtk.h>

/* Call it before any plugin is loaded. From then on a crash in one is named on standard error, and
 * in a dialog over the application's window. Closing that ends the program by the same signal. */
void crash_report_install(GtkApplication *app);

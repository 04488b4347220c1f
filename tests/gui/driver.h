/* Driving the real window on an X server: input goes through xdotool, and what is checked is the
 * text of widgets on screen and the pixels that the server has. One window is open at a time. */
#pragma once

#include "support.h"
#include "window/window.h"

extern ViewWindow *window;

/* Starts GTK and the application, and ends them. */
void driver_start(void);
void driver_stop(void);

/* Opens a window, paused, on a source, which it takes. */
void open_window(RunSource *source);
void close_window(void);

/* Waits until the player is idle and the window has been painted. NULL if there is no run. */
RunState *settle(void);

/* Activates an action of the window, as in "seek(int64 5)", and settles. */
void act(const char *action);

/* Runs xdotool with the words of a line, and waits until the window has had the input. */
G_GNUC_PRINTF(1, 2) void xdotool(const char *format, ...);

/* Clicks at a point of a widget; its middle; an object on the canvas. */
void click_at(void *widget, double x, double y);
void click(void *widget);
void click_object(CaromId id);

/* The pointer, by points of the world. The last two settle. */
void point_in_world(double x, double y);
void click_in_world(double x, double y);
void drag_in_world(CaromVec from, CaromVec to);

/* Waits for a text, as of a menu or a dialog, clicks it, and gives the window the focus again. */
void choose(const char *text);

void resize_window(int width, int height);

/* The widget on screen that has an id in its template. Of several, the one at `index`. */
void *find(const char *id, int index);

/* The first label or entry on screen that has this in its text, or NULL. While there is a dialog,
 * only that is searched. */
GtkWidget *find_text(const char *text);

#define assert_shows(text) WAIT_UNTIL(find_text(text))

/* The colour on screen, as 0xRRGGBB, at a point of a widget; at a point of the world. */
uint32_t color_at(void *widget, double x, double y);
uint32_t color_in_world(double x, double y);

/* Whether one channel of a colour, from 0 for red, stands clearly above the other two. */
bool is_mostly(int channel, uint32_t color);
enum { RED, GREEN, BLUE };

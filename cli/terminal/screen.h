/* Rows of coloured text, of which only those that changed are sent to the terminal. */
#pragma once

#include <carom/draw.h>

typedef enum { DEPTH_NONE, DEPTH_16, DEPTH_256, DEPTH_TRUE } Depth;

#define INK 0xfff2f5ff
#define FAINT_INK 0xff8f99bd

typedef struct {
  int columns, rows;
  Depth depth;
  bool ascii;
  GPtrArray *sent; /* each row as the terminal has it */
  GString *update; /* what is to be sent */

  /* The row being written. */
  GString *line;
  int row, column;
  char pen[24];
} Screen;

/* Finds from the environment what the terminal can show. It has no size until it is reset. */
Screen screen_new(bool ascii);
void screen_clear(Screen *screen);

/* Takes a size, and forgets what is on the terminal. */
void screen_reset(Screen *screen, int columns, int rows);

/* Adds text to the row, as far as there is room. Control characters are written as escapes. */
void screen_write(Screen *screen, CaromColor color, const char *text);

/* How many columns screen_write() would need. */
int screen_width(const Screen *screen, const char *text);

/* Adds a character that takes one column. */
void screen_put(Screen *screen, CaromColor color, gunichar character);

/* Adds spaces up to a column. */
void screen_move(Screen *screen, int column);

/* Ends the row, adds it to the update if it has changed, and begins the next, or the first again.
 */
void screen_end_row(Screen *screen);

/* The latest events that are worth a line, in words. */
#pragma once

#include <carom/carom.h>

enum { FEED_LINES = 4 };

typedef struct {
  char *text;
  int64_t tick;     /* when it last happened */
  uint64_t repeats; /* how often in a row */
  CaromColor color;
} FeedLine;

typedef struct {
  FeedLine lines[FEED_LINES]; /* the latest last; those not yet used have no text */
  int64_t tick;
  int heard; /* in that tick */
} EventFeed;

/* Listens to a world, which the feed must outlast. */
void feed_listen(EventFeed *feed, CaromWorld *world);
void feed_clear(EventFeed *feed);

/* The latest events that are worth a line, in words. */
#pragma once

#include <carom/carom.h>

enum { NEWS_LINES = 4 };

typedef struct {
  char *text;
  int64_t tick;     /* when it last happened */
  uint64_t repeats; /* how often in a row */
  CaromColor color;
} Headline;

typedef struct {
  Headline lines[NEWS_LINES]; /* the latest last; those not yet used have no text */
  int64_t tick;
  int heard; /* in that tick */
} News;

/* Listens to a world, which the news must outlast. */
void news_listen(News *news, CaromWorld *world);
void news_clear(News *news);

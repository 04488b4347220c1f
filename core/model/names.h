/* Strings as small numbers. A world's table extends its scenario's, which it never changes. */
#pragma once

#include <carom/base.h>

typedef struct Names Names;

/* `base` may be NULL. Otherwise it must outlive the table, and gain no more names. */
Names *names_new(const Names *base);
void names_free(Names *names);

/* NULL is 0. */
CaromName names_intern(Names *names, const char *text);

/* 0 if the text has no number yet. */
CaromName names_find(const Names *names, const char *text);

/* NULL for 0 or an unknown number. The string lasts as long as the table. */
const char *names_text(const Names *names, CaromName name);

/* One more than the last number. */
CaromName names_end(const Names *names);

/* About how many bytes it holds, without its base's. */
size_t names_size(const Names *names);

/* Numbers the strings as `source`, which has the same base, does. Old strings stay valid. */
void names_assign(Names *names, const Names *source);

/* What is around a save's contents: its signature, version and size, and its checksum. */
#pragma once

#include "save/stream.h"

/* Raise this with any change to the format, and go on reading the older ones. */
enum { SAVE_VERSION = 1 };

/* Begin and end the writing of a save. */
void envelope_begin(Stream *stream);
void envelope_seal(Stream *stream);

/* A stream that reads the contents of a save, or one with an error that says why not. */
Stream envelope_open(const void *bytes, size_t size);

/* As much of a file as its head says that there is, and a byte more; or NULL, with errno set. */
GBytes *envelope_read_file(const char *path);

/* A type's `parts`, and an object's `parent`. */
#pragma once

#include "scenario/reader.h"

/* Once the types are closed. */
void read_parts(Reader *reader, Value types);

/* An entry's `parent`, if it has one. */
void read_parent(Reader *reader, Value entry, bool scripted, PlacementDetails *more);

/* Warns of what turns so fast that it may pass over something. */
void warn_of_unswept_turns(Reader *reader);

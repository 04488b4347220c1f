/* The slips that people make in YAML, which libyaml misreads or describes in its own terms. */
#pragma once

#include "yaml/node.h"
#include "yaml/report.h"

#include <yaml.h>

static inline Spot spot_of_mark(Source *source, yaml_mark_t mark)
{
  return (Spot){source, (uint32_t)mark.line + 1, (uint32_t)mark.column + 1};
}

/* Reports why a parser failed. */
void hint_syntax(Report *report, Source *source, const yaml_parser_t *parser);

/* Reports a scalar with no quotes whose ends, which are not both ASCII, are surely a slip. */
void hint_scalar(Report *report, const Node *scalar);

/* Whether a key with no value is a slip, as in {x:1} and {x: 1,5}, which it then reports. */
bool hint_lone_key(Report *report, const Node *key);

/* Whether the line holds a colour that YAML takes for a comment, which it then reports. */
bool hint_bare_color(Report *report, Source *source, uint32_t line);

/* Reports a line that was meant for the block of text before it, whose first line is further in. */
void hint_outdented(Report *report, Spot spot);

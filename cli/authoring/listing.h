/* The three forms of `carom plugins`. Each takes what carom_registry_list() returns. */
#pragma once

#include <carom/carom.h>

/* `folders` may be NULL, to leave them out. */
void listing_append_text(GString *out, const GPtrArray *list, GStrv folders);

void listing_append_json(GString *json, const GPtrArray *list, GStrv folders);

/* The usable plugins alone, with no paths: a section for each, and with `whole_page` a title and an
 * index too. */
void listing_append_markdown(GString *out, const GPtrArray *list, bool whole_page);

/* For output that has no place for rejected files: says on standard error that they are left out.
 */
void listing_report_rejected(const GPtrArray *list);

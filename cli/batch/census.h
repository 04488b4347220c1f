/* Finding repeated and missing rows in an early sheet, whose rows have no numbers. */
#pragma once

#include "batch/sheet.h"

typedef struct Census Census;

Census *census_new(void);
void census_free(Census *census);

/* Notes the reader's row. Refuses one whose seed and varied values an earlier row had. */
bool census_add(Census *census, const SheetReader *reader, GError **error);

/* How many rows there would be with every seed and value that was seen. */
double census_expected(const Census *census);

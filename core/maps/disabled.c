/* Stands in for the readers in a build without their libraries. */
#include "maps/open.h"
#include "maps/syntax/parse.h"

Node *syntax_parse(Trees *trees, Source *source, const char *noun)
{
  report_error(trees->yaml->report, (Spot){source},
               "this build of Carom cannot read a %s from a file; write it as 'rows', or build "
               "Carom with -Dmaps=enabled, which needs expat, json-c, zlib and zstd",
               noun);
  return NULL;
}

const Level *level_open(MapFiles *files G_GNUC_UNUSED, Value root G_GNUC_UNUSED,
                        Value name G_GNUC_UNUSED)
{
  return NULL;
}

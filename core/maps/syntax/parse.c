#include "maps/syntax/parse.h"

#include "maps/syntax/json.h"
#include "maps/syntax/xml.h"

/* Other tools than Tiled write this, and expat reads it. */
static bool declares_latin_1(const Source *source)
{
  g_autofree char *start = g_ascii_strdown(source->text, (gssize)MIN(source->length, 80));

  return g_str_has_prefix(start, "<?xml") && strstr(start, "iso-8859-1");
}

Node *syntax_parse(Trees *trees, Source *source, const char *noun)
{
  Report *report = trees->yaml->report;
  size_t offset = 0;
  const char *fault = source_decode(source, &offset);

  if (fault && !declares_latin_1(source)) {
    report_error(report, source_spot(source, offset), "%s", fault);
    return NULL;
  }
  for (offset = 0; offset < source->length; offset++) {
    if (source->text[offset] == '<')
      return xml_parse(trees, source);
    if (source->text[offset] == '{')
      return json_parse(trees, source);
    if (!g_ascii_isspace(source->text[offset]))
      break;
  }
  report_error(report, (Spot){source}, "this is not a %s from Tiled or LDtk: it is %s", noun,
               offset == source->length ? "empty" : "neither XML nor JSON");
  return NULL;
}

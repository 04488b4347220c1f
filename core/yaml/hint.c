#include "yaml/hint.h"

enum { LINES_SEARCHED = 10 };

#define NO_BREAK_SPACE "\u00a0"
#define NO_BREAK_ADVICE "there is a no-break space here; use plain spaces"

static Spot spot_within(Source *source, const char *at)
{
  return source_spot(source, (size_t)(at - source->text));
}

bool hint_bare_color(Report *report, Source *source, uint32_t line)
{
  size_t length = 0;
  const char *text = source_line(source, line, &length);
  const char *hash = text ? memchr(text, '#', length) : NULL;

  if (!hash)
    return false;

  const char *before = hash, *end = hash + 1;

  while (before > text && before[-1] == ' ')
    before--;
  while (end < text + length && g_ascii_isxdigit(*end))
    end++;
  if (before == text || before[-1] != ':' || end - hash <= 3)
    return false;
  report_error(report, spot_within(source, hash),
               "# starts a comment in YAML, so put the colour in quotes: \"%.*s\"",
               (int)(end - hash), hash);
  return true;
}

static bool hint_tab(Report *report, Source *source, Spot failure)
{
  size_t length = 0;
  const char *text = source_line(source, failure.line, &length);

  for (size_t i = 0; text && i < length && strchr(" \t-", text[i]); i++) {
    if (text[i] == '\t') {
      report_error(report, spot_within(source, text + i),
                   "YAML does not allow a tab here; indent with spaces");
      return true;
    }
  }
  return false;
}

/* What comes with text that was pasted from a web page, a chat or another language. */
static bool hint_stray(Report *report, Source *source, uint32_t line)
{
  static const struct {
    const char *text;
    bool starts_line;
    const char *advice;
  } strays[] = {
      {"```", true, "this is a Markdown fence; remove the line"},
      {"//", true, "a comment starts with #, not with //"},
      {"/*", true, "a comment starts with #, not with /*"},
      {NO_BREAK_SPACE, false, NO_BREAK_ADVICE},
  };
  size_t length = 0, indent = 0;
  const char *text = source_line(source, line, &length);

  while (text && indent < length && text[indent] == ' ')
    indent++;
  for (size_t i = 0; text && i < G_N_ELEMENTS(strays); i++) {
    const char *found = g_strstr_len(text, (gssize)length, strays[i].text);

    if (found && (!strays[i].starts_line || found == text + indent))
      return !report_error(report, spot_within(source, found), "%s", strays[i].advice);
  }
  return false;
}

void hint_outdented(Report *report, Spot spot)
{
  report_error(report, spot,
               "this line is indented less than the first after |, so YAML leaves it out of that "
               "text; if these are a map's rows, begin the first with '.' in place of a space");
}

static bool hint_block(Report *report, Source *source, uint32_t failure)
{
  size_t indent = source_indent(source, failure), length = 0;
  uint32_t line = failure - 1;

  while (line > 0 && failure - line < LINES_SEARCHED && source_indent(source, line) >= indent)
    line--;

  const char *text = source_line(source, line, &length);

  if (!text || length == 0 || text[length - 1] != '|' || indent == SIZE_MAX ||
      source_indent(source, line) >= indent || source_indent(source, line + 1) <= indent)
    return false;

  /* With a colon, it is more likely a key that is out of line. */
  text = source_line(source, failure, &length);
  if (!text || memchr(text, ':', length))
    return false;
  hint_outdented(report, (Spot){source, failure, (uint32_t)indent + 1});
  return true;
}

static const char *advice_for(const char *problem)
{
  static const struct {
    const char *problem, *advice;
  } known[] = {
      {"expected ',' or '}'", "a comma or the closing } is missing"},
      {"expected ',' or ']'", "a comma or the closing ] is missing"},
      {"expected key", "this line is not indented like the keys before it, or has text left over"},
      {"expected '-'", "this line is not indented like the entries before it"},
      {"expected ':'", "a key needs a colon and then a space"},
      {"unexpected ':'", "put a space after the colon"},
      {"mapping values are not", "check the indentation, and put text that holds ': ' in quotes"},
      {"sequence entries are not", "start the list on a line of its own"},
      {"cannot start any token", "put text that starts with this character in quotes"},
      {"unexpected end of stream", "the closing quote is missing"},
      {"unknown escape", "write \\\\ for a backslash, or use single quotes"},
      {"expected node content", "a value or a closing bracket is missing"},
      {"expected <document start>", "there is text after the end of the scenario"},
      {"incompatible YAML", "remove this line, which Carom does not need"},
      {"alphabetic or numeric", "an anchor's name takes only ASCII letters, digits, - and _"},
  };

  for (size_t i = 0; i < G_N_ELEMENTS(known); i++)
    if (strstr(problem, known[i].problem))
      return known[i].advice;
  return "this is not valid YAML";
}

void hint_syntax(Report *report, Source *source, const yaml_parser_t *parser)
{
  const char *problem = parser->problem ? parser->problem : "out of memory";

  /* For these libyaml gives an offset, and no mark. */
  if (parser->error == YAML_READER_ERROR) {
    report_error(report, source_spot(source, parser->problem_offset), "%s", problem);
    return;
  }

  Spot spot = spot_of_mark(source, parser->problem_mark);
  Spot start = parser->context ? spot_of_mark(source, parser->context_mark) : spot;
  bool in_brackets = parser->context && strstr(parser->context, "flow");
  size_t length = 0;

  /* Such a colour swallows the closing bracket, which is missed only on a later line. */
  for (uint32_t back = MIN(spot.line - 1, LINES_SEARCHED) + 1; in_brackets && back-- > 0;)
    if (hint_bare_color(report, source, spot.line - back))
      return;
  if (!in_brackets && hint_tab(report, source, spot))
    return;
  if (!in_brackets &&
      (hint_block(report, source, spot.line) || hint_block(report, source, start.line)))
    return;
  if (hint_stray(report, source, spot.line) || hint_stray(report, source, spot.line - 1))
    return;
  if (strstr(problem, "expected ':'") || !source_line(source, spot.line, &length) || length == 0)
    spot = start;

  g_autofree char *since = NULL;

  if (in_brackets && start.line != spot.line)
    since = g_strdup_printf(" in what starts on line %u", start.line);
  report_error(report, spot, "%s%s (%s)", advice_for(problem), since ? since : "", problem);
}

void hint_scalar(Report *report, const Node *scalar)
{
  static const char *const curly[] = {"\u201c", "\u201d", "\u2018", "\u2019", "\u201e"};

  for (size_t i = 0; i < G_N_ELEMENTS(curly); i++)
    if (g_str_has_prefix(scalar->text, curly[i]))
      report_error(report, scalar->spot, "curly quotes are not quotes in YAML; use \" or '");
  if (g_str_has_prefix(scalar->text, NO_BREAK_SPACE) ||
      g_str_has_suffix(scalar->text, NO_BREAK_SPACE))
    report_error(report, scalar->spot, NO_BREAK_ADVICE);
}

/* Whether a round bracket is open on a spot's line, before it. */
static bool is_in_brackets(Spot spot)
{
  size_t length = 0;
  const char *line = source_line(spot.source, spot.line, &length), *at = line;
  int open = 0;

  for (uint32_t column = 1; line && at < line + length && column < spot.column; column++) {
    open += (*at == '(') - (*at == ')');
    at = g_utf8_next_char(at);
  }
  return open > 0;
}

bool hint_lone_key(Report *report, const Node *key)
{
  const char *colon = strchr(key->text, ':');
  bool is_digits = strspn(key->text, "0123456789") == key->count;

  if (key->quoted || key->count == 0)
    return false;
  if (colon && g_str_has_prefix(colon + 1, NO_BREAK_SPACE))
    report_error(report, key->spot, NO_BREAK_ADVICE);
  else if (colon)
    report_error(report, key->spot, "a space is missing after the colon; write '%.*s: %s'",
                 (int)(colon - key->text), key->text, colon + 1);
  else if ((is_digits || (key->count > 1 && strchr(key->text, ')'))) && is_in_brackets(key->spot))
    report_error(report, key->spot,
                 "the comma before '%s' starts a new key; put the formula in quotes", key->text);
  else if (is_digits)
    report_error(report, key->spot,
                 "the comma before '%s' starts a new key; write decimals with a point, as in 1.5, "
                 "and thousands with no comma",
                 key->text);
  else
    return false;
  return true;
}

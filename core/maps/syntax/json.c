/* json-c keeps no places and has no limit on size, so a survey of the text comes first. It counts
 * the values, notes where each member is, and takes out the long lists. json-c reads the rest. */
#include "maps/syntax/json.h"

#include "maps/syntax/json-bulk.h"

#include <json-c/json.h>

/* A list that was taken out. In its place json-c gets a string of a NUL and the cut's number. */
typedef struct {
  size_t start, end;
  Node *node;
} Cut;

typedef struct {
  Trees *trees;
  Source *source;
  Spot spot; /* of the byte at `counted` */
  size_t counted;
  size_t surveyed;     /* how much of the text json-c may read */
  ARRAY(Spot) members; /* of each one's value, in order */
  size_t next_member;
  ARRAY(Cut) cuts;
  ARRAY(Node *) stack;
} Parser;

/* ---- The survey ------------------------------------------------------------------------------ */

static Spot advance(Parser *parser, const char *to)
{
  const char *at = parser->source->text + parser->counted;

  for (const char *line; (line = memchr(at, '\n', (size_t)(to - at))); at = line + 1)
    parser->spot = (Spot){parser->source, parser->spot.line + 1, 1};
  for (; at < to; at++)
    parser->spot.column += (*at & 0xc0) != 0x80;
  parser->counted = (size_t)(to - parser->source->text);
  return parser->spot;
}

static const char *find_closing_quote(const char *at, const char *end)
{
  while (at < end && *at != '"')
    at += *at == '\\' && at + 1 < end ? 2 : 1;
  return at;
}

/* From the opening quote of a string, returns where the survey goes on. */
static const char *survey_string(Parser *parser, const char *quote, const char *end)
{
  const char *text = parser->source->text, *closing = find_closing_quote(quote + 1, end);
  const char *after = closing < end ? scan_spaces(closing + 1, end) : end;

  /* Text with this many members and no commas is no JSON, as json-c will say. */
  if (after == end || *after != ':' || parser->members.count > MAX_MAP_VALUES)
    return after;

  const char *value = scan_spaces(after + 1, end);
  Spot spot = advance(parser, value);
  Numbers numbers = {0};
  const char *list_end =
      json_scan_bulk(quote + 1, (size_t)(closing - quote - 1), value, end, &numbers);

  array_push(&parser->members, spot);
  if (list_end)
    array_push(&parser->cuts, (Cut){(size_t)(value - text), (size_t)(list_end - text),
                                    trees_pack(parser->trees, spot, &numbers)});
  array_clear(&numbers);
  return list_end ? list_end : after;
}

static bool survey(Parser *parser)
{
  const char *at = parser->source->text, *end = at + parser->source->length;

  while (at < end) {
    char mark = *at;

    /* json-c would take these for a comment or a text, in which the survey would lose count. */
    if (mark == '/' || mark == '\'')
      break;
    at = mark == '"' ? survey_string(parser, at, end) : at + 1;
    if ((mark == ',' || mark == '[' || mark == '{') &&
        !trees_count_nodes(parser->trees, advance(parser, at), mark == '{', 1))
      return false;
  }
  parser->surveyed = (size_t)(at - parser->source->text);
  return true;
}

/* ---- Parsing --------------------------------------------------------------------------------- */

static void report_syntax(const Parser *parser, enum json_tokener_error code, size_t offset)
{
  Report *report = parser->trees->yaml->report;
  Spot spot = source_spot(parser->source, offset);

  if (code == json_tokener_continue && offset < parser->source->length)
    code = json_tokener_error_parse_unexpected;
  if (code == json_tokener_continue)
    report_error(report, spot, "the file is truncated: it ends inside a list, an object or a text");
  else if (code == json_tokener_error_depth)
    report_error(report, spot, "lists and objects are nested past the limit of %d deep",
                 MAX_MAP_DEPTH);
  else
    report_error(report, spot, "this is not valid JSON: %s",
                 code == json_tokener_success ? "more follows its end"
                                              : json_tokener_error_desc(code));
}

static json_object *parse_around_cuts(const Parser *parser)
{
  const Source *source = parser->source;
  json_tokener *tokener = json_tokener_new_ex(MAX_MAP_DEPTH + 1);
  enum json_tokener_error code = json_tokener_continue;
  json_object *root = NULL;
  size_t at = 0;

  for (size_t i = 0; i <= parser->cuts.count && code == json_tokener_continue; i++) {
    const Cut *cut = i < parser->cuts.count ? &parser->cuts.items[i] : NULL;
    char stand_in[32];

    root = json_tokener_parse_ex(tokener, source->text + at,
                                 (int)((cut ? cut->start : parser->surveyed) - at));
    code = json_tokener_get_error(tokener);
    at += json_tokener_get_parse_end(tokener);
    if (cut && code == json_tokener_continue) {
      root = json_tokener_parse_ex(tokener, stand_in,
                                   g_snprintf(stand_in, sizeof stand_in, "\"\\u0000%zu\"", i));
      code = json_tokener_get_error(tokener);
      at = cut->end;
    }
  }
  json_tokener_free(tokener);

  const char *end = source->text + source->length;

  if (root && scan_spaces(source->text + at, end) == end)
    return root;
  report_syntax(parser, code, at);
  json_object_put(root);
  return NULL;
}

/* ---- Nodes ----------------------------------------------------------------------------------- */

static Node *convert_scalar(const Parser *parser, json_object *value, Spot spot)
{
  const char *text = value ? json_object_get_string(value) : "null";
  bool is_string = json_object_is_type(value, json_type_string);

  if (is_string && !*text && json_object_get_string_len(value) > 1) {
    uint64_t cut = g_ascii_strtoull(text + 1, NULL, 10);

    if (cut < parser->cuts.count)
      return parser->cuts.items[cut].node;
  }

  Node *node = node_new_scalar(&parser->trees->yaml->pool, spot, text, strlen(text));

  node->quoted = is_string;
  return node;
}

/* json-c keeps members in their order, which is that of the survey. */
static Spot next_spot(const Parser *parser, Spot otherwise)
{
  return parser->next_member < parser->members.count ? parser->members.items[parser->next_member]
                                                     : otherwise;
}

static Node *convert(Parser *parser, json_object *value, Spot spot)
{
  NodePool *pool = &parser->trees->yaml->pool;
  bool is_list = json_object_is_type(value, json_type_array);
  size_t first = parser->stack.count;

  if (is_list) {
    for (size_t i = 0; i < json_object_array_length(value); i++) {
      json_object *item = json_object_array_get_idx(value, i);
      bool has_members = json_object_is_type(item, json_type_object);
      Node *node = convert(parser, item, has_members ? next_spot(parser, spot) : spot);

      array_push(&parser->stack, node);
    }
  } else if (json_object_is_type(value, json_type_object)) {
    json_object_iter member;

    json_object_object_foreachC(value, member)
    {
      Spot place = next_spot(parser, spot);

      parser->next_member++;
      if (!member.val)
        continue;

      Node *node = convert(parser, member.val, place);

      array_push(&parser->stack, node_new_scalar(pool, place, member.key, strlen(member.key)));
      array_push(&parser->stack, node);
    }
  } else {
    return convert_scalar(parser, value, spot);
  }

  size_t count = parser->stack.count - first;

  parser->stack.count = first;
  return node_new_parent(pool, spot, is_list ? NODE_LIST : NODE_MAP,
                         count > 0 ? parser->stack.items + first : NULL, count);
}

Node *json_parse(Trees *trees, Source *source)
{
  Parser parser = {trees, source, {source, 1, 1}};
  json_object *root = survey(&parser) ? parse_around_cuts(&parser) : NULL;
  Node *tree = root ? convert(&parser, root, (Spot){source, 1, 1}) : NULL;

  json_object_put(root);
  array_clear(&parser.members);
  array_clear(&parser.cuts);
  array_clear(&parser.stack);
  return tree;
}

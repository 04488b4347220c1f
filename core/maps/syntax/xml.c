#include "maps/syntax/xml.h"

#include "maps/syntax/xml-bulk.h"
#include "maps/syntax/xml-elements.h"

#include <expat.h>

/* expat copies what it is given, and scans a token again for each piece that it spans. */
enum { PIECE = 1 << 24 };

static const Element root_element = {NULL, "", AS_MAP};

typedef ARRAY(Node *) Nodes;

typedef struct {
  const char *key;
  Node *node; /* NULL once it is in its list */
} Item;

/* An element that is open. */
typedef struct {
  const Element *element;
  const char *name;
  Spot spot;
  size_t first_pair, first_item;
  bool holds_cells;
} Frame;

typedef struct {
  Trees *trees;
  NodePool *pool;
  Source *source;
  XML_Parser parser;
  bool failed;
  ARRAY(Frame) frames;
  size_t ignored; /* how many open elements have no frame */
  Nodes pairs, list;
  ARRAY(Item) items;
  GString *text; /* of the innermost <data> or <chunk> */
  Numbers cells;
  size_t fed, cells_start; /* in the bytes that expat has had: all, and up to the latest cells */
  uint32_t skipped_lines;  /* that it has not had */
  Node *root;
} Builder;

static Spot here(const Builder *builder)
{
  return (Spot){builder->source,
                (uint32_t)XML_GetCurrentLineNumber(builder->parser) + builder->skipped_lines,
                (uint32_t)XML_GetCurrentColumnNumber(builder->parser) + 1};
}

static void stop(Builder *builder)
{
  builder->failed = true;
  XML_StopParser(builder->parser, XML_FALSE);
}

static Node *scalar(Builder *builder, Spot spot, const char *text)
{
  return node_new_scalar(builder->pool, spot, text, strlen(text));
}

static void put(Builder *builder, const char *key, Node *value)
{
  array_push(&builder->pairs, scalar(builder, value->spot, key));
  array_push(&builder->pairs, value);
}

/* ---- Opening --------------------------------------------------------------------------------- */

static void add_cell(Builder *builder, const char **attributes)
{
  const char *gid = "0", *end = NULL;
  uint32_t cell = 0;

  for (; *attributes; attributes += 2)
    if (g_str_equal(*attributes, "gid"))
      gid = attributes[1];
  end = gid + strlen(gid);
  if (scan_cell(gid, end, &cell) != end) {
    report_error(builder->trees->yaml->report, here(builder), "'%s' is not a tile id", gid);
    stop(builder);
  }
  array_push(&builder->cells, cell);
}

static void open_frame(Builder *builder, const Element *element, const char *name,
                       const char **attributes)
{
  Frame frame = {element,
                 element->name,
                 here(builder),
                 builder->pairs.count,
                 builder->items.count,
                 g_str_equal(name, "data") || g_str_equal(name, "chunk")};

  if (!trees_count_nodes(builder->trees, frame.spot, 1,
                         (uint64_t)XML_GetSpecifiedAttributeCount(builder->parser) / 2)) {
    stop(builder);
    return;
  }
  if (element == &root_element || element->type) {
    Node *type = scalar(builder, frame.spot, element->type ? element->type : name);

    put(builder, "type", type);
    frame.name = element->type ? frame.name : type->text;
  }
  for (; *attributes; attributes += 2) {
    g_autofree char *prefixed =
        element->role == AS_MERGED ? g_strconcat(element->key, *attributes, NULL) : NULL;

    put(builder, prefixed ? prefixed : *attributes, scalar(builder, frame.spot, attributes[1]));
  }
  if (frame.holds_cells)
    builder->cells_start = (size_t)(XML_GetCurrentByteIndex(builder->parser) +
                                    XML_GetCurrentByteCount(builder->parser));
  array_push(&builder->frames, frame);
}

static const Frame *innermost(const Builder *builder)
{
  return &builder->frames.items[builder->frames.count - 1];
}

static void start_element(void *data, const char *name, const char **attributes)
{
  Builder *builder = data;

  if (builder->failed)
    return;
  if (builder->frames.count + builder->ignored >= MAX_MAP_DEPTH) {
    report_error(builder->trees->yaml->report, here(builder),
                 "elements are nested past the limit of %d deep", MAX_MAP_DEPTH);
    stop(builder);
    return;
  }

  const Element *element = builder->ignored > 0 ? NULL
                           : builder->frames.count == 0
                               ? &root_element
                               : xml_find_element(innermost(builder)->name, name);

  if (element && element->role != AS_CELL) {
    open_frame(builder, element, name, attributes);
    return;
  }
  if (element)
    add_cell(builder, attributes);
  builder->ignored++;
}

static void add_text(void *data, const char *text, int length)
{
  Builder *builder = data;

  if (!builder->failed && builder->ignored == 0 && builder->cells.count == 0 &&
      innermost(builder)->holds_cells)
    g_string_append_len(builder->text, text, length);
}

/* ---- Closing --------------------------------------------------------------------------------- */

static void close_cells(Builder *builder, Spot spot)
{
  GString *text = builder->text;

  put(builder, "data",
      builder->cells.count > 0 ? trees_pack(builder->trees, spot, &builder->cells)
                               : node_new_scalar(builder->pool, spot, text->str, text->len));
  g_string_truncate(text, 0);
}

static void close_lists(Builder *builder, size_t first)
{
  Item *items = builder->items.items;

  for (size_t i = first; i < builder->items.count; i++) {
    if (!items[i].node)
      continue;

    Spot spot = items[i].node->spot;

    builder->list.count = 0;
    for (size_t k = i; k < builder->items.count; k++)
      if (items[k].node && g_str_equal(items[k].key, items[i].key))
        array_push(&builder->list, g_steal_pointer(&items[k].node));
    put(builder, items[i].key,
        node_new_parent(builder->pool, spot, NODE_LIST, builder->list.items, builder->list.count));
  }
  builder->items.count = first;
}

static void end_element(void *data, const char *name G_GNUC_UNUSED)
{
  Builder *builder = data;

  if (builder->failed)
    return;
  if (builder->ignored > 0) {
    builder->ignored--;
    return;
  }

  Frame frame = builder->frames.items[--builder->frames.count];

  if (frame.holds_cells)
    close_cells(builder, frame.spot);
  if (frame.element->role == AS_MERGED)
    return;
  close_lists(builder, frame.first_item);

  Node *map =
      node_new_parent(builder->pool, frame.spot, NODE_MAP, builder->pairs.items + frame.first_pair,
                      builder->pairs.count - frame.first_pair);

  builder->pairs.count = frame.first_pair;
  if (builder->frames.count == 0)
    builder->root = map;
  else if (frame.element->role == AS_ITEM)
    array_push(&builder->items, (Item){frame.element->key, map});
  else
    put(builder, frame.element->key, map);
}

/* ---- The document ---------------------------------------------------------------------------- */

/* Old maps name a DTD, which expat never opens. Entities could only be declared in the file. */
static void start_doctype(void *data, const char *name G_GNUC_UNUSED,
                          const char *system_id G_GNUC_UNUSED, const char *public_id G_GNUC_UNUSED,
                          int has_declarations)
{
  Builder *builder = data;

  if (has_declarations) {
    report_error(builder->trees->yaml->report, here(builder),
                 "a map may not declare XML entities; take out the <!DOCTYPE>");
    stop(builder);
  }
}

static void report_syntax(const Builder *builder)
{
  enum XML_Error code = XML_GetErrorCode(builder->parser);
  bool cut = code == XML_ERROR_NO_ELEMENTS || code == XML_ERROR_UNCLOSED_TOKEN;

  if (cut && builder->frames.count > 0)
    report_error(builder->trees->yaml->report, here(builder),
                 "the file is truncated: it ends inside the <%s> of line %u",
                 innermost(builder)->name, innermost(builder)->spot.line);
  else
    report_error(builder->trees->yaml->report, here(builder), "this is not valid XML: %s",
                 XML_ErrorString(code));
}

static bool feed(Builder *builder, const char *at, const char *end)
{
  for (size_t size; (size = MIN((size_t)(end - at), PIECE)) > 0; at += size) {
    builder->fed += size;
    if (XML_Parse(builder->parser, at, (int)size, XML_FALSE) != XML_STATUS_OK)
      return false;
  }
  return true;
}

/* A plain <data> holds an element for each cell, and expat is given what lies around those. */
static bool feed_document(Builder *builder)
{
  static const char tag[] = "<data>";
  const char *at = builder->source->text, *end = at + builder->source->length;

  for (const char *found; (found = memmem(at, (size_t)(end - at), tag, strlen(tag)));) {
    const char *inside = found + strlen(tag);

    if (!feed(builder, at, inside))
      return false;
    at = inside;
    if (builder->cells_start != builder->fed)
      break;
    at = xml_scan_bulk(inside, end, &builder->cells);
    for (; (inside = memchr(inside, '\n', (size_t)(at - inside))); inside++)
      builder->skipped_lines++;
  }
  return feed(builder, at, end) && XML_Parse(builder->parser, "", 0, XML_TRUE) == XML_STATUS_OK;
}

Node *xml_parse(Trees *trees, Source *source)
{
  Builder builder = {trees, &trees->yaml->pool, source,
                     XML_ParserCreate(source->rewritten ? "UTF-8" : NULL),
                     .text = g_string_new(NULL)};

  XML_SetUserData(builder.parser, &builder);
  XML_SetElementHandler(builder.parser, start_element, end_element);
  XML_SetCharacterDataHandler(builder.parser, add_text);
  XML_SetStartDoctypeDeclHandler(builder.parser, start_doctype);

  bool sound = feed_document(&builder);

  if (!sound && !builder.failed)
    report_syntax(&builder);
  XML_ParserFree(builder.parser);
  g_string_free(builder.text, TRUE);
  array_clear(&builder.frames);
  array_clear(&builder.pairs);
  array_clear(&builder.list);
  array_clear(&builder.items);
  array_clear(&builder.cells);
  return sound ? builder.root : NULL;
}

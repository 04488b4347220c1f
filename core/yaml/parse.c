/* libyaml's event parser leaves to its caller the depth, repeated keys, aliases and `<<`. */
#include "yaml/parse.h"

#include "yaml/hint.h"

enum {
  FEW_KEYS = 16,        /* up to here, comparing every pair of keys beats hashing them */
  BYTES_PER_NODE = 256, /* long text weighs as many nodes, or aliases of it would be free */
};

typedef struct {
  Node *node; /* NULL while it is being read */
  uint64_t weight;
  uint32_t height;
} Anchor;

typedef struct {
  YamlParser *yaml;
  Source *source;
  const char *const *packed;
  yaml_parser_t parser;
  yaml_event_t event;
  GHashTable *anchors;
  size_t anchors_made;
  uint64_t weight;  /* of all nodes so far, with aliases expanded */
  uint32_t deepest; /* likewise, within the node being read */
  ARRAY(Node *) stack;
  Bytes scratch;
} Composer;

static Node *compose(Composer *composer, uint32_t depth, bool pack_items);

void parser_clear(YamlParser *yaml)
{
  for (size_t i = 0; i < yaml->sources.count; i++)
    source_free(yaml->sources.items[i]);
  array_clear(&yaml->sources);
  g_clear_pointer(&yaml->directories, g_hash_table_unref);
  pool_clear(&yaml->pool);
}

Source *parser_add(YamlParser *yaml, Source *source)
{
  source->order = (uint32_t)yaml->sources.count;
  array_push(&yaml->sources, source);
  return source;
}

static Spot here(const Composer *composer)
{
  return spot_of_mark(composer->source, composer->event.start_mark);
}

static bool advance(Composer *composer)
{
  yaml_event_delete(&composer->event);
  if (yaml_parser_parse(&composer->parser, &composer->event))
    return true;
  hint_syntax(composer->yaml->report, composer->source, &composer->parser);
  return false;
}

static bool reach_depth(Composer *composer, uint32_t depth)
{
  composer->deepest = MAX(composer->deepest, depth);
  return depth <= MAX_DEPTH ||
         report_error(composer->yaml->report, here(composer),
                      "this is nested past the limit of %d levels", MAX_DEPTH);
}

/* ---- Maps ------------------------------------------------------------------------------------ */

/* The pairs that a map has so far, which end at the top of the stack. */
typedef struct {
  size_t base;
  GHashTable *index; /* once there are many */
} Pairs;

static const Node *find_key(const Composer *composer, Pairs *pairs, const Node *key)
{
  Node *const *items = composer->stack.items;
  size_t end = composer->stack.count;

  if (end - pairs->base > (size_t)2 * FEW_KEYS) {
    if (!pairs->index)
      pairs->index = g_hash_table_new(g_str_hash, g_str_equal);
    for (size_t i = pairs->base + (size_t)2 * g_hash_table_size(pairs->index); i < end; i += 2)
      g_hash_table_insert(pairs->index, (char *)items[i]->text, items[i]);
    return g_hash_table_lookup(pairs->index, key->text);
  }
  for (size_t i = pairs->base; i < end; i += 2)
    if (items[i]->count == key->count && strcmp(items[i]->text, key->text) == 0)
      return items[i];
  return NULL;
}

static void push_pair(Composer *composer, Node *key, Node *value)
{
  array_push(&composer->stack, key);
  array_push(&composer->stack, value);
}

/* A map's own keys win over merged ones, and an earlier merged map over a later. */
static void merge(Composer *composer, Pairs *pairs, Node *merged)
{
  bool several = merged->kind == NODE_LIST;

  for (size_t i = 0; i < (several ? merged->count : 1); i++) {
    const Node *map = several ? merged->items[i] : merged;

    if (map->kind != NODE_MAP) {
      report_error(composer->yaml->report, map->spot,
                   "'<<' takes a map or a list of maps, as in <<: *name");
      continue;
    }
    for (size_t k = 0; k < map->count; k++) {
      Node *key = node_key(map, k), *value = node_value(map, k);

      if (map->shared || merged->shared)
        key->shared = value->shared = true;
      if (!find_key(composer, pairs, key))
        push_pair(composer, key, value);
    }
  }
}

static void add_pair(Composer *composer, Pairs *pairs, Node *key, Node *value)
{
  Report *report = composer->yaml->report;
  const Node *earlier = find_key(composer, pairs, key);

  if (earlier)
    report_error(report, key->spot, "the key '%s' is repeated; it was first given on line %u",
                 key->text, earlier->spot.line);
  else if (value->count > 0 || !node_is_word(value, "") || !hint_lone_key(report, key))
    push_pair(composer, key, value);
}

static bool compose_pairs(Composer *composer, Pairs *pairs, uint32_t depth, bool may_pack)
{
  Report *report = composer->yaml->report;
  Node *merged = NULL;

  while (advance(composer)) {
    if (composer->event.type == YAML_MAPPING_END_EVENT) {
      if (merged)
        merge(composer, pairs, merged);
      return true;
    }

    Node *key = compose(composer, depth, false);

    if (!key || !advance(composer))
      return false;
    if (key->kind != NODE_SCALAR)
      return report_error(report, key->spot, "a key must be a word, not a list or a map");

    bool pack = may_pack && g_strv_contains(composer->packed, key->text);
    Node *value = compose(composer, depth, pack);

    if (!value)
      return false;
    if (key->count != 2 || !node_is_word(key, "<<"))
      add_pair(composer, pairs, key, value);
    else if (merged)
      report_error(report, key->spot, "the key '<<' is repeated; write <<: [*first, *second]");
    else
      merged = value;
  }
  return false;
}

/* ---- Nodes ----------------------------------------------------------------------------------- */

static bool compose_items(Composer *composer, uint32_t depth, bool pack)
{
  NodePool *pool = &composer->yaml->pool;

  while (advance(composer)) {
    if (composer->event.type == YAML_SEQUENCE_END_EVENT)
      return true;

    NodePool mark = *pool;
    size_t anchors = composer->anchors_made;
    Node *item = compose(composer, depth, false);

    if (!item)
      return false;
    if (pack && anchors == composer->anchors_made)
      item = node_pack(item, pool, mark, &composer->scratch);
    array_push(&composer->stack, item);
  }
  return false;
}

static Node *compose_parent(Composer *composer, uint32_t depth, bool pack_items)
{
  bool is_map = composer->event.type == YAML_MAPPING_START_EVENT;
  Spot spot = here(composer);
  Pairs pairs = {.base = composer->stack.count};
  bool whole = reach_depth(composer, depth) &&
               (is_map ? compose_pairs(composer, &pairs, depth, depth == 1 && composer->packed)
                       : compose_items(composer, depth, pack_items));
  size_t count = composer->stack.count - pairs.base;

  g_clear_pointer(&pairs.index, g_hash_table_unref);
  composer->stack.count = pairs.base;
  composer->weight++;
  if (!whole)
    return NULL;
  return node_new_parent(&composer->yaml->pool, spot, is_map ? NODE_MAP : NODE_LIST,
                         count ? composer->stack.items + pairs.base : NULL, count);
}

static Node *compose_scalar(Composer *composer, const char *tag)
{
  Report *report = composer->yaml->report;
  const char *text = (const char *)composer->event.data.scalar.value;
  size_t length = composer->event.data.scalar.length;
  bool has_escapes = composer->event.data.scalar.style == YAML_DOUBLE_QUOTED_SCALAR_STYLE;
  Node *node = node_new_scalar(&composer->yaml->pool, here(composer), text, length);

  node->quoted = composer->event.data.scalar.style != YAML_PLAIN_SCALAR_STYLE;
  if (tag)
    node->quoted = g_str_equal(tag, YAML_STR_TAG) || g_str_equal(tag, "!");
  if (has_escapes && strlen(text) != length) {
    report_error(report, node->spot, "text cannot hold the character zero");
    node->count = (uint32_t)strlen(text);
  }
  if (!node->quoted && length > 0 && (text[0] | text[length - 1]) & 0x80)
    hint_scalar(report, node);
  composer->weight += 1 + length / BYTES_PER_NODE;
  return node;
}

static Node *follow_alias(Composer *composer, uint32_t depth)
{
  YamlParser *yaml = composer->yaml;
  const char *name = (const char *)composer->event.data.alias.anchor;
  const Anchor *anchor = g_hash_table_lookup(composer->anchors, name);

  if (!anchor) {
    guint count = 0;
    g_autofree void **names = g_hash_table_get_keys_as_array(composer->anchors, &count);
    g_autofree char *help = report_suggestion(name, (const char *const *)names, count);

    report_error(yaml->report, here(composer), "no anchor &%s comes before this alias%s", name,
                 help);
    return NULL;
  }
  if (!anchor->node) {
    report_error(yaml->report, here(composer), "the alias *%s is inside its own anchor", name);
    return NULL;
  }
  composer->weight += anchor->weight;
  yaml->aliased += anchor->weight;
  if (yaml->aliased > MAX_ALIASED) {
    report_error(yaml->report, here(composer), "aliases add more than the limit of %d nodes",
                 MAX_ALIASED);
    return NULL;
  }
  return reach_depth(composer, depth + anchor->height) ? anchor->node : NULL;
}

static bool is_core_tag(const char *tag)
{
  static const char *const core[] = {"!",           YAML_STR_TAG,   YAML_INT_TAG,
                                     YAML_BOOL_TAG, YAML_FLOAT_TAG, YAML_NULL_TAG,
                                     YAML_SEQ_TAG,  YAML_MAP_TAG,   "tag:yaml.org,2002:merge",
                                     NULL};

  return g_strv_contains(core, tag);
}

static Node *compose_content(Composer *composer, const char *tag, uint32_t depth, bool pack_items)
{
  if (tag && !is_core_tag(tag))
    report_error(composer->yaml->report, here(composer),
                 "unknown YAML tag '%s'; put text that starts with ! in quotes", tag);
  if (composer->event.type == YAML_SCALAR_EVENT)
    return compose_scalar(composer, tag);
  return compose_parent(composer, depth + 1, pack_items);
}

static Node *compose_anchored(Composer *composer, const char *name, const char *tag, uint32_t depth)
{
  Anchor *anchor = pool_alloc(&composer->yaml->pool, sizeof *anchor);
  uint64_t weight = composer->weight;
  uint32_t deepest = composer->deepest;

  anchor->node = NULL;
  g_hash_table_insert(composer->anchors, g_strdup(name), anchor);
  composer->anchors_made++;
  composer->deepest = depth;

  Node *node = compose_content(composer, tag, depth, false);

  *anchor = (Anchor){node, composer->weight - weight, composer->deepest - depth};
  composer->deepest = MAX(composer->deepest, deepest);
  if (node)
    node->shared = true;
  return node;
}

/* The node that starts at the present event, inside `depth` lists and maps. */
static Node *compose(Composer *composer, uint32_t depth, bool pack_items)
{
  const yaml_event_t *event = &composer->event;
  const yaml_char_t *anchor = NULL, *tag = NULL;

  if (report_is_full(composer->yaml->report))
    return NULL;
  switch (event->type) {
  case YAML_ALIAS_EVENT:
    return follow_alias(composer, depth);
  case YAML_SCALAR_EVENT:
    anchor = event->data.scalar.anchor;
    tag = event->data.scalar.tag;
    break;
  case YAML_SEQUENCE_START_EVENT:
    anchor = event->data.sequence_start.anchor;
    tag = event->data.sequence_start.tag;
    break;
  case YAML_MAPPING_START_EVENT:
    anchor = event->data.mapping_start.anchor;
    tag = event->data.mapping_start.tag;
    break;
  default:
    report_error(composer->yaml->report, here(composer), "a value is missing here");
    return NULL;
  }
  if (anchor)
    return compose_anchored(composer, (const char *)anchor, (const char *)tag, depth);
  return compose_content(composer, (const char *)tag, depth, pack_items);
}

/* Empty documents, which a stray --- makes, are passed over. */
static Node *compose_stream(Composer *composer)
{
  Node *root = node_new_scalar(&composer->yaml->pool, (Spot){composer->source, 1, 1}, "", 0);

  while (advance(composer)) {
    if (composer->event.type == YAML_STREAM_END_EVENT)
      return root;
    if (composer->event.type != YAML_DOCUMENT_START_EVENT)
      continue;

    Spot start = here(composer);

    if (!advance(composer))
      return NULL;
    if (composer->event.type == YAML_SCALAR_EVENT && composer->event.data.scalar.length == 0)
      continue;
    if (!node_is_word(root, "")) {
      report_error(composer->yaml->report, start,
                   "a second document starts here, but a file holds one scenario; remove the --- "
                   "or split the file");
      return NULL;
    }
    root = compose(composer, 0, false);
    if (!root)
      return NULL;
  }
  return NULL;
}

Node *parser_read(YamlParser *yaml, Source *source, const char *const *packed)
{
  Composer composer = {.yaml = yaml, .source = source, .packed = packed};
  size_t offset = 0;
  const char *fault = source_decode(source, &offset);

  if (fault || !yaml_parser_initialize(&composer.parser)) {
    report_error(yaml->report, source_spot(source, offset), "%s", fault ? fault : "out of memory");
    return NULL;
  }
  source_mend(source);
  yaml_parser_set_encoding(&composer.parser, YAML_UTF8_ENCODING);

  FILE *file = source_stream(source);

  if (file)
    yaml_parser_set_input_file(&composer.parser, file);
  else
    yaml_parser_set_input_string(&composer.parser, (const yaml_char_t *)source->text,
                                 source->length);
  composer.anchors = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);

  Node *root = compose_stream(&composer);

  array_clear(&composer.scratch);
  g_hash_table_unref(composer.anchors);
  array_clear(&composer.stack);
  yaml_event_delete(&composer.event);
  yaml_parser_delete(&composer.parser);
  if (file)
    (void)fclose(file);
  source_put_away(source);
  return root;
}

Node *parser_read_value(YamlParser *yaml, const char *name, const char *text)
{
  Source *source = parser_add(yaml, source_new(name, text, strlen(text)));

  source->has_lines = false;
  return parser_read(yaml, source, NULL);
}

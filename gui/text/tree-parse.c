/* From text to a tree. */
#include "text/tree.h"

#include <string.h>
#include <yaml.h>

#define BOM "\xef\xbb\xbf"

/* Past what a scenario may have. */
enum { MOST_DEPTH = 100 };

/* libyaml counts lines and characters, so a cursor follows it through the bytes. */
typedef struct {
  size_t offset, line, column;
} Cursor;

typedef struct {
  const char *text;
  yaml_parser_t parser;
  yaml_event_t event;
  Cursor first, cursor;
  GHashTable *anchors;
} Parser;

/* libyaml also breaks lines at NEL, LS and PS. */
static size_t break_length(const char *at)
{
  static const char *const breaks[] = {"\r\n",     "\n",           "\r",
                                       "\xc2\x85", "\xe2\x80\xa8", "\xe2\x80\xa9"};
  for (size_t i = 0; !g_ascii_isprint(*at) && i < G_N_ELEMENTS(breaks); i++)
    if (strncmp(at, breaks[i], strlen(breaks[i])) == 0)
      return strlen(breaks[i]);
  return 0;
}

static size_t offset_of(Parser *self, yaml_mark_t mark)
{
  Cursor *at = &self->cursor;
  if (mark.line < at->line || (mark.line == at->line && mark.column < at->column))
    *at = self->first;
  while (self->text[at->offset] &&
         (at->line < mark.line || (at->line == mark.line && at->column < mark.column))) {
    const char *here = self->text + at->offset;
    size_t gap = break_length(here);
    *at = gap ? (Cursor){at->offset + gap, at->line + 1, 0}
              : (Cursor){(size_t)(g_utf8_next_char(here) - self->text), at->line, at->column + 1};
  }
  return at->offset;
}

size_t skip_blanks(const char *text, size_t at)
{
  while (text[at += strspn(text + at, " \t\r\n")] == '#')
    at += strcspn(text + at, "\r\n");
  return at;
}

static bool advance(Parser *self)
{
  yaml_event_delete(&self->event);
  return yaml_parser_parse(&self->parser, &self->event);
}

static Tree *begin_node(Parser *self, TreeKind kind, const yaml_char_t *anchor,
                        const yaml_char_t *tag)
{
  Tree *node = g_new0(Tree, 1);
  node->kind = kind;
  node->start = node->lead = offset_of(self, self->event.start_mark);
  node->end = offset_of(self, self->event.end_mark);
  for (int properties = (anchor != NULL) + (tag != NULL); properties > 0; properties--) {
    size_t after = node->start + strcspn(self->text + node->start, " \t\r\n");
    node->start = MIN(skip_blanks(self->text, after), node->end);
  }
  node->anchor = g_strdup((const char *)anchor);
  return node;
}

static Tree *read_scalar(Parser *self)
{
  const yaml_event_t *event = &self->event;
  Tree *node = begin_node(self, TREE_SCALAR, event->data.scalar.anchor, event->data.scalar.tag);
  node->text = g_strdup((const char *)event->data.scalar.value);
  if (event->data.scalar.style != YAML_PLAIN_SCALAR_STYLE)
    node->style = self->text[node->start];
  while (node->end > node->start && strchr("\r\n", self->text[node->end - 1]))
    node->end--;
  return node;
}

static Tree *read_alias(Parser *self)
{
  const char *name = (const char *)self->event.data.alias.anchor;
  Tree *target = g_hash_table_lookup(self->anchors, name);
  if (!target)
    return NULL;
  Tree *node = begin_node(self, TREE_ALIAS, NULL, NULL);
  node->text = g_strdup(name);
  node->target = target;
  target->shared = true;
  return node;
}

static Tree *read_node(Parser *self, int depth);

/* Takes a list or a map that has begun. */
static Tree *read_items(Parser *self, Tree *begun, bool is_flow, int depth)
{
  g_autoptr(Tree) node = begun;
  node->items = g_ptr_array_new_with_free_func((GDestroyNotify)tree_free);
  if (is_flow)
    node->style = node->kind == TREE_MAP ? '{' : '[';
  while (depth < MOST_DEPTH && advance(self)) {
    if (self->event.type == YAML_MAPPING_END_EVENT || self->event.type == YAML_SEQUENCE_END_EVENT) {
      if (is_flow)
        node->end = offset_of(self, self->event.end_mark);
      return g_steal_pointer(&node);
    }
    Tree *item = read_node(self, depth + 1);
    if (!item)
      break;
    g_ptr_array_add(node->items, item);
    node->end = item->end;
  }
  return NULL;
}

static Tree *read_content(Parser *self, int depth)
{
  const yaml_event_t *event = &self->event;
  switch (event->type) {
  case YAML_SCALAR_EVENT:
    return read_scalar(self);
  case YAML_ALIAS_EVENT:
    return read_alias(self);
  case YAML_SEQUENCE_START_EVENT:
    return read_items(self,
                      begin_node(self, TREE_LIST, event->data.sequence_start.anchor,
                                 event->data.sequence_start.tag),
                      event->data.sequence_start.style == YAML_FLOW_SEQUENCE_STYLE, depth);
  case YAML_MAPPING_START_EVENT:
    return read_items(
        self,
        begin_node(self, TREE_MAP, event->data.mapping_start.anchor, event->data.mapping_start.tag),
        event->data.mapping_start.style == YAML_FLOW_MAPPING_STYLE, depth);
  default:
    return NULL;
  }
}

static Tree *read_node(Parser *self, int depth)
{
  Tree *node = read_content(self, depth);
  if (node && node->anchor)
    g_hash_table_replace(self->anchors, node->anchor, node);
  return node;
}

/* Empty documents, which a stray --- makes, are passed over. */
static Tree *read_stream(Parser *self)
{
  while (advance(self) && self->event.type != YAML_STREAM_END_EVENT) {
    if (self->event.type != YAML_DOCUMENT_START_EVENT)
      continue;
    g_autoptr(Tree) root = advance(self) ? read_node(self, 0) : NULL;
    if (!root || root->end > root->start)
      return g_steal_pointer(&root);
    g_hash_table_remove_all(self->anchors);
  }
  return NULL;
}

Tree *tree_parse(const char *text)
{
  Cursor first = {g_str_has_prefix(text, BOM) ? strlen(BOM) : 0};
  Parser self = {text, .first = first, .cursor = first};
  if (!g_utf8_validate(text, -1, NULL) || !yaml_parser_initialize(&self.parser))
    return NULL;
  yaml_parser_set_encoding(&self.parser, YAML_UTF8_ENCODING);
  yaml_parser_set_input_string(&self.parser, (const yaml_char_t *)text + first.offset,
                               strlen(text + first.offset));
  self.anchors = g_hash_table_new(g_str_hash, g_str_equal);

  Tree *root = read_stream(&self);
  g_hash_table_unref(self.anchors);
  yaml_event_delete(&self.event);
  yaml_parser_delete(&self.parser);
  return root;
}

void tree_free(Tree *tree)
{
  if (!tree)
    return;
  g_clear_pointer(&tree->items, g_ptr_array_unref);
  g_free(tree->anchor);
  g_free(tree->text);
  g_free(tree);
}

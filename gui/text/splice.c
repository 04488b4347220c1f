#include "text/splice.h"

#include <string.h>

enum { USUAL_INDENT = 2 };

/* ---- Lines ----------------------------------------------------------------------------------- */

static size_t line_start(const Page *page, size_t at)
{
  const char *text = page->text->str;
  size_t first = g_str_has_prefix(text, "\xef\xbb\xbf") ? 3 : 0;
  while (at > first && text[at - 1] != '\n' && text[at - 1] != '\r')
    at--;
  return at;
}

static size_t line_end(const Page *page, size_t at)
{
  return at + strcspn(page->text->str + at, "\r\n");
}

static size_t next_line(const Page *page, size_t at)
{
  at = line_end(page, at);
  at += page->text->str[at] == '\r';
  return at + (page->text->str[at] == '\n');
}

static size_t spaces_after(const Page *page, size_t at)
{
  return at + strspn(page->text->str + at, " \t");
}

static size_t spaces_before(const Page *page, size_t at)
{
  while (at > 0 && strchr(" \t", page->text->str[at - 1]))
    at--;
  return at;
}

static bool begins_line(const Page *page, size_t at)
{
  return spaces_before(page, at) <= line_start(page, at);
}

static bool ends_line(const Page *page, size_t at)
{
  return strchr("#\r\n", page->text->str[spaces_after(page, at)]) != NULL;
}

/* A line break like the file's first, and then what brings the new line out as far as `at`. */
static void append_break(GString *out, const Page *page, size_t at)
{
  const char *text = page->text->str;
  size_t end = line_end(page, 0), length = next_line(page, 0) - end;
  g_string_append_len(out, length ? text + end : "\n", length ? (gssize)length : 1);
  for (size_t i = line_start(page, at); i < at; i++)
    g_string_append_c(out, text[i] == '\t' ? '\t' : ' ');
}

static void put(Page *page, size_t from, size_t to, const char *text)
{
  g_string_erase(page->text, (gssize)from, (gssize)(to - from));
  g_string_insert(page->text, (gssize)from, text);
}

/* Where a child begins: at its key, at its dash, or else at itself. */
static size_t child_start(const Page *page, const Tree *parent, guint index)
{
  if (parent->kind == TREE_MAP)
    return tree_key(parent, index)->lead;
  if (parent->style)
    return tree_item(parent, index)->lead;
  return skip_blanks(page->text->str, index ? tree_item(parent, index - 1)->end : parent->start);
}

/* ---- Values ---------------------------------------------------------------------------------- */

/* What follows a key's colon. In a block, a list of entries gets a line for each. */
static void append_value(GString *out, const Page *page, const Tree *map, const Tree *value)
{
  CaromVec point;
  if (map->style || value->kind != TREE_LIST || tree_count(value) == 0 ||
      tree_point(value, &point) || tree_item(value, 0)->kind == TREE_LIST) {
    g_string_append_c(out, ' ');
    tree_append(out, value, page->json);
    return;
  }
  for (guint i = 0; i < tree_count(value); i++) {
    append_break(out, page, child_start(page, map, 0));
    g_string_append_printf(out, "%*s- ", USUAL_INDENT, "");
    tree_append(out, tree_item(value, i), false);
  }
}

/* The lines of a `|` block stand in the file as they read, after their indentation. */
static bool replace_lines(Page *page, const Tree *block, const char *text)
{
  g_auto(GStrv) old = g_strsplit(block->text, "\n", -1);
  g_auto(GStrv) new = g_strsplit(text, "\n", -1);
  if (g_strv_length(old) != g_strv_length(new))
    return false;
  size_t at = block->start;
  for (size_t i = 0; old[i]; i++) {
    at = line_end(page, next_line(page, at));
    if (!g_str_equal(old[i], new[i]) && at >= strlen(old[i])) {
      put(page, at - strlen(old[i]), at, new[i]);
      at = at - strlen(old[i]) + strlen(new[i]);
    }
  }
  return true;
}

void splice_replace(Page *page, const Tree *parent, guint index, const Tree *value)
{
  const Tree *old = tree_item(parent, index), *key = tree_key(parent, index);
  const char *words = tree_text(value);
  if (old->style == '|' && words && replace_lines(page, old, words))
    return;

  g_autoptr(GString) out = g_string_new(NULL);
  bool is_empty = old->start == old->end;
  size_t from = old->start, to = old->end;
  if (key && (is_empty || (old->items && !old->style))) {
    from = skip_blanks(page->text->str, key->end) + 1;
    append_value(out, page, parent, value);
    if (is_empty && *out->str != ' ')
      from = to = line_end(page, from);
  } else if (old->style == '\'' && words && value->style && !strpbrk(words, "'\n")) {
    g_string_printf(out, "'%s'", words);
  } else {
    tree_append(out, value, page->json);
  }
  put(page, from, MAX(from, to), out->str);
}

/* ---- Adding ---------------------------------------------------------------------------------- */

static void append_child(GString *out, const Page *page, const Tree *parent, const char *key,
                         const Tree *value)
{
  if (!key) {
    g_string_append(out, parent->style ? "" : "- ");
    tree_append(out, value, page->json);
    return;
  }
  (page->json ? carom_append_json_string : append_name)(out, key);
  g_string_append_c(out, ':');
  append_value(out, page, parent, value);
}

void splice_append(Page *page, const Tree *parent, const char *key, const Tree *value)
{
  const char *text = page->text->str;
  guint count = tree_count(parent);
  g_autoptr(GString) out = g_string_new(NULL);
  if (count == 0) {
    append_child(out, page, parent, key, value);
    put(page, parent->start + 1, parent->start + 1, out->str);
    return;
  }

  size_t start = child_start(page, parent, count - 1), end = tree_item(parent, count - 1)->end;
  bool has_comma = parent->style && text[spaces_after(page, end)] == ',';
  bool has_own_line = !parent->style || begins_line(page, start);
  size_t to = has_own_line && ends_line(page, has_comma ? spaces_after(page, end) + 1 : end)
                  ? line_end(page, end)
                  : end;
  if (parent->style && (!has_comma || to == end))
    g_string_append_c(out, ',');
  g_string_append_len(out, text + end, (gssize)(to - end));
  if (has_own_line)
    append_break(out, page, start);
  else
    g_string_append_c(out, ' ');
  append_child(out, page, parent, key, value);
  if (has_comma && to > end)
    g_string_append_c(out, ',');
  put(page, end, to, out->str);
}

void splice_insert(Page *page, const Tree *list, guint index, const Tree *value)
{
  size_t start = child_start(page, list, index), at = start;
  bool has_own_line = !list->style || begins_line(page, start);
  g_autoptr(GString) item = g_string_new(NULL);
  append_child(item, page, list, NULL, value);
  g_string_append(item, list->style ? "," : "");

  g_autoptr(GString) out = g_string_new(NULL);
  size_t earlier = index > 0 ? tree_item(list, index - 1)->end : start;
  if (has_own_line && index > 0 && !(list->style && ends_line(page, earlier))) {
    at = line_end(page, earlier);
    append_break(out, page, start);
    g_string_append(out, item->str);
  } else {
    g_string_append(out, item->str);
    if (has_own_line)
      append_break(out, page, start);
    else
      g_string_append_c(out, ' ');
  }
  put(page, at, at, out->str);
}

/* ---- Removing -------------------------------------------------------------------------------- */

static void remove_from_flow(Page *page, const Tree *parent, guint index)
{
  const char *text = page->text->str;
  size_t from = child_start(page, parent, index), to = tree_item(parent, index)->end;
  size_t comma = skip_blanks(text, to);
  bool has_comma = text[comma] == ',';
  size_t earlier = index > 0 ? skip_blanks(text, tree_item(parent, index - 1)->end) : 0;
  to = has_comma ? comma + 1 : to;

  if (begins_line(page, from) && ends_line(page, to))
    put(page, line_start(page, from), next_line(page, to), "");
  else if (has_comma && !ends_line(page, to))
    put(page, from, spaces_after(page, to), "");
  else if (!has_comma && index > 0 && !memchr(text + earlier, '#', from - earlier))
    put(page, earlier + 1, to, "");
  else
    put(page, begins_line(page, from) ? from : spaces_before(page, from), to, "");
  if (!has_comma && index > 0)
    put(page, earlier, earlier + 1, "");
}

void splice_remove(Page *page, const Tree *parent, guint index)
{
  size_t from = child_start(page, parent, index), to = tree_item(parent, index)->end;
  if (parent->style)
    remove_from_flow(page, parent, index);
  else if (begins_line(page, from))
    put(page, line_start(page, from), next_line(page, to), "");
  else
    put(page, from, index + 1 < tree_count(parent) ? child_start(page, parent, index + 1) : to, "");
}

/* Formulas: compiling them as they are met, and checking their names once all are known. */
#include "scenario/reader.h"

#include "formula/parse.h"

#include <carom/text.h>

/* ---- Places ---------------------------------------------------------------------------------- */

/* A place in a file's text, which can be walked a character at a time. */
typedef struct {
  Spot spot;
  const char *at, *end; /* of its line; NULL past the last */
} Cursor;

static Cursor cursor_on_line(Source *source, uint32_t line)
{
  size_t length = 0;
  const char *text = source_line(source, line, &length);

  return (Cursor){{source, line, 1}, text, text ? text + length : NULL};
}

static void advance(Cursor *cursor)
{
  if (cursor->at >= cursor->end) {
    *cursor = cursor_on_line(cursor->spot.source, cursor->spot.line + 1);
    return;
  }
  cursor->at = g_utf8_next_char(cursor->at);
  cursor->spot.column++;
}

static char peek(const Cursor *cursor)
{
  return cursor->at && cursor->at < cursor->end ? *cursor->at : '\n';
}

/* Goes past a scalar's anchor, tag and block header. */
static Cursor cursor_on_text(Spot spot)
{
  Cursor cursor = cursor_on_line(spot.source, spot.line);

  while (peek(&cursor) != '\n' && cursor.spot.column < spot.column)
    advance(&cursor);
  while (peek(&cursor) == '&' || peek(&cursor) == '!') {
    while (!g_ascii_isspace(peek(&cursor)))
      advance(&cursor);
    while (cursor.at && g_ascii_isspace(peek(&cursor)))
      advance(&cursor);
  }
  if (peek(&cursor) == '>' || peek(&cursor) == '|')
    return cursor_on_line(spot.source, cursor.spot.line + 1);
  return cursor;
}

/* Where a byte of a scalar is in the file. Quotes and folding add characters and change spaces,
 * but leave the rest in order. If an escape gets in the way, it is the scalar's own place. */
static Spot spot_within(const Node *node, uint32_t offset)
{
  Cursor cursor = cursor_on_text(node->spot);

  for (const char *at = node->text; *at && at <= node->text + offset; at = g_utf8_next_char(at)) {
    if (g_ascii_isspace(*at))
      continue;
    for (; peek(&cursor) != *at; advance(&cursor))
      if (!cursor.at || !strchr(" \t\n\"'", peek(&cursor)))
        return node->spot;
    if (at == node->text + offset)
      break;
    advance(&cursor);
  }
  return cursor.spot;
}

G_GNUC_PRINTF(4, 5)
static bool refuse_at(Reader *reader, const Node *node, uint32_t offset, const char *format, ...)
{
  va_list arguments;

  va_start(arguments, format);

  g_autofree char *message = g_strdup_vprintf(format, arguments);

  va_end(arguments);
  if (node->spot.source->has_lines)
    return report_error(&reader->report, spot_within(node, offset), "%s", message);

  /* A setting has no line to show, so the formula stands for one. */
  Source *alone = source_new("", node->text, node->count);
  g_autofree char *shown = carom_printable(message);
  g_autoptr(GString) text = g_string_new(shown);

  source_append_excerpt(source_spot(alone, offset), text);
  source_free(alone);
  return report_verbatim(&reader->report, node->spot, text->str);
}

/* ---- Compiling ------------------------------------------------------------------------------- */

Formula *read_formula(Reader *reader, Value value)
{
  const char *text = NULL;
  FormulaFault fault = {0};

  if (!value_text(value, &text))
    return NULL;

  Formula *formula = formula_parse(reader->model, text, &reader->memos, &fault);

  if (!formula) {
    bool was_cut = !value.node->quoted && !text[fault.offset] && strchr(text, '(');

    refuse_at(reader, value.node, fault.offset, "%s%s", fault.message,
              was_cut ? "; if it has a comma, put it in quotes" : "");
    g_free(fault.message);
    return NULL;
  }
  formula->key = model_text(reader->model, value.key);
  array_push(&reader->formulas, (WrittenFormula){formula, value.node});
  return formula;
}

/* The first term below `term`, or itself, that needs an object which a rule would give. */
static const Term *find_subject(const Formula *formula, const Term *term, unsigned uses)
{
  for (unsigned i = 0; i < term->operand_count; i++) {
    const Term *operand = &formula->terms[term->operands[i]];
    unsigned wanted = op_is_aggregate(term->op) ? uses & USES_OTHER : uses;

    if (operand->uses & wanted)
      return find_subject(formula, operand, wanted);
  }
  return term;
}

const Formula *read_world_formula(Reader *reader, Value value)
{
  const Formula *formula = read_formula(reader, value);
  unsigned uses = formula ? formula_root(formula)->uses & (USES_SELF | USES_OTHER) : 0;

  if (!uses)
    return formula;

  const Term *term = find_subject(formula, formula_root(formula), uses);
  g_autofree char *name = g_strndup(formula->text + term->start, term->end - term->start);

  reader->formulas.count--;
  refuse_at(reader, value.node, term->start,
            "'%s' is about an object, and here there is only the world; write NAME.PROP, "
            "counter.NAME, count(TYPE) or sum(TYPE, PROP)",
            name);
  return NULL;
}

static bool type_has_prop(const Reader *reader, CaromType type, const char *name)
{
  return traits_prop(&reader->model->types.items[type].traits,
                     names_find(reader->model->names, name)) != NULL;
}

bool reads_as_prop(void *data, const char *text)
{
  const Reader *reader = data;

  if (formula_is_plain_name(text))
    return true;
  if (!g_hash_table_contains(reader->props.index, text))
    return false;
  if (!reader->rule || !reader->rule->first)
    return true;

  /* One type's prop `speed` does not hide the speed of the others. */
  SELECTOR_FOREACH (type, reader->rule->first) {
    if (!type_has_prop(reader, type, text))
      return !built_in_find(text) && !g_strv_contains(WORDS("tick", "distance"), text);
  }
  return true;
}

const char *read_param_formula(void *data, Value value, NumberRange range, bool whole,
                               uint32_t *number)
{
  Reader *reader = data;
  Formula *formula = read_formula(reader, value);

  if (!formula)
    return NULL;
  formula->range = range;
  formula->whole = whole;
  *number = reader->earlier_formulas + (uint32_t)array_push(&reader->rule_formulas, formula);
  return formula->text;
}

/* ---- Names ----------------------------------------------------------------------------------- */

static bool is_object_word(Reader *reader, const char *name)
{
  return built_in_find(name) || words_has(reader, CAROM_OWN_PROP, name);
}

/* The hyphen that follows the longest known name at the start of an unknown one, or NULL. */
static const char *likely_minus(Reader *reader, const char *name, CaromRole role)
{
  g_autofree char *stem = g_strdup(name);
  const WordSet *set = role == CAROM_COUNTER ? &reader->counters : &reader->props;

  for (char *dash = strrchr(stem, '-'); dash; dash = strrchr(stem, '-')) {
    *dash = '\0';
    if (g_hash_table_contains(set->index, stem) || built_in_find(stem) ||
        g_strv_contains(WORDS("tick", "distance"), stem))
      return name + (dash - stem);
  }
  return NULL;
}

char *hyphen_help(Reader *reader, const char *name, CaromRole role)
{
  const char *first = strchr(name, '-');

  if (!first)
    return g_strdup("");

  const char *likely = likely_minus(reader, name, role), *minus = likely ? likely : first;

  return g_strdup_printf("; names hold hyphens, so a difference needs spaces: %.*s - %s",
                         (int)(minus - name), name, minus + 1);
}

static char *name_help(Reader *reader, const char *name, CaromRole role)
{
  const WordSet *set = role == CAROM_COUNTER ? &reader->counters : &reader->props;
  g_autoptr(GPtrArray) known = g_ptr_array_copy(set->words, NULL, NULL);

  if (role != CAROM_COUNTER) {
    for (BuiltIn built_in = BUILT_IN_NONE + 1; built_in < BUILT_IN_COUNT; built_in++)
      g_ptr_array_add(known, (char *)built_in_name(built_in));
    g_ptr_array_add(known, (char *)"tick");
    g_ptr_array_add(known, (char *)"distance");
    if (words_has(reader, CAROM_COUNTER, name))
      return g_strdup_printf("; for the counter, write counter.%s", name);
    if (model_selector(reader->model, name))
      return g_strdup_printf("; for how many there are, write count(%s)", name);
  }

  g_autofree char *nearest = report_suggestion(name, (const char *const *)known->pdata, known->len);
  g_autofree char *hyphens = hyphen_help(reader, name, role);

  return g_strconcat(nearest, hyphens, NULL);
}

static bool check_object(Reader *reader, const Node *node, const Term *term)
{
  const Names *names = reader->model->names;
  const char *name = names_text(names, term->route.object), *prop = names_text(names, term->name);

  if (meaning_of(reader, term->route.object).kind == MEANS_OBJECT)
    return true;

  g_autofree char *sides =
      g_strdup_printf("; in a rule, %s is the first side's and other.%s the second's", prop, prop);

  if (model_selector(reader->model, name))
    return refuse_at(reader, node, term->start,
                     "'%s' is a type or a tag, not an object; give the object a 'name', or write "
                     "mean(%s, %s)%s",
                     name, name, prop, sides);

  g_autoptr(GPtrArray) known = g_ptr_array_new();

  for (const char *const *word = WORDS("other", "owner", "parent", "counter"); *word; word++)
    g_ptr_array_add(known, (char *)*word);
  for (CaromName other = 0; other < reader->meanings.count; other++)
    if (reader->meanings.items[other].kind == MEANS_OBJECT)
      g_ptr_array_add(known, (char *)names_text(names, other));

  g_autofree char *help =
      likely_minus(reader, name, CAROM_OWN_PROP)
          ? hyphen_help(reader, name, CAROM_OWN_PROP)
          : report_suggestion(name, (const char *const *)known->pdata, known->len);

  return refuse_at(reader, node, term->start, "unknown object '%s'%s", name, *help ? help : sides);
}

static bool check_term(Reader *reader, const Node *node, const Term *term)
{
  if (term->op != OP_READ && term->op != OP_COUNTER)
    return true;
  if (term->op == OP_READ && term->route.root == FROM_NAMED && !check_object(reader, node, term))
    return false;

  const char *name = names_text(reader->model->names, term->name);
  CaromRole role = term->op == OP_COUNTER ? CAROM_COUNTER : CAROM_OWN_PROP;

  if (role == CAROM_COUNTER ? words_has(reader, role, name) : is_object_word(reader, name))
    return true;

  g_autofree char *help = name_help(reader, name, role);

  if (role == CAROM_COUNTER)
    return refuse_at(reader, node, term->name_at, "no rule names the counter '%s'%s", name, help);
  return refuse_at(reader, node, term->name_at, "unknown name '%s'%s", name,
                   *help ? help : "; give a type that prop under 'props'");
}

void check_formula_names(Reader *reader)
{
  for (size_t i = 0; i < reader->formulas.count && !report_is_full(&reader->report); i++) {
    const WrittenFormula *written = &reader->formulas.items[i];

    for (uint32_t k = 0; k < written->formula->term_count; k++)
      if (!check_term(reader, written->node, &written->formula->terms[k]))
        break;
  }
  reader->formulas.count = 0;
}

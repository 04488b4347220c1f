/* A parser by precedence climbing. Each parse_ function adds its terms to the end, so that its
 * result is the last, or returns false with the fault set. */
#include "formula/parse.h"

#include "formula/token.h"
#include "model/param-bind.h"

enum { MAX_LENGTH = 1 << 16 };

typedef enum { LOOSEST, OR, AND, NOT, COMPARISON, SUM, PRODUCT, SIGN, POWER } Precedence;

typedef struct {
  Model *model;
  const char *text;
  Token token;
  uint32_t taken; /* where the last token ended */
  ARRAY(Term) terms;
  unsigned depth;
  uint32_t *memos;
  FormulaFault *fault;
} Parser;

static bool parse_expression(Parser *parser, Precedence floor);

G_GNUC_PRINTF(3, 4) static bool refuse(Parser *parser, uint32_t offset, const char *format, ...)
{
  va_list arguments;

  va_start(arguments, format);
  *parser->fault = (FormulaFault){offset, g_strdup_vprintf(format, arguments)};
  va_end(arguments);
  return false;
}

static char *text_of(const Parser *parser, Token token)
{
  return g_strndup(parser->text + token.start, token.end - token.start);
}

static bool refuse_token(Parser *parser, const char *expected)
{
  Token token = parser->token;
  const char *advice = token_advice(parser->text, token);
  g_autofree char *found = text_of(parser, token);

  if (token.kind == TOKEN_END)
    return refuse(parser, token.start, "the formula ends where it needs %s", expected);
  if (advice)
    return refuse(parser, token.start, "a formula has no '%s'; write '%s'", found, advice);
  return refuse(parser, token.start, "the formula needs %s here, not '%s'", expected, found);
}

static Token take(Parser *parser)
{
  Token token = parser->token;

  parser->taken = token.end;
  parser->token = token_at(parser->text, token.end);
  return token;
}

static bool sees(const Parser *parser, const char *word)
{
  return token_is(parser->text, parser->token, word);
}

static bool accept(Parser *parser, const char *word)
{
  return sees(parser, word) && take(parser).kind != TOKEN_END;
}

static uint16_t last_term(const Parser *parser)
{
  return (uint16_t)(parser->terms.count - 1);
}

/* Adds a term that ends with the last token. */
static bool add(Parser *parser, Term term)
{
  unsigned below = 0;

  if (parser->terms.count == MAX_TERMS)
    return refuse(parser, term.start, "the formula is past the limit of %d terms", MAX_TERMS);
  for (unsigned i = 0; i < term.operand_count; i++)
    below |= parser->terms.items[term.operands[i]].uses;
  term.uses |= op_is_aggregate(term.op) ? below & ~(unsigned)USES_SELF : below;
  term.end = parser->taken;
  array_push(&parser->terms, term);
  return true;
}

/* ---- Numbers and names ----------------------------------------------------------------------- */

static bool parse_literal(Parser *parser)
{
  Token token = take(parser);
  g_autofree char *text = text_of(parser, token);
  Term term = {OP_NUMBER, .start = token.start};

  if (!parse_number(text, &term.number))
    return refuse(parser, token.start, "'%s' is not a number; a product needs a *, as in 2 * x",
                  text);
  if (isinf(term.number))
    return refuse(parser, token.start, "%s is too large", text);
  return add(parser, term);
}

static Hop hop_named(const char *word)
{
  return g_str_equal(word, "owner") ? HOP_OWNER : g_str_equal(word, "parent") ? HOP_PARENT : 0;
}

/* A name such as other.owner.might, of which `words` are the parts. */
static bool add_read(Parser *parser, Token token, char **words)
{
  Term term = {OP_READ, USES_SELF, .start = token.start, .name_at = token.start};
  unsigned hops = 0;
  char **word = words;

  for (; word[1]; term.name_at += (uint32_t)strlen(*word++) + 1) {
    if (hop_named(*word) && hops == MAX_HOPS)
      return refuse(parser, term.name_at, "a name may go through at most %d owners and parents",
                    MAX_HOPS);
    if (hop_named(*word)) {
      term.route.hops[hops++] = (uint8_t)hop_named(*word);
    } else if (word != words) {
      return refuse(parser, term.name_at, "only 'owner' or 'parent' can stand here, not '%s'",
                    *word);
    } else if (g_str_equal(*word, "other")) {
      term.route.root = FROM_OTHER;
      term.uses = USES_OTHER;
    } else {
      term.route = (Route){FROM_NAMED, .object = names_intern(parser->model->names, *word)};
      term.uses = 0;
    }
  }
  term.name = names_intern(parser->model->names, *word);
  term.built_in = built_in_find(*word);
  if (term.built_in == BUILT_IN_X || term.built_in == BUILT_IN_Y || term.built_in == BUILT_IN_ANGLE)
    term.uses |= USES_TIME;
  return add(parser, term);
}

static bool add_name(Parser *parser, Token token)
{
  static const char counter[] = "counter.";
  g_autofree char *text = text_of(parser, token);
  uint32_t start = token.start;

  if (g_str_equal(text, "infinite"))
    return add(parser, (Term){OP_NUMBER, .start = start, .number = INFINITY});
  if (g_str_equal(text, "tick"))
    return add(parser, (Term){OP_TICK, .start = start});
  if (g_str_equal(text, "distance"))
    return add(parser, (Term){OP_DISTANCE, USES_SELF | USES_OTHER | USES_TIME, .start = start});
  if (g_str_has_prefix(text, counter))
    return add(parser, (Term){OP_COUNTER, .start = start,
                              .name = names_intern(parser->model->names, text + strlen(counter)),
                              .name_at = start + (uint32_t)strlen(counter)});

  g_auto(GStrv) words = g_strsplit(text, ".", -1);

  return add_read(parser, token, words);
}

/* ---- Functions ------------------------------------------------------------------------------- */

typedef struct {
  Op op;
  unsigned operands; /* besides a selector */
  const char *form;
} Function;

static const Function functions[] = {
    {OP_IF, 3, "if(C, A, B)"},
    {OP_MIN, 2, "min(A, B, ...)"},
    {OP_MAX, 2, "max(A, B, ...)"},
    {OP_CLAMP, 3, "clamp(X, LOW, HIGH)"},
    {OP_ABS, 1, "abs(X)"},
    {OP_FLOOR, 1, "floor(X)"},
    {OP_ROUND, 1, "round(X)"},
    {OP_SQRT, 1, "sqrt(X)"},
    {OP_SIN, 1, "sin(DEGREES)"},
    {OP_COS, 1, "cos(DEGREES)"},
    {OP_RANDOM, 2, "random() or random(LOW, HIGH)"},
    {OP_COUNT, 0, "count(TYPE)"},
    {OP_SUM, 1, "sum(TYPE, X)"},
    {OP_MEAN, 1, "mean(TYPE, X)"},
    {OP_LEAST, 1, "least(TYPE, X)"},
    {OP_MOST, 1, "most(TYPE, X)"},
};

static const Function *find_function(Parser *parser, Token token)
{
  const char *names[G_N_ELEMENTS(functions)];

  for (size_t i = 0; i < G_N_ELEMENTS(functions); i++) {
    names[i] = op_name(functions[i].op);
    if (token_is(parser->text, token, names[i]))
      return &functions[i];
  }

  g_autofree char *name = text_of(parser, token);
  g_autofree char *help = report_suggestion(name, names, G_N_ELEMENTS(names));

  refuse(parser, token.start, "unknown function '%s'%s", name,
         strchr(name, '-') ? "; names hold hyphens, so a difference needs spaces: a - b" : help);
  return NULL;
}

static const CaromSelector *parse_type(Parser *parser)
{
  if (parser->token.kind != TOKEN_NAME && parser->token.kind != TOKEN_NUMBER) {
    refuse_token(parser, "a type or a tag");
    return NULL;
  }

  Token token = take(parser);
  g_autofree char *name = text_of(parser, token);
  const CaromSelector *selector = model_selector(parser->model, name);

  if (!selector) {
    g_autoptr(GPtrArray) known = model_type_names(parser->model, true);
    g_autofree char *help = report_suggestion(name, (const char *const *)known->pdata, known->len);

    refuse(parser, token.start, "unknown type or tag '%s'%s", name, help);
  }
  return selector;
}

/* A type, a tag, `any` or a list of those. */
static const CaromSelector *parse_selector(Parser *parser)
{
  if (!accept(parser, "["))
    return parse_type(parser);

  Model *model = parser->model;
  CaromSelector *joined = model_keep(model, selector_new(model->info.type_count, ""), g_free);

  do {
    const CaromSelector *part = parse_type(parser);

    if (!part)
      return NULL;
    selector_join(joined, part);
  } while (accept(parser, ","));
  return accept(parser, "]") || refuse_token(parser, "a ']'") ? joined : NULL;
}

/* Takes the comma or the bracket after an operand. */
static bool expect_in_call(Parser *parser, const Function *function, const char *sign)
{
  if (accept(parser, sign))
    return true;
  if (sees(parser, ",") || sees(parser, ")"))
    return refuse(parser, parser->token.start, "'%s' is written %s", op_name(function->op),
                  function->form);
  return refuse_token(parser, *sign == ',' ? "a ','" : "a ')'");
}

static bool parse_operand(Parser *parser, const Function *function, Term *term)
{
  if (sees(parser, ")"))
    return expect_in_call(parser, function, ",");
  if (!parse_expression(parser, LOOSEST))
    return false;
  term->operands[term->operand_count++] = last_term(parser);
  return true;
}

/* One that draws random numbers is worked out afresh for each object of the one around it. */
static bool check_aggregate(Parser *parser, const Term *term)
{
  for (size_t i = term->first; i < parser->terms.count; i++)
    if (op_is_aggregate(parser->terms.items[i].op) && parser->terms.items[i].uses & USES_RANDOM)
      return refuse(parser, parser->terms.items[i].start,
                    "'%s' cannot use 'random' while it is inside '%s'",
                    op_name(parser->terms.items[i].op), op_name(term->op));
  return true;
}

static bool parse_call(Parser *parser, Token name)
{
  const Function *function = find_function(parser, name);

  if (!function)
    return false;

  Op op = function->op;
  Term term = {(uint8_t)op, op == OP_RANDOM ? USES_RANDOM : 0, .start = name.start};
  unsigned operands = op == OP_RANDOM && sees(parser, ")") ? 0 : function->operands;
  bool selects = op == OP_COUNT || op_is_aggregate(op);

  if (selects) {
    term.first = (uint16_t)parser->terms.count;
    term.memo = op == OP_COUNT ? 0 : (*parser->memos)++;
    term.among = parse_selector(parser);
    if (!term.among)
      return false;
  }
  for (unsigned i = 0; i < operands; i++)
    if (((i > 0 || selects) && !expect_in_call(parser, function, ",")) ||
        !parse_operand(parser, function, &term))
      return false;

  /* min(A, B, C) is min(min(A, B), C). */
  while ((op == OP_MIN || op == OP_MAX) && accept(parser, ",")) {
    if (!add(parser, term))
      return false;
    term.operands[0] = last_term(parser);
    term.operand_count = 1;
    if (!parse_operand(parser, function, &term))
      return false;
  }
  return expect_in_call(parser, function, ")") && (!selects || check_aggregate(parser, &term)) &&
         add(parser, term);
}

/* ---- Operators ------------------------------------------------------------------------------- */

static bool parse_prefixed(Parser *parser, Op op, Precedence precedence)
{
  uint32_t start = take(parser).start;

  return parse_expression(parser, precedence) &&
         add(parser, (Term){(uint8_t)op, 0, 1, {last_term(parser)}, start});
}

static bool parse_primary(Parser *parser)
{
  if (sees(parser, "not"))
    return parse_prefixed(parser, OP_NOT, NOT);
  if (sees(parser, "-"))
    return parse_prefixed(parser, OP_NEGATE, SIGN);
  if (accept(parser, "+"))
    return parse_expression(parser, SIGN);
  if (accept(parser, "("))
    return parse_expression(parser, LOOSEST) &&
           (accept(parser, ")") || refuse_token(parser, "a ')'"));
  if (parser->token.kind == TOKEN_NUMBER)
    return parse_literal(parser);
  if (parser->token.kind != TOKEN_NAME || sees(parser, "and") || sees(parser, "or"))
    return refuse_token(parser, "a number or a name");

  Token name = take(parser);

  return accept(parser, "(") ? parse_call(parser, name) : add_name(parser, name);
}

typedef struct {
  Op op;
  Precedence precedence;
} Infix;

/* The operator that comes next, or zeros. */
static Infix next_infix(const Parser *parser)
{
  static const Infix infixes[] = {
      {OP_OR, OR},
      {OP_AND, AND},
      {OP_LESS, COMPARISON},
      {OP_AT_MOST, COMPARISON},
      {OP_MORE, COMPARISON},
      {OP_AT_LEAST, COMPARISON},
      {OP_EQUAL, COMPARISON},
      {OP_UNEQUAL, COMPARISON},
      {OP_ADD, SUM},
      {OP_SUBTRACT, SUM},
      {OP_MULTIPLY, PRODUCT},
      {OP_DIVIDE, PRODUCT},
      {OP_MODULO, PRODUCT},
      {OP_POWER, POWER},
  };

  for (size_t i = 0; i < G_N_ELEMENTS(infixes); i++)
    if (sees(parser, op_name(infixes[i].op)))
      return infixes[i];
  return (Infix){0};
}

/* As much as is joined by operators that bind more tightly than `floor`. */
static bool parse_expression(Parser *parser, Precedence floor)
{
  uint32_t start = parser->token.start;

  if (++parser->depth > MAX_NESTING)
    return refuse(parser, start, "the formula is nested past the limit of %d deep", MAX_NESTING);
  if (!parse_primary(parser))
    return false;
  for (Infix infix; (infix = next_infix(parser)).precedence > floor;) {
    uint16_t left = last_term(parser);

    take(parser);
    /* Only ^ groups to the right. */
    if (!parse_expression(parser, infix.op == OP_POWER ? SIGN : infix.precedence) ||
        !add(parser, (Term){(uint8_t)infix.op, 0, 2, {left, last_term(parser)}, start}))
      return false;
    if (infix.precedence == COMPARISON && next_infix(parser).precedence == COMPARISON)
      return refuse(parser, parser->token.start, "comparisons do not chain; write a < b and b < c");
  }
  parser->depth--;
  return true;
}

static bool parse_all(Parser *parser)
{
  if (strlen(parser->text) > MAX_LENGTH)
    return refuse(parser, 0, "the formula is past the limit of %d bytes", MAX_LENGTH);
  parser->token = token_at(parser->text, 0);
  return parse_expression(parser, LOOSEST) &&
         (parser->token.kind == TOKEN_END || refuse_token(parser, "an operator"));
}

Formula *formula_parse(Model *model, const char *text, uint32_t *memos, FormulaFault *fault)
{
  Parser parser = {model, text, .memos = memos, .fault = fault};

  if (!parse_all(&parser)) {
    array_clear(&parser.terms);
    return NULL;
  }

  Formula *formula = model_alloc(model, sizeof *formula);

  *formula = (Formula){model_keep(model, g_strdup(text), g_free),
                       model_keep(model, parser.terms.items, g_free), (uint32_t)parser.terms.count,
                       .range = {-INFINITY, INFINITY, .infinite = true}};
  return formula;
}

bool formula_is_plain_name(const char *text)
{
  Token token = token_at(text, 0);

  return token.kind == TOKEN_NAME && token.start == 0 && !text[token.end] && !strchr(text, '.') &&
         !built_in_find(text) && !g_strv_contains(WORDS("tick", "distance", "infinite"), text);
}

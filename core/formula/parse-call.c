/* Functions, and the selectors that some take. */
#include "formula/parser.h"

#include "model/param-bind.h"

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
  const CaromSelector *selector = model_make_selector(parser->model, name);

  if (!selector) {
    g_autoptr(GPtrArray) known = model_selector_names(parser->model, name);
    g_autofree char *help = report_suggestion(name, (const char *const *)known->pdata, known->len);

    refuse(parser, token.start, "unknown type or tag '%s'%s", name, help);
  }
  return selector;
}

/* A type, a tag, an object's name, `any` or a list of those. */
static const CaromSelector *parse_selector(Parser *parser)
{
  if (!accept(parser, "["))
    return parse_type(parser);

  g_autoptr(GPtrArray) parts = g_ptr_array_new();

  do {
    const CaromSelector *part = parse_type(parser);

    if (!part)
      return NULL;
    g_ptr_array_add(parts, (void *)part);
  } while (accept(parser, ","));
  if (!accept(parser, "]") && !refuse_token(parser, "a ']'"))
    return NULL;
  return model_join_selectors(parser->model, "", (const CaromSelector **)parts->pdata, parts->len);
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
  if (!formula_parse_expression(parser, LOOSEST))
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

bool formula_parse_call(Parser *parser, Token name)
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

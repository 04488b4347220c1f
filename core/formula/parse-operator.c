/* Operators, by precedence climbing, and a formula as a whole. */
#include "formula/parser.h"

enum { MAX_LENGTH = 1 << 16 };

static bool parse_prefixed(Parser *parser, Op op, Precedence precedence)
{
  uint32_t start = take(parser).start;

  return formula_parse_expression(parser, precedence) &&
         add(parser, (Term){(uint8_t)op, 0, 1, {last_term(parser)}, start});
}

static bool parse_primary(Parser *parser)
{
  if (sees(parser, "not"))
    return parse_prefixed(parser, OP_NOT, NOT);
  if (sees(parser, "-"))
    return parse_prefixed(parser, OP_NEGATE, SIGN);
  if (accept(parser, "+"))
    return formula_parse_expression(parser, SIGN);
  if (accept(parser, "("))
    return formula_parse_expression(parser, LOOSEST) &&
           (accept(parser, ")") || refuse_token(parser, "a ')'"));
  if (parser->token.kind == TOKEN_NUMBER)
    return formula_parse_literal(parser);
  if (parser->token.kind != TOKEN_NAME || sees(parser, "and") || sees(parser, "or"))
    return refuse_token(parser, "a number or a name");

  Token name = take(parser);

  return accept(parser, "(") ? formula_parse_call(parser, name) : formula_add_name(parser, name);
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
bool formula_parse_expression(Parser *parser, Precedence floor)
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
    if (!formula_parse_expression(parser, infix.op == OP_POWER ? SIGN : infix.precedence) ||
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
  return formula_parse_expression(parser, LOOSEST) &&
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

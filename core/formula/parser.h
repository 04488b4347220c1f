/* What the parts of the parser share. Each parsing function adds its terms to the end, so that its
 * result is the last, or returns false with the fault set. */
#pragma once

#include "formula/parse.h"
#include "formula/token.h"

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

bool formula_parse_expression(Parser *parser, Precedence floor);
bool formula_parse_literal(Parser *parser);

/* These two are given a name that has been taken, and for a call its bracket too. */
bool formula_add_name(Parser *parser, Token token);
bool formula_parse_call(Parser *parser, Token name);

G_GNUC_PRINTF(3, 4)
static inline bool refuse(Parser *parser, uint32_t offset, const char *format, ...)
{
  va_list arguments;

  va_start(arguments, format);
  *parser->fault = (FormulaFault){offset, g_strdup_vprintf(format, arguments)};
  va_end(arguments);
  return false;
}

static inline char *text_of(const Parser *parser, Token token)
{
  return g_strndup(parser->text + token.start, token.end - token.start);
}

static inline bool refuse_token(Parser *parser, const char *expected)
{
  Token token = parser->token;
  const char *advice = token_advice(parser->text, token);
  g_autofree char *found = text_of(parser, token);

  if (token.kind == TOKEN_END)
    return refuse(parser, token.start, "the formula ends where it needs %s", expected);
  if (token_is_invisible(parser->text, token))
    return refuse(parser, token.start, "the formula has an invisible U+%04X here; use plain spaces",
                  g_utf8_get_char(found));
  if (token_is_decimal_comma(parser->text, token))
    return refuse(parser, token.start, "a number has a decimal point, not a comma");
  if (token.start == 0 && *found == '=')
    return refuse(parser, token.start, "a formula does not begin with '='; leave it out");
  if (advice)
    return refuse(parser, token.start, "a formula has no '%s'; write '%s'", found, advice);
  return refuse(parser, token.start, "the formula needs %s here, not '%s'", expected, found);
}

static inline Token take(Parser *parser)
{
  Token token = parser->token;

  parser->taken = token.end;
  parser->token = token_at(parser->text, token.end);
  return token;
}

static inline bool sees(const Parser *parser, const char *word)
{
  return token_is(parser->text, parser->token, word);
}

static inline bool accept(Parser *parser, const char *word)
{
  return sees(parser, word) && take(parser).kind != TOKEN_END;
}

static inline uint16_t last_term(const Parser *parser)
{
  return (uint16_t)(parser->terms.count - 1);
}

/* Adds a term that ends with the last token. */
static inline bool add(Parser *parser, Term term)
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

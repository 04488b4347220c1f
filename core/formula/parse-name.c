/* Numbers and names. */
#include "formula/parser.h"

bool formula_parse_literal(Parser *parser)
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

bool formula_add_name(Parser *parser, Token token)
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

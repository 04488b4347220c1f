#include "source.h"

#include <string.h>

typedef enum { END, NAME, STRING, OTHER } TokenKind;

typedef struct {
  TokenKind kind;
  const char *start, *end;
  int line;
} Token;

typedef struct {
  const char *at, *end;
  int line;
} Scanner;

/* ---- Tokens ---------------------------------------------------------------------------------- */

static char peek(const Scanner *scanner, size_t ahead)
{
  return ahead < (size_t)(scanner->end - scanner->at) ? scanner->at[ahead] : '\0';
}

static void advance(Scanner *scanner, size_t count)
{
  for (; count > 0 && scanner->at < scanner->end; count--, scanner->at++)
    scanner->line += *scanner->at == '\n' || (*scanner->at == '\r' && peek(scanner, 1) != '\n');
}

/* The length of the long bracket that is here, such as [==[, or 0. */
static size_t long_bracket(const Scanner *scanner, char bracket)
{
  size_t length = 1;

  if (peek(scanner, 0) != bracket)
    return 0;
  while (peek(scanner, length) == '=')
    length++;
  return peek(scanner, length) == bracket ? length + 1 : 0;
}

static bool skip_long_string(Scanner *scanner)
{
  size_t length = long_bracket(scanner, '[');

  advance(scanner, length);
  while (length && scanner->at < scanner->end && long_bracket(scanner, ']') != length)
    advance(scanner, 1);
  advance(scanner, length);
  return length > 0;
}

static void skip_blanks(Scanner *scanner)
{
  for (;;) {
    while (g_ascii_isspace(peek(scanner, 0)) || peek(scanner, 0) == '\v')
      advance(scanner, 1);
    if (peek(scanner, 0) != '-' || peek(scanner, 1) != '-')
      return;
    advance(scanner, 2);
    if (skip_long_string(scanner))
      continue;
    while (scanner->at < scanner->end && *scanner->at != '\n' && *scanner->at != '\r')
      advance(scanner, 1);
  }
}

static bool is_in_name(char letter)
{
  return g_ascii_isalnum(letter) || letter == '_';
}

static TokenKind skip_token(Scanner *scanner)
{
  char first = peek(scanner, 0);
  bool is_number = g_ascii_isdigit(first);

  if (scanner->at == scanner->end)
    return END;
  if (skip_long_string(scanner))
    return OTHER;
  advance(scanner, 1);
  if (is_in_name(first)) {
    while (is_in_name(peek(scanner, 0)) || (is_number && peek(scanner, 0) == '.'))
      advance(scanner, 1);
    return is_number ? OTHER : NAME;
  }
  if (first == '"' || first == '\'') {
    while (scanner->at < scanner->end && *scanner->at != first)
      advance(scanner, *scanner->at == '\\' ? 2 : 1);
    advance(scanner, 1);
    return STRING;
  }
  while ((first == '.' || first == ':' || first == '=') && peek(scanner, 0) == first)
    advance(scanner, 1);
  return OTHER;
}

static Token scan(Scanner *scanner)
{
  skip_blanks(scanner);

  Token token = {.start = scanner->at, .line = scanner->line};

  token.kind = skip_token(scanner);
  token.end = scanner->at;
  return token;
}

static bool is(Token token, const char *text)
{
  size_t length = strlen(text);

  return (size_t)(token.end - token.start) == length && memcmp(token.start, text, length) == 0;
}

/* ---- What they tell -------------------------------------------------------------------------- */

/* The last four tokens. */
enum { EARLIER, BEFORE, HERE, AFTER, WINDOW };

static bool is_member(const Token *tokens)
{
  return is(tokens[BEFORE], ".") || is(tokens[BEFORE], ":");
}

/* It may note too much, which costs only time, but it misses nothing. */
static void note_assignment(Source *source, const Token *tokens)
{
  Token name = tokens[HERE];
  bool defines = is(tokens[BEFORE], "function") && !is(tokens[EARLIER], "local");
  bool certain = is(tokens[AFTER], defines ? "(" : "=");

  if (is_member(tokens) || is(tokens[BEFORE], "local") || !(certain || is(tokens[AFTER], ",")))
    return;

  char *text = g_string_chunk_insert_len(source->names, name.start, name.end - name.start);

  g_array_append_vals(source->assignments, &(Assignment){text, name.line, certain}, 1);
  g_hash_table_add(source->assigned, text);
}

static CaromRole role_of_call(const Token *tokens)
{
  Token name = tokens[HERE];

  if (!is_member(tokens))
    return CAROM_NO_ROLE;
  if (is(name, "hit") || is(name, "hit_from"))
    return CAROM_MAKES_KIND;
  if (is(name, "kill"))
    return CAROM_MAKES_CAUSE;
  if (!is(tokens[EARLIER], "carom") && !is(tokens[EARLIER], "self"))
    return CAROM_NO_ROLE;
  if (is(name, "axis"))
    return CAROM_AXIS;
  return is(name, "add") ? CAROM_COUNTER : is(name, "key") ? CAROM_KEY : CAROM_NO_ROLE;
}

/* Notes a plain string that is a whole argument of the call whose bracket was just read. */
static void note_literal(Source *source, CaromRole role, Scanner scanner)
{
  enum { MOST_TOKENS = 100, MOST_BYTES = 2000 };
  Token before = {0}, here = {0};
  bool whole = true; /* an argument begins at `here` */

  scanner.end = scanner.at + MIN(scanner.end - scanner.at, MOST_BYTES);
  for (int depth = 1, count = 0; depth > 0 && count < MOST_TOKENS; count++) {
    Token after = scan(&scanner);
    size_t length = here.kind == STRING && after.kind != END ? here.end - here.start - 2 : 0;

    if (length > 0 && whole && depth == 1 && (is(after, ",") || is(after, ")")) &&
        !memchr(here.start + 1, '\\', length) &&
        g_utf8_validate_len(here.start, length + 2, NULL)) {
      Literal literal = {role,
                         g_string_chunk_insert_len(source->names, here.start + 1, (gssize)length)};

      g_array_append_val(source->literals, literal);
    }
    depth += is(after, "(") + is(after, "{") - is(after, ")") - is(after, "}");
    before = here;
    here = after;
    whole = count == 0 || is(before, ",");
  }
}

static bool has_loose_accent(Token string)
{
  gssize length = string.end - string.start;
  g_autofree char *composed = g_utf8_validate(string.start, length, NULL)
                                  ? g_utf8_normalize(string.start, length, G_NORMALIZE_NFC)
                                  : NULL;

  return composed && g_utf8_strlen(composed, -1) < g_utf8_strlen(string.start, length);
}

static void note_oddity(Source *source, Token token, const char *end)
{
  if (token.kind == OTHER && *token.start & 0x80 && !source->stray)
    source->stray = g_utf8_get_char_validated(token.start, end - token.start);
  if (token.kind == STRING && !source->loose_accent_line && has_loose_accent(token))
    source->loose_accent_line = token.line;
}

void source_init(Source *source, const char *text, size_t length)
{
  Scanner scanner = {text, text + length, 1};
  const char *copied = scanner.at;
  Token tokens[WINDOW] = {{0}};

  *source = (Source){
      .text = g_string_sized_new(length),
      .names = g_string_chunk_new(1024),
      .assignments = g_array_new(FALSE, FALSE, sizeof(Assignment)),
      .literals = g_array_new(FALSE, FALSE, sizeof(Literal)),
      .assigned = g_hash_table_new(g_str_hash, g_str_equal),
  };
  do {
    memmove(tokens, tokens + 1, AFTER * sizeof *tokens);
    tokens[AFTER] = scan(&scanner);
    note_oddity(source, tokens[AFTER], scanner.end);
    if (tokens[HERE].kind == NAME)
      note_assignment(source, tokens);
    if (is(tokens[AFTER], "(") && role_of_call(tokens) != CAROM_NO_ROLE)
      note_literal(source, role_of_call(tokens), scanner);

    /* Lua's `^` is libm's pow(), whose last bit differs by processor. `a ^true^ b` binds just as
     * `a ^ b` does, and goes through a metamethod of booleans: see library/numbers.c. */
    if (is(tokens[AFTER], "^")) {
      g_string_append_len(source->text, copied, scanner.at - copied);
      g_string_append(source->text, "true^");
      copied = scanner.at;
    }
  } while (tokens[AFTER].kind != END);
  g_string_append_len(source->text, copied, scanner.end - copied);
}

void source_clear(Source *source)
{
  g_string_free(source->text, TRUE);
  g_string_chunk_free(source->names);
  g_array_unref(source->assignments);
  g_array_unref(source->literals);
  g_hash_table_unref(source->assigned);
}

int source_assignment(const Source *source, const char *name, int first, int last)
{
  int line = first, best = -1;

  for (guint i = 0; i < source->assignments->len; i++) {
    const Assignment *each = &g_array_index(source->assignments, Assignment, i);
    int score = 2 * each->certain + (each->line >= first && each->line <= last);

    if (g_str_equal(each->name, name) && score >= best) {
      line = each->line;
      best = score;
    }
  }
  return line;
}

#include "formula/token.h"

#include <glib.h>
#include <string.h>

static bool is_letter(const char *at)
{
  gunichar character = g_utf8_get_char(at);

  return character == '_' || g_unichar_isalpha(character) || g_unichar_ismark(character);
}

static bool is_letter_or_digit(const char *at)
{
  return g_ascii_isdigit(*at) || is_letter(at);
}

/* A hyphen or a dot belongs to a name only if more of the name follows. */
static const char *name_end(const char *at)
{
  while (is_letter_or_digit(at) || ((*at == '-' || *at == '.') && is_letter_or_digit(at + 1)))
    at = g_utf8_next_char(at);
  return at;
}

/* Letters are taken in too, so that 5px is one bad number and not two good tokens. */
static const char *number_end(const char *start)
{
  const char *at = start + strspn(start, "0123456789.");

  if ((*at == 'e' || *at == 'E') && (at[1] == '-' || at[1] == '+') && g_ascii_isdigit(at[2]))
    at += 2;
  while (is_letter_or_digit(at) || *at == '.')
    at = g_utf8_next_char(at);
  return at;
}

static const char *sign_end(const char *at)
{
  static const char *const pairs[] = {"<=", ">=", "==", "!=", "&&", "||", "**", "<>", "~="};

  for (size_t i = 0; i < G_N_ELEMENTS(pairs); i++)
    if (at[0] == pairs[i][0] && at[1] == pairs[i][1])
      return at + 2;
  return g_utf8_next_char(at);
}

Token token_at(const char *text, uint32_t offset)
{
  const char *at = text + offset + strspn(text + offset, " \t\r\n");
  uint32_t start = (uint32_t)(at - text);

  if (!*at)
    return (Token){TOKEN_END, offset, offset};
  if (g_ascii_isdigit(at[*at == '.']))
    return (Token){TOKEN_NUMBER, start, (uint32_t)(number_end(at) - text)};
  if (is_letter(at))
    return (Token){TOKEN_NAME, start, (uint32_t)(name_end(at) - text)};
  return (Token){TOKEN_SIGN, start, (uint32_t)(sign_end(at) - text)};
}

bool token_is(const char *text, Token token, const char *word)
{
  size_t length = token.end - token.start;

  return strncmp(text + token.start, word, length) == 0 && word[length] == '\0';
}

bool token_is_invisible(const char *text, Token token)
{
  gunichar character = g_utf8_get_char(text + token.start);

  return g_unichar_isspace(character) || g_unichar_type(character) == G_UNICODE_FORMAT;
}

bool token_is_decimal_comma(const char *text, Token token)
{
  return token_is(text, token, ",") && token.start > 0 && g_ascii_isdigit(text[token.start - 1]) &&
         g_ascii_isdigit(text[token.end]);
}

const char *token_advice(const char *text, Token token)
{
  static const char *const habits[][2] = {
      {"=", "=="},      {"&&", "and"},   {"&", "and"},    {"||", "or"},     {"|", "or"},
      {"!", "not"},     {"**", "^"},     {"<>", "!="},    {"~=", "!="},     {"?", "if(C, A, B)"},
      {"AND", "and"},   {"And", "and"},  {"OR", "or"},    {"Or", "or"},     {"\u2212", "-"},
      {"\u2013", "-"},  {"\u00d7", "*"}, {"\u00f7", "/"}, {"\u2264", "<="}, {"\u2265", ">="},
      {"\u2260", "!="},
  };

  for (size_t i = 0; i < G_N_ELEMENTS(habits); i++)
    if (token_is(text, token, habits[i][0]))
      return habits[i][1];
  return NULL;
}

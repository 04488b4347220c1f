/* The words and signs of a formula. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef enum {
  TOKEN_END,
  TOKEN_NUMBER, /* anything that starts like one */
  TOKEN_NAME,   /* with any dots: other.max-health */
  TOKEN_SIGN,   /* any other character, or a pair such as <= */
} TokenKind;

typedef struct {
  TokenKind kind;
  uint32_t start, end; /* in bytes */
} Token;

/* The first token at or after an offset of a text, which is UTF-8. */
Token token_at(const char *text, uint32_t offset);

bool token_is(const char *text, Token token, const char *word);

/* For a token that is a habit from another language, such as &&: what to write instead, or NULL. */
const char *token_advice(const char *text, Token token);

/* Whether it is a no-break space or the like, which comes with pasted text. */
bool token_is_invisible(const char *text, Token token);

/* Whether it is the comma of 1,5. */
bool token_is_decimal_comma(const char *text, Token token);

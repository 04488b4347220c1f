#include "terminal/keys.h"

#include <stdlib.h>
#include <string.h>

#define ESCAPE '\033'

/* An escape with nothing after it for so many microseconds was the key itself. */
#define ESCAPE_WAIT 100000

/* Of the kitty keyboard protocol. */
enum { REPORTS_KEY_UPS = 2, WITH_CONTROL = 4, EVENT_REPEAT = 2, EVENT_UP = 3 };
enum { KEYPAD_0 = 57399, KEYPAD_LEFT = 57417, KEYPAD_DOWN = 57420 };

static void name_character(Key *key, unsigned long code)
{
  static const char *const words[128] = {
      ['\t'] = "tab",       ['\n'] = "enter",     ['\r'] = "enter",    [' '] = "space",
      ['\b'] = "backspace", [0x7f] = "backspace", [ESCAPE] = "escape",
  };

  if (code < 128 && words[code])
    g_strlcpy(key->name, words[code], sizeof key->name);
  else if (code >= 1 && code <= 26)
    g_snprintf(key->name, sizeof key->name, "ctrl-%c", (char)('a' + code - 1));
  else if (code > ' ' && code < 128)
    key->name[0] = g_ascii_tolower((char)code);
}

/* Part `part` of field `field` in parameters like "97:65;2:3", or 0 if it is absent. */
static unsigned long parameter(const char *text, int field, int part)
{
  for (; field > 0 || part > 0; text++) {
    text += strspn(text, field > 0 ? "0123456789:" : "0123456789");
    if (*text != (field > 0 ? ';' : ':'))
      return 0;
    (*(field > 0 ? &field : &part))--;
  }
  return g_ascii_isdigit(*text) ? strtoul(text, NULL, 10) : 0;
}

/* A key that has no ASCII character, such as a Cyrillic letter, stands for the one in its place on
 * a US keyboard, and a key of the keypad for its like among the others. */
static unsigned long key_code(const char *parameters)
{
  static const char keypad[] = "0123456789./*-+\r=,";
  unsigned long code = parameter(parameters, 0, 0), base = parameter(parameters, 0, 2);

  if (code >= KEYPAD_0 && code < KEYPAD_LEFT)
    return (unsigned char)keypad[code - KEYPAD_0];
  return code >= 128 && base > 0 && base < 128 ? base : code;
}

static void read_sequence(Keyboard *keyboard, const char *parameters, char last, Key *key)
{
  static const char *const arrows[] = {"up", "down", "right", "left"};
  static const char *const keypad_arrows[] = {"left", "right", "up", "down"};
  unsigned long code = key_code(parameters), shifted = parameter(parameters, 0, 1);
  unsigned long modifiers = parameter(parameters, 1, 0), event = parameter(parameters, 1, 1);
  bool with_control = modifiers > 0 && ((modifiers - 1) & WITH_CONTROL);

  if (last == 'u' && parameters[0] == '?')
    keyboard->has_key_ups = parameter(parameters + 1, 0, 0) & REPORTS_KEY_UPS;
  else if (last >= 'A' && last <= 'D')
    g_strlcpy(key->name, arrows[last - 'A'], sizeof key->name);
  else if (last == 'u' && code >= KEYPAD_LEFT && code <= KEYPAD_DOWN)
    g_strlcpy(key->name, keypad_arrows[code - KEYPAD_LEFT], sizeof key->name);
  else if (last == 'u' && with_control && event != EVENT_UP && code >= 'a' && code <= 'z')
    name_character(key, code - 'a' + 1);
  else if (last == 'u')
    name_character(key, shifted > 0 && shifted < 128 && !(code < 128 && g_ascii_isalnum(code))
                            ? shifted
                            : code);

  if (keyboard->has_key_ups)
    key->action = event == EVENT_UP       ? KEY_ACTION_UP
                  : event == EVENT_REPEAT ? KEY_ACTION_REPEAT
                                          : KEY_ACTION_DOWN;
}

/* Reads what the bytes begin with, which may be no key at all. Returns its length, or 0 if it is
 * not whole. */
static size_t read_one(Keyboard *keyboard, Key *key)
{
  const char *bytes = keyboard->bytes->str;
  size_t size = keyboard->bytes->len, end = 2;

  if (bytes[0] != ESCAPE || (size > 1 && bytes[1] == ESCAPE)) {
    name_character(key, (unsigned char)bytes[0]);
    return 1;
  }
  if (size == 1)
    return 0;
  if (bytes[1] != '[' && bytes[1] != 'O')
    return 2; /* a key with Alt */

  while (end < size && bytes[end] >= ' ' && bytes[end] < '@')
    end++;
  if (end == size)
    return 0;
  read_sequence(keyboard, bytes + 2, bytes[end], key);
  return end + 1;
}

bool keys_next(Keyboard *keyboard, int64_t now, Key *key)
{
  *key = (Key){0};
  while (keyboard->bytes->len > 0 && !key->name[0]) {
    *key = (Key){0};

    size_t size = read_one(keyboard, key);

    if (size == 0) {
      keyboard->stuck_since = keyboard->stuck_since ? keyboard->stuck_since : now;
      if (now - keyboard->stuck_since < ESCAPE_WAIT)
        return false;
      size = keyboard->bytes->len;
      if (size == 1)
        name_character(key, ESCAPE);
    }
    keyboard->stuck_since = 0;
    g_string_erase(keyboard->bytes, 0, (gssize)size);
  }
  return key->name[0] != '\0';
}

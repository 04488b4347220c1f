#include "scenario/reader.h"

#define OPAQUE 0xff000000u

/* The values are those of CSS. */
static const struct {
  const char *name;
  CaromColor rgb;
} named[] = {
    {"black", 0x000000}, {"blue", 0x0000ff},    {"brown", 0xa52a2a}, {"cyan", 0x00ffff},
    {"gold", 0xffd700},  {"gray", 0x808080},    {"green", 0x008000}, {"grey", 0x808080},
    {"lime", 0x00ff00},  {"magenta", 0xff00ff}, {"navy", 0x000080},  {"orange", 0xffa500},
    {"pink", 0xffc0cb},  {"purple", 0x800080},  {"red", 0xff0000},   {"silver", 0xc0c0c0},
    {"teal", 0x008080},  {"violet", 0xee82ee},  {"white", 0xffffff}, {"yellow", 0xffff00},
};

static bool parse_hex(const char *digits, CaromColor *color)
{
  size_t length = strlen(digits), step = length > 4 ? 2 : 1;
  uint32_t channels[] = {0, 0, 0, 0xff};

  if (strspn(digits, "0123456789abcdefABCDEF") != length ||
      (length != 3 && length != 4 && length != 6 && length != 8))
    return false;
  for (size_t i = 0; i < length; i += step)
    channels[i / step] = (uint32_t)(g_ascii_xdigit_value(digits[i]) * 16 +
                                    g_ascii_xdigit_value(digits[i + step - 1]));
  *color = channels[3] << 24 | channels[0] << 16 | channels[1] << 8 | channels[2];

  /* 0 would mean no colour, and clear blue looks the same as clear black. */
  *color = MAX(*color, 1);
  return true;
}

bool read_color(Value value, CaromColor *color)
{
  if (!value.node)
    return false;
  if (value.node->kind == NODE_SCALAR) {
    const char *text = value.node->text;

    if (text[0] == '#' && parse_hex(text + 1, color))
      return true;
    for (size_t i = 0; i < G_N_ELEMENTS(named); i++) {
      if (g_ascii_strcasecmp(text, named[i].name) == 0) {
        *color = OPAQUE | named[i].rgb;
        return true;
      }
    }
  }
  return value_refuse(value, "like \"#8cf\" or \"#88ccff\", or a common name such as orange");
}

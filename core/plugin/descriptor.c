#include "plugin/descriptor.h"

#include "model/param.h"
#include "plugin/param-check.h"

#include <carom/registry.h>
#include <carom/text.h>
#include <stdalign.h>
#include <string.h>

enum {
  MAX_STRUCT_SIZE = 4096, /* no release will grow a descriptor or a parameter past this */
  MAX_PARAMS = 1024,
  BETWEEN = CAROM_DIRECTED | CAROM_MUTUAL,
};

#define NEWER "; it needs a newer Carom, or to be built against this one"

G_GNUC_PRINTF(2, 3) static bool refuse(GError **error, const char *format, ...)
{
  va_list args;

  va_start(args, format);
  g_autofree char *message = g_strdup_vprintf(format, args);
  va_end(args);

  g_autofree char *shown = carom_printable(message);

  g_set_error_literal(error, CAROM_ERROR, CAROM_ERROR_PLUGIN, shown);
  return false;
}

bool descriptor_name_is_valid(const char *name)
{
  if (!g_ascii_isalpha(*name))
    return false;
  while (g_ascii_isalnum(*name) || *name == '-')
    name++;
  return *name == '\0';
}

static bool is_text(const char *text)
{
  return !text || g_utf8_validate(text, -1, NULL);
}

static bool is_struct_size(uint32_t size, size_t least)
{
  return size >= least && size <= MAX_STRUCT_SIZE && size % alignof(void *) == 0;
}

/* Structs only grow at the end, and zeros there ask for nothing new. So a shorter one is padded,
 * and a longer one fits as long as it leaves unset all that this release does not know. */
static bool copy_resized(void *to, size_t room, const void *from, size_t size)
{
  memcpy(to, from, MIN(room, size));
  for (size_t at = room; at < size; at++)
    if (((const unsigned char *)from)[at] != 0)
      return false;
  return true;
}

/* ---- Parameters ------------------------------------------------------------------------------ */

static bool check_meaning(const CaromParam *param, GError **error)
{
  if (!is_text(param->help) || !is_text(param->range) || !is_text(param->fallback))
    return refuse(error, "its default, range or help is not UTF-8");

  g_autofree char *fault = param_fault(param);

  return !fault || refuse(error, "%s", fault);
}

static bool check_member(const CaromPlugin *plugin, const CaromParam *param, GError **error)
{
  size_t size = param_member_size(param), alignment = param_member_alignment(param);
  uint64_t end = (uint64_t)param->offset + size;

  if (end > plugin->params_size)
    return refuse(error, "its %zu bytes at offset %u lie outside the %u of params_size", size,
                  param->offset, plugin->params_size);
  if (param->offset % alignment != 0)
    return refuse(error,
                  "its offset, %u, is not a multiple of %zu; is its member of the right type?",
                  param->offset, alignment);

  for (const CaromParam *earlier = plugin->params; earlier < param; earlier++) {
    if (g_str_equal(earlier->name, param->name))
      return refuse(error, "it is declared twice");
    if (earlier->offset < end && param->offset < earlier->offset + param_member_size(earlier))
      return refuse(error, "it overlaps \"%s\"; are both members of the right type?",
                    earlier->name);
  }
  return true;
}

static char *param_name_in_files(const char *member)
{
  char *name = g_strdup(member ? member : "");

  if (g_str_has_suffix(name, "_"))
    name[strlen(name) - 1] = '\0';
  return g_strdelimit(name, "_", '-');
}

static bool adopt_param(const CaromPlugin *plugin, CaromParam *param, const void *foreign,
                        size_t size, GError **error)
{
  bool fits = copy_resized(param, sizeof *param, foreign, size);

  param->name = param_name_in_files(param->name);
  param->help = param->help ? param->help : "";
  if (!descriptor_name_is_valid(param->name))
    return refuse(error, "parameter %td needs a name: a letter, then letters, digits, - and _",
                  param - plugin->params + 1);
  if (!fits)
    return refuse(error, "parameter \"%s\" sets unknown fields" NEWER, param->name);
  if (check_meaning(param, error) && check_member(plugin, param, error))
    return true;
  g_prefix_error(error, "parameter \"%s\" is unsound: ", param->name);
  return false;
}

static bool adopt_params(CaromPlugin *plugin, const CaromPlugin *foreign, GError **error)
{
  if (foreign->param_count == 0)
    return true;
  if (!foreign->params)
    return refuse(error, "its param_count is %u, but its params is NULL", foreign->param_count);
  if (foreign->param_count > MAX_PARAMS)
    return refuse(error, "it has %u parameters, and the limit is %d", foreign->param_count,
                  MAX_PARAMS);
  if (!is_struct_size(foreign->param_size, offsetof(CaromParam, role) + sizeof(uint32_t)))
    return refuse(error, "its param_size, %u, is not sizeof(CaromParam)", foreign->param_size);

  CaromParam *params = g_new0(CaromParam, foreign->param_count);
  const char *next = (const char *)foreign->params;

  plugin->params = params;
  for (; plugin->param_count < foreign->param_count; next += foreign->param_size)
    if (!adopt_param(plugin, &params[plugin->param_count++], next, foreign->param_size, error))
      return false;
  return true;
}

CaromRange carom_param_range(const CaromParam *param)
{
  NumberRange range;

  if (param->kind == CAROM_PARAM_CHOICE || !param_parse_range(param->range, &range))
    param_parse_range(NULL, &range);
  return (CaromRange){range.min, range.max, range.above, range.infinite};
}

/* ---- The descriptor -------------------------------------------------------------------------- */

static bool check_head(const CaromPlugin *foreign, GError **error)
{
  if (foreign->abi == 0)
    return refuse(error, "its ABI version is 0; begin the descriptor with CAROM_PLUGIN_HEAD");
  if (foreign->abi > CAROM_ABI)
    return refuse(error, "it was built for plugin ABI %u, and this Carom has ABI %d" NEWER,
                  foreign->abi, CAROM_ABI);
  if (!is_struct_size(foreign->size, offsetof(CaromPlugin, configure)))
    return refuse(error, "its size, %u, is not sizeof(CaromPlugin)", foreign->size);
  if (foreign->host_size > sizeof(CaromHost))
    return refuse(error, "it asks for a host table of %u bytes, and this Carom's has %zu" NEWER,
                  foreign->host_size, sizeof(CaromHost));
  return true;
}

static bool check_forms(const CaromPlugin *plugin, GError **error)
{
  if (plugin->forms == 0)
    return refuse(error, "it serves no kind of rule; set its forms to CAROM_FOR, CAROM_DIRECTED or "
                         "CAROM_MUTUAL");
  if (plugin->forms & ~(uint32_t)(CAROM_FOR | BETWEEN))
    return refuse(error, "its forms has unknown bits" NEWER);
  if ((plugin->forms & BETWEEN) == BETWEEN)
    return refuse(error, "it is both CAROM_DIRECTED and CAROM_MUTUAL; choose one");
  if (!(plugin->forms & BETWEEN) &&
      (plugin->admit || plugin->contact || plugin->jostle || plugin->end))
    return refuse(error, "its hooks for contacts could never run; add CAROM_DIRECTED or "
                         "CAROM_MUTUAL to its forms");
  return true;
}

static bool check_size(const char *field, uint32_t size, GError **error)
{
  return size <= MAX_STATE_SIZE ||
         refuse(error, "its %s is %u bytes, and the limit is %d", field, size, MAX_STATE_SIZE);
}

static bool check_body(const CaromPlugin *plugin, GError **error)
{
  if (!descriptor_name_is_valid(plugin->name))
    return refuse(error, "it needs a name: a letter, then letters, digits, - and _");
  if (!is_text(plugin->help))
    return refuse(error, "its help is not UTF-8");
  return check_forms(plugin, error) && check_size("params_size", plugin->params_size, error) &&
         check_size("rule_size", plugin->rule_size, error) &&
         check_size("object_size", plugin->object_size, error) &&
         check_size("contact_size", plugin->contact_size, error);
}

static bool check_formulas(const CaromPlugin *plugin, GError **error)
{
  g_autofree char *fault = formulas_fault(plugin);

  return !fault || refuse(error, "%s", fault);
}

CaromPlugin *descriptor_adopt(const CaromPlugin *foreign, GError **error)
{
  if (!check_head(foreign, error))
    return NULL;

  g_autoptr(CaromPlugin) plugin = g_new0(CaromPlugin, 1);
  bool fits = copy_resized(plugin, sizeof *plugin, foreign, foreign->size);

  plugin->size = sizeof(CaromPlugin);
  plugin->param_size = sizeof(CaromParam);
  plugin->name = g_strdelimit(g_strdup(plugin->name ? plugin->name : ""), "_", '-');
  plugin->help = plugin->help ? plugin->help : "";
  plugin->params = NULL;
  plugin->param_count = 0;

  if (!fits) {
    refuse(error, "it sets unknown hooks or fields" NEWER);
    return NULL;
  }
  if (!check_body(plugin, error) || !adopt_params(plugin, foreign, error) ||
      !check_formulas(plugin, error))
    return NULL;
  return g_steal_pointer(&plugin);
}

void descriptor_free(CaromPlugin *descriptor)
{
  for (uint32_t i = 0; i < descriptor->param_count; i++)
    g_free((char *)descriptor->params[i].name);
  g_free((CaromParam *)descriptor->params);
  g_free((char *)descriptor->name);
  g_free(descriptor);
}

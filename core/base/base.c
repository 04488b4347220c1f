#include <carom/base.h>

GQuark carom_error_quark(void)
{
  return g_quark_from_static_string("carom-error-quark");
}

const char *carom_version(void)
{
  return CAROM_VERSION;
}

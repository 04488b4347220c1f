/* A library whose interface is the plugin ABI, so that abidiff can see all of it. The descriptor
 * leads to the call and the host table; the rest is what crosses as plain numbers or bytes. */
#include <carom/plugin.h>

typedef enum {
  ABI = CAROM_ABI,
  FOR = CAROM_FOR,
  DIRECTED = CAROM_DIRECTED,
  MUTUAL = CAROM_MUTUAL,
  KEY_HELD = CAROM_KEY_HELD,
  KEY_PRESSED = CAROM_KEY_PRESSED,
} Constant;

CaromPlugin descriptor;
CaromAmount amount;
CaromList list;
CaromMap map;

Constant constant;
CaromEdges edges;
CaromField field;
CaromHookKind hook_kind;
CaromLife life;
CaromOutcome outcome;
CaromParamForm param_form;
CaromParamKind param_kind;
CaromRole role;
CaromVerdict verdict;

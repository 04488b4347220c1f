/* Scenarios: loading one, and reading what it holds.
 *
 * A scenario never changes once loaded. All that these functions return lasts as long as it does,
 * unless they say who frees it. */
#ifndef CAROM_SCENARIO_H
#define CAROM_SCENARIO_H

#include <carom/base.h>

G_BEGIN_DECLS

/* ---- Loading --------------------------------------------------------------------------------- */

/* Loads a file. `settings` is NULL, or a NULL-terminated list of "PATH=VALUE" to lay over it. The
 * error begins "FILE:LINE:COLUMN: ", and may go on to show the line. One about a setting begins
 * "--set PATH=VALUE: ", unless the setting begins with a flag of its own, as "--vary PATH=VALUE".
 */
CAROM_EXPORT CaromScenario *carom_scenario_load(const char *path, CaromRegistry *registry,
                                                const char *const *settings, GError **error);

/* The same from memory. A `length` of -1 means up to the NUL. `name` stands for the file in
 * messages, and includes are found beside it. */
CAROM_EXPORT CaromScenario *carom_scenario_parse(const char *text, gssize length, const char *name,
                                                 CaromRegistry *registry,
                                                 const char *const *settings, GError **error);

/* Takes and gives up a reference, from any thread. Each world and snapshot holds one. */
CAROM_EXPORT CaromScenario *carom_scenario_ref(CaromScenario *scenario);
CAROM_EXPORT void carom_scenario_unref(CaromScenario *scenario);

/* What loading found doubtful, each as "FILE:LINE:COLUMN: warning: ...". NULL-terminated. */
CAROM_EXPORT const char *const *carom_scenario_warnings(const CaromScenario *scenario);

/* Something wrong or doubtful in a scenario. */
typedef struct {
  bool is_error;       /* or else it is a warning */
  CaromPlace place;    /* for a setting, `file` is the setting and there is no line */
  const char *message; /* one line, safe for a terminal */
  const char *text;    /* as loading would give it: with its place, and for an error the line */
} CaromProblem;

/* Reads a scenario only to find its problems: every error, up to 200, and beside the warnings of
 * loading, those about rules whose types never appear, types that nothing can meet, spawn cycles,
 * and keys and props that nothing uses. With a NULL `text` it reads the file `name`; otherwise the
 * arguments are those of carom_scenario_parse(). Returns a CaromProblem for each, in file order,
 * which g_ptr_array_unref() frees. */
CAROM_EXPORT GPtrArray *carom_scenario_inspect(const char *text, gssize length, const char *name,
                                               CaromRegistry *registry,
                                               const char *const *settings);

/* What a scenario says once its includes, aliases and settings are laid in, as YAML with no
 * `include`, `set` or comments. Paths in it are as they were written. No plugin is opened, and the
 * values are not checked. The arguments are those of carom_scenario_inspect(). Returns NULL, with
 * an error as from loading, or a text to free with g_free(). */
CAROM_EXPORT char *carom_scenario_expand(const char *text, gssize length, const char *name,
                                         const char *const *settings, GError **error);

/* ---- Reading --------------------------------------------------------------------------------- */

typedef struct {
  const char *name; /* its `name`, or else its file's */
  int64_t ticks;
  CaromVec size; /* zeros if unbounded */
  CaromEdges edges;
  bool sweep;
  bool deaths_wait; /* deaths: end-of-tick */
  uint64_t seed;
  double rate;
  uint32_t type_count, rule_count;
  const char *const *files;    /* itself, its includes, its maps' files, then its Lua plugins;
                                  NULL-terminated, as are the next two */
  const char *const *counters; /* those that its rules name, in file order */
  const char *const *keys;     /* those that its rules listen to */
  const char *follow; /* the name of the object that viewers should keep in view, or NULL */
  bool sweep_turns;
  const char *const *axes; /* those that its rules listen to; NULL-terminated */
  bool script_sets_axes;
} CaromScenarioInfo;

typedef struct {
  const char *name;
  CaromPlace place;
  const char *const *tags; /* NULL-terminated */
  const CaromShape *shape;
  CaromColor color;
  bool ghost;
} CaromTypeInfo;

typedef struct {
  uint32_t number;  /* from 1 */
  const char *name; /* or NULL */
  CaromPlace place;
  const char *use;           /* the plugin's name */
  const char *plugin_file;   /* NULL if it was registered in-process */
  const CaromPlugin *plugin; /* its descriptor */
  const char *first;         /* `for`, or the first side of `between`, as written */
  const char *second;        /* the second side; NULL under `for` */
  double within;
  bool both_ways;
  bool pairs; /* false under `for`, and for a rule that only admits or refuses */
  double chance;
  const char *condition;      /* its `if`, in words, or NULL */
  const char *const *values;  /* for each of the plugin's params, as YAML; NULL where it has none */
  const char *chance_formula; /* if `chance` is a formula, and then `chance` is 1; or NULL */
} CaromRuleInfo;

/* One rule of a cell of the matrix, and the ways round that it matches the pair. */
typedef struct {
  uint32_t rule;
  bool forward;  /* with the first type as its first side */
  bool backward; /* with the second type as its first side */
} CaromMatch;

/* Whether a rule may give a formula for one of a checked descriptor's parameters. */
CAROM_EXPORT gboolean carom_param_takes_formulas(const CaromPlugin *plugin,
                                                 const CaromParam *param);

/* The scenario's settings and sizes. */
CAROM_EXPORT const CaromScenarioInfo *carom_scenario_info(const CaromScenario *scenario);

/* A type, from 1, or NULL past the last. */
CAROM_EXPORT const CaromTypeInfo *carom_scenario_type(const CaromScenario *scenario,
                                                      CaromType type);

/* The type of a name, or 0. */
CAROM_EXPORT CaromType carom_scenario_find_type(const CaromScenario *scenario, const char *name);

/* A rule, from 1, or NULL past the last. */
CAROM_EXPORT const CaromRuleInfo *carom_scenario_rule(const CaromScenario *scenario, uint32_t rule);

/* A rule's parameters as its hooks get them, each at the `offset` that its plugin declares; NULL
 * past the last rule. Where a formula was given there is no number to read. */
CAROM_EXPORT const void *carom_scenario_rule_params(const CaromScenario *scenario, uint32_t rule);

/* The entry of `objects`, from 1, that makes the object with an id as a world starts. 0 if none
 * does, as for a type's parts and for all that is spawned later. */
CAROM_EXPORT uint64_t carom_scenario_find_entry(const CaromScenario *scenario, CaromId id);

/* Whether objects of a type are subjects of a rule; or may be, if it names objects. */
CAROM_EXPORT gboolean carom_scenario_is_subject(const CaromScenario *scenario, uint32_t rule,
                                                CaromType type);

/* The cell of two types: a CaromMatch for each of their rules, in file order. The caller frees
 * it with g_array_unref(). */
CAROM_EXPORT GArray *carom_scenario_cell(const CaromScenario *scenario, CaromType first,
                                         CaromType second);

/* The same two for objects of these types and names, which may be NULL. They leave out the rules
 * that name only others. */
CAROM_EXPORT gboolean carom_scenario_is_named_subject(const CaromScenario *scenario, uint32_t rule,
                                                      CaromType type, const char *name);
CAROM_EXPORT GArray *carom_scenario_named_cell(const CaromScenario *scenario, CaromType first,
                                               const char *first_name, CaromType second,
                                               const char *second_name);

/* Whether either side of a rule holds such an object. */
CAROM_EXPORT gboolean carom_scenario_is_in_rule(const CaromScenario *scenario, uint32_t rule,
                                                CaromType type, const char *name);

/* A part of a shape, from 0, or NULL past the last. */
CAROM_EXPORT const CaromPart *carom_shape_part(const CaromShape *shape, uint32_t part);

/* Takes and gives up a reference, from any thread; NULL is harmless. The shapes in a scenario last
 * as long as it does, but one that was set while running lasts only as long as it is in use. */
CAROM_EXPORT const CaromShape *carom_shape_ref(const CaromShape *shape);
CAROM_EXPORT void carom_shape_unref(const CaromShape *shape);

/* How far a shape reaches from its centre, at scale 1. */
CAROM_EXPORT double carom_shape_radius(const CaromShape *shape);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CaromScenario, carom_scenario_unref)

G_END_DECLS

#endif

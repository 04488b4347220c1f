/* Filling a plugin's struct of parameters from a rule's `with`. */
#pragma once

#include "model/model.h"
#include "model/param.h"
#include "yaml/parse.h"

/* A name that a parameter with a role holds, or a type that a parameter names. */
typedef struct {
  const CaromParam *param;
  const char *name; /* lasts as long as the model */
  Spot spot;
  bool is_default;
} Mention;

typedef struct {
  YamlParser *yaml;
  Model *model;
  bool typeless;           /* there are no types yet, so any name will do for one */
  GHashTable *selectors;   /* from a list as written to its selector */
  GHashTable *defaults;    /* from a CaromParam to the node of its default */
  ARRAY(Mention) mentions; /* of the latest call to bind_params() */

  /* If it is set, this reads a name that is given for a list of points. */
  void (*read_path)(void *data, Value name, CaromList *points);

  /* If these are set, formulas are taken. The first compiles one and gives its text, at an address
   * of its own, and its number among the rule's; or NULL if it is at fault. The second says whether
   * an amount's text is just a prop's name. */
  const char *(*read_formula)(void *data, Value value, NumberRange range, bool whole,
                              uint32_t *number);
  bool (*names_prop)(void *data, const char *text);
  void *data;
} Binder;

/* All of it lasts as long as the model. */
typedef struct {
  void *params;
  bool *given;
  const char **values; /* as YAML */
} BoundParams;

void binder_init(Binder *binder, YamlParser *yaml, Model *model);
void binder_clear(Binder *binder);

/* Reads `with`, which may be absent from the rule. What is wrong is reported, and left as zeros. */
BoundParams bind_params(Binder *binder, const CaromPlugin *plugin, Value rule);

/* Whether a value that stands for a number is meant as a formula. What only looks like a slip in a
 * number, such as 5px, is not. */
bool value_is_formula(Value value);

/* Reads a parameter's default into its member. */
void bind_default(Binder *binder, const CaromParam *param, void *member);

/* These two read as those of yaml/value.h do, once the model's types are closed. */
bool bind_type(Binder *binder, Value value, CaromType *type);
bool bind_selector(Binder *binder, Value value, const CaromSelector **selector);

/* The names of the types in file order, and with `tags`, also the tags and `any`. */
GPtrArray *model_type_names(const Model *model, bool tags);

/* What to suggest for an unknown selector: those, and the objects' names if any name is near it. */
GPtrArray *model_selector_names(const Model *model, const char *unknown);

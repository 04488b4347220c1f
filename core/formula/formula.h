/* A compiled formula: a tree of terms in one array, each after its operands. This folder knows the
 * language and its arithmetic. What the names stand for in a world is sim/compute.h's business. */
#pragma once

#include "model/model.h"
#include "yaml/value.h"

enum { MAX_TERMS = 1024, MAX_NESTING = 64, MAX_HOPS = 4 };

typedef enum {
  OP_NUMBER,

  /* These read the world. */
  OP_READ,
  OP_TICK,
  OP_COUNTER,
  OP_DISTANCE,
  OP_RANDOM,
  OP_COUNT,
  OP_SUM,
  OP_MEAN,
  OP_LEAST,
  OP_MOST,

  /* These work out only the operands that they need. */
  OP_IF,
  OP_AND,
  OP_OR,

  /* These are formula_apply()'s. */
  OP_NOT,
  OP_NEGATE,
  OP_ADD,
  OP_SUBTRACT,
  OP_MULTIPLY,
  OP_DIVIDE,
  OP_MODULO,
  OP_POWER,
  OP_LESS,
  OP_AT_MOST,
  OP_MORE,
  OP_AT_LEAST,
  OP_EQUAL,
  OP_UNEQUAL,
  OP_MIN,
  OP_MAX,
  OP_CLAMP,
  OP_ABS,
  OP_FLOOR,
  OP_ROUND,
  OP_SQRT,
  OP_SIN,
  OP_COS,
} Op;

/* What a name means for an object that has no prop of that name. */
typedef enum {
  BUILT_IN_NONE,
  BUILT_IN_HEALTH,
  BUILT_IN_MAX_HEALTH,
  BUILT_IN_AGE,
  BUILT_IN_X,
  BUILT_IN_Y,
  BUILT_IN_VX,
  BUILT_IN_VY,
  BUILT_IN_SPEED,
  BUILT_IN_ANGLE,
  BUILT_IN_SCALE,
  BUILT_IN_COUNT,
} BuiltIn;

typedef enum { FROM_SELF, FROM_OTHER, FROM_NAMED } Root;
typedef enum { HOP_OWNER = 1, HOP_PARENT } Hop;

/* The way to an object, as in `other.owner.`. */
typedef struct {
  uint8_t root;           /* Root */
  uint8_t hops[MAX_HOPS]; /* Hop, up to the first 0 */
  CaromName object;       /* for FROM_NAMED */
} Route;

/* What a term depends on, besides the objects, the counters and the tick. */
enum {
  USES_SELF = 1 << 0,
  USES_OTHER = 1 << 1,
  USES_TIME = 1 << 2, /* along the move */
  USES_RANDOM = 1 << 3,
};

typedef struct {
  uint8_t op;   /* Op */
  uint8_t uses; /* with all below it */
  uint8_t operand_count;
  uint16_t operands[3];
  uint32_t start, end; /* its bytes in the text */
  union {
    double number;
    struct {
      CaromName name;   /* the prop or the counter */
      uint32_t name_at; /* in the text */
      BuiltIn built_in;
      Route route;
    };
    struct {
      const CaromSelector *among;
      uint32_t memo;  /* for those with an operand: its number among all of the scenario's */
      uint16_t first; /* the first term below it */
    };
  };
} Term;

typedef struct Formula {
  const char *text; /* no other formula has the same pointer */
  const Term *terms;
  uint32_t term_count;

  /* Where it is used. */
  const char *key;
  NumberRange range;
  bool whole;
} Formula;

/* Whether an op is one of those that go over a selector's objects with an operand. */
static inline bool op_is_aggregate(Op op)
{
  return op >= OP_SUM && op <= OP_MOST;
}

static inline const Term *formula_root(const Formula *formula)
{
  return &formula->terms[formula->term_count - 1];
}

/* A name such as "max-health", or NULL for BUILT_IN_NONE. */
const char *built_in_name(BuiltIn built_in);
BuiltIn built_in_find(const char *name);

/* How an op is written: "+", "sqrt". NULL for a number or a read. */
const char *op_name(Op op);

/* Arithmetic on operands that are not NaN. It gives NaN where there is no answer. */
double formula_apply(Op op, const double operands[3]);

/* Brings a result into the formula's range. It may still be infinite, if that end is open. */
double formula_fit(const Formula *formula, double result);

/* Appends the text, with each term that reads the world replaced by its entry of `values`, unless
 * that is NaN. */
void formula_append_working(const Formula *formula, const double *values, GString *out);

/* Appends an op with numbers for its operands: "0 / 0", "sqrt(-4)". */
void formula_append_step(const Term *term, const double operands[3], GString *out);

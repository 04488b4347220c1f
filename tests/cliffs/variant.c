#include "variant.h"

#include <math.h>

typedef enum { AS_LISTED, REVERSED, SHUFFLED } Order;

/* All zeros changes nothing. Lengths are in the subject's own units. */
typedef struct {
  const char *name;
  Order order;
  double turn; /* degrees */
  double drift, away, apart;
  int doublings; /* of its units */
  bool split;
} Variant;

static const Variant PLAIN = {"plain"};

/* What lies still is left asleep, which any drift at all would undo. */
static const Variant CREEPING = {"creeping", .drift = 0.001};

static const Variant variants[] = {
    {"reversed", .order = REVERSED}, {"shuffled", .order = SHUFFLED},
    {"turned 45", .turn = 45},       {"turned 90", .turn = 90},
    {"drifting", .drift = 100},      {"far off", .away = 1e10},
    {"larger", .doublings = 14},     {"smaller", .doublings = -10},
    {"types split", .split = true},  {"clumped", .apart = 1e6},
};

static CaromVec transformed(const Variant *variant, CaromVec v)
{
  const double radians = variant->turn * G_PI / 180;
  const double c = variant->turn == 90 ? 0 : cos(radians), s = sin(radians);

  return (CaromVec){ldexp(v.x * c - v.y * s, variant->doublings),
                    ldexp(v.x * s + v.y * c, variant->doublings)};
}

static void write_text(GString *yaml, const Variant *variant, const char *text)
{
  for (char *end; *text; text++) {
    if (*text != '<') {
      g_string_append_c(yaml, *text);
      continue;
    }

    CaromVec v = {g_ascii_strtod(text + 1, &end)};

    if (*end == '>') {
      g_string_append_printf(yaml, "%.17g", ldexp(v.x, variant->doublings));
    } else {
      v.y = g_ascii_strtod(end + 1, &end);
      v = transformed(variant, v);
      g_string_append_printf(yaml, "[%.17g, %.17g]", v.x, v.y);
    }
    text = end;
  }
}

/* Rules name each kind as a tag, which one type has or two. */
static void write_types(GString *yaml, const Subject *subject, const Variant *variant)
{
  g_string_append(yaml, "types:\n");
  for (guint i = 0; i < subject->kinds->len; i++)
    for (int half = 0; half <= variant->split; half++)
      g_string_append_printf(yaml, "  k%u-%d: {tags: [%s], %s}\n", i, half,
                             (char *)subject->kinds->pdata[i], (char *)subject->bodies->pdata[i]);
}

static double extent_of(const Subject *subject)
{
  CaromBox box = {{INFINITY, INFINITY}, {-INFINITY, -INFINITY}};

  for (guint i = 0; i < subject->things->len; i++) {
    const CaromVec at = g_array_index(subject->things, Thing, i).at;

    box = (CaromBox){{fmin(box.low.x, at.x), fmin(box.low.y, at.y)},
                     {fmax(box.high.x, at.x), fmax(box.high.y, at.y)}};
  }
  return fmax(fmax(box.high.x - box.low.x, box.high.y - box.low.y), 1);
}

static void write_thing(GString *yaml, const Variant *variant, Thing thing, bool second_half)
{
  const CaromVec at = transformed(variant, thing.at),
                 velocity = transformed(variant, thing.velocity);

  g_string_append_printf(yaml,
                         "- {type: k%u-%d, at: [%.17g, %.17g], velocity: [%.17g, %.17g], "
                         "angle: %.17g, spin: %.17g, scale: %.17g%s}\n",
                         thing.kind, variant->split && second_half, at.x, at.y,
                         velocity.x + variant->drift, velocity.y + variant->drift,
                         thing.angle + variant->turn, thing.spin,
                         ldexp(thing.scale, variant->doublings), thing.more);
}

static void write_things(GString *yaml, const Subject *subject, const Variant *variant)
{
  const guint count = COPIES * subject->things->len;
  const double away = subject->has_solids ? fmin(variant->away, 4e6) : variant->away;
  const double pitch = 2 * extent_of(subject) + variant->apart;
  g_autoptr(GRand) random = g_rand_new_with_seed(1);
  g_autofree guint *order = g_new0(guint, count);

  for (guint i = 0; i < count; i++) {
    guint place = variant->order == SHUFFLED ? g_rand_int(random) % (i + 1) : i;

    order[i] = order[place];
    order[place] = variant->order == REVERSED ? count - 1 - i : i;
  }
  g_string_append(yaml, "objects:\n");
  for (guint i = 0; i < count; i++) {
    const guint copy = order[i] / subject->things->len, column = copy % 2, row = copy / 2;
    Thing thing = g_array_index(subject->things, Thing, order[i] % subject->things->len);

    thing.at = (CaromVec){thing.at.x + column * pitch + away, thing.at.y + row * pitch - away};
    write_thing(yaml, variant, thing, g_rand_boolean(random));
  }
}

static double cost_of(const Subject *subject, const Variant *variant, unsigned ticks, CostFunc cost)
{
  g_autoptr(GString) yaml = g_string_new(NULL);

  g_string_printf(yaml, "ticks: %u\n", ticks);
  write_types(yaml, subject, variant);
  write_text(yaml, variant, subject->rest);
  write_things(yaml, subject, variant);
  return cost(yaml);
}

static int worst_first(const void *first, const void *second)
{
  const Finding *a = first, *b = second;

  return (a->ratio < b->ratio) - (a->ratio > b->ratio);
}

GArray *variants_try(const Subject *subject, unsigned ticks, CostFunc cost)
{
  GArray *findings = g_array_new(FALSE, FALSE, sizeof(Finding));
  const double plain = cost_of(subject, &PLAIN, ticks, cost);

  for (const Variant *variant = variants; variant < variants + G_N_ELEMENTS(variants); variant++) {
    if (variant->drift != 0 && subject->is_steered)
      continue;

    const double before = variant->drift != 0 ? cost_of(subject, &CREEPING, ticks, cost) : plain;
    const double after = cost_of(subject, variant, ticks, cost);
    Finding finding = {variant->name, before == after ? 1 : fmax(after / before, before / after)};

    g_array_append_val(findings, finding);
  }
  g_array_sort(findings, worst_first);
  return findings;
}

#include "batch/plan.h"

#include "common/options.h"
#include "common/report.h"

#include <math.h>
#include <string.h>

enum { MAX_COMBINATIONS = 1000000, MAX_DECIMALS = 22 };

static bool read_range(const char *text, SeedRange *range)
{
  g_auto(GStrv) ends = g_strsplit(text, "..", 2);

  if (!*text || text[strspn(text, "0123456789eE. ")]) {
    report("--seeds takes numbers and ranges, as in 1..1000 or 3,7,20..29, not '%s'", text);
    return false;
  }

  const char *first = g_strstrip(ends[0]), *last = ends[1] ? g_strstrip(ends[1]) : first;

  if (!options_whole("--seeds", first, 0, UINT64_MAX, &range->first) ||
      !options_whole("--seeds", last, 0, UINT64_MAX, &range->last))
    return false;
  if (range->last < range->first)
    report("--seeds takes the lower end of a range first, as in %s..%s", last, first);
  return range->first <= range->last;
}

static bool add_range(BatchPlan *plan, SeedRange range)
{
  for (guint i = 0; i < plan->seeds->len; i++) {
    SeedRange other = g_array_index(plan->seeds, SeedRange, i);

    if (range.first <= other.last && other.first <= range.last) {
      report("--seeds gives %" G_GUINT64_FORMAT " twice, which would skew the statistics",
             MAX(range.first, other.first));
      return false;
    }
  }
  g_array_append_val(plan->seeds, range);
  plan->seed_count += MIN(range.last - range.first, MAX_RUNS) + 1;
  return true;
}

static bool read_seeds(BatchPlan *plan, const char *list)
{
  g_auto(GStrv) items = g_strsplit(list, ",", -1);
  SeedRange range;

  plan->seed_count = 0;
  for (char **item = items; *item; item++)
    if (!read_range(*item, &range) || !add_range(plan, range))
      return false;
  return plan->seed_count > 0 || read_range("", &range);
}

/* The end of a YAML value: the first comma outside brackets and quotes. */
static const char *end_of_value(const char *text)
{
  int depth = 0;
  char quote = '\0', previous = ',';

  for (; *text && (*text != ',' || depth > 0 || quote); text++) {
    if (quote == '"' && *text == '\\' && text[1])
      text++;
    else if (quote)
      quote = *text == quote ? '\0' : quote;
    else if (strchr("\"'", *text) && strchr(",:[{'", previous))
      quote = *text;
    else
      depth += (strchr("[{", *text) != NULL) - (strchr("]}", *text) != NULL);
    previous = *text == ' ' ? previous : *text;
  }
  return text;
}

typedef struct {
  double first, last, step;
} ValueRange;

static bool read_number(const char *text, double *number)
{
  char *end;

  *number = g_ascii_strtod(text, &end);
  return end > text && !*end && !text[strspn(text, "+-.0123456789eE ")] && isfinite(*number);
}

/* Whether text is FIRST..LAST or FIRST..LAST:STEP. The step is NaN if there is none. */
static bool read_value_range(const char *text, ValueRange *range)
{
  g_auto(GStrv) ends = g_strsplit(text, "..", 2);
  g_auto(GStrv) rest = g_strsplit(ends[0] && ends[1] ? ends[1] : "", ":", 2);

  range->step = NAN;
  return rest[0] && read_number(g_strstrip(ends[0]), &range->first) &&
         read_number(g_strstrip(rest[0]), &range->last) &&
         (!rest[1] || read_number(rest[1], &range->step));
}

static bool is_whole_times(double number, double scale)
{
  return round(number * scale) / scale == number && fabs(number * scale) < 1e15;
}

/* The least power of ten that makes all of a range whole, or 0. Counting in those units gives 0.3,
 * where adding 0.1 would give 0.30000000000000004. */
static double scale_of(ValueRange range)
{
  double scale = 1;

  for (int decimals = 0; decimals <= MAX_DECIMALS; decimals++) {
    if (is_whole_times(range.first, scale) && is_whole_times(range.last, scale) &&
        is_whole_times(range.step, scale))
      return scale;
    scale *= 10;
  }
  return 0;
}

static const char *fault_of(ValueRange range)
{
  if (range.last < range.first)
    return "must have its lower end first";
  if (isnan(range.step))
    return "needs a step, as in 0.1..0.9:0.1";
  if (range.step <= 0)
    return "needs a step of more than 0";
  return scale_of(range) == 0 ? "needs more than 15 digits; list its values instead" : NULL;
}

/* Adds a value, or all those of a range such as 1..5 or 0.1..0.9:0.1. */
static bool add_values(const Variation *variation, const char *text)
{
  GPtrArray *values = variation->values;
  char digits[CAROM_NUMBER_SIZE];
  ValueRange range;

  if (!read_value_range(text, &range)) {
    g_ptr_array_add(values, g_strdup(text));
    return true;
  }
  if (isnan(range.step) && range.first == floor(range.first) && range.last == floor(range.last))
    range.step = 1;
  if (fault_of(range)) {
    report("--vary %s: the range %s %s", variation->path, text, fault_of(range));
    return false;
  }

  double scale = scale_of(range);
  int64_t last = llround(range.last * scale), step = llround(range.step * scale);

  for (int64_t units = llround(range.first * scale);
       units <= last && values->len <= MAX_COMBINATIONS; units += step)
    g_ptr_array_add(values, g_strdup(carom_format_number(digits, (double)units / scale)));
  return true;
}

static bool check_variation(const BatchPlan *plan, const Variation *variation)
{
  g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);

  for (guint i = 0; i + 1 < plan->variations->len; i++)
    if (g_str_equal(plan_path(plan, i), variation->path)) {
      report("--vary gives %s twice; list all its values in one", variation->path);
      return false;
    }
  for (guint i = 0; i < variation->values->len; i++) {
    char *value = variation->values->pdata[i];

    if (!*value)
      report("--vary %s has an empty value", variation->path);
    else if (!g_hash_table_add(seen, value))
      report("--vary %s has the value %s twice", variation->path, value);
    else
      continue;
    return false;
  }
  return true;
}

static bool read_variation(BatchPlan *plan, const char *text)
{
  const char *at = strchr(text, '=');

  if (!at || at == text) {
    report("--vary takes a path and values, as in types.ship.health=1,2,3, not '%s'", text);
    return false;
  }

  Variation variation = {g_strndup(text, (size_t)(at - text)),
                         g_ptr_array_new_with_free_func(g_free)};

  g_array_append_val(plan->variations, variation);
  while (*at) {
    const char *start = at + 1;
    at = end_of_value(start);

    g_autofree char *value = g_strndup(start, (size_t)(at - start));
    if (!add_values(&variation, g_strstrip(value)))
      return false;
  }
  plan->combinations *= variation.values->len;
  if (plan->combinations > MAX_COMBINATIONS) {
    report("--vary makes more combinations than the limit of %d", MAX_COMBINATIONS);
    return false;
  }
  return check_variation(plan, &variation);
}

static bool read_shard(BatchPlan *plan, const char *text)
{
  g_auto(GStrv) parts = g_strsplit(text, "/", 2);

  plan->sharded = true;
  if (!parts[0] || !parts[1]) {
    report("--shard takes K/N, as in 1/8 for the first of eight, not '%s'", text);
    return false;
  }
  return options_whole("the N of --shard K/N", parts[1], 1, MAX_SHARDS, &plan->shards) &&
         options_whole("the K of --shard K/N", parts[0], 1, plan->shards, &plan->shard);
}

static void clear_variation(void *data)
{
  Variation *variation = data;

  g_free(variation->path);
  g_ptr_array_unref(variation->values);
}

bool plan_read(BatchPlan *plan, const char *seeds, char **vary, const char *shard)
{
  *plan = (BatchPlan){
      .seeds = g_array_new(FALSE, FALSE, sizeof(SeedRange)),
      .variations = g_array_new(FALSE, FALSE, sizeof(Variation)),
      .seed_count = 1,
      .combinations = 1,
      .shard = 1,
      .shards = 1,
  };
  g_array_set_clear_func(plan->variations, clear_variation);
  if ((seeds && !read_seeds(plan, seeds)) || (shard && !read_shard(plan, shard)))
    return false;
  for (; vary && *vary; vary++)
    if (!read_variation(plan, *vary))
      return false;
  if (!g_uint64_checked_mul(&plan->runs, plan->seed_count, plan->combinations) ||
      plan->runs > MAX_RUNS) {
    report("this batch has more runs than the limit of %" G_GUINT64_FORMAT, MAX_RUNS);
    return false;
  }
  return true;
}

void plan_clear(BatchPlan *plan)
{
  g_clear_pointer(&plan->seeds, g_array_unref);
  g_clear_pointer(&plan->variations, g_array_unref);
}

uint64_t plan_seed(const BatchPlan *plan, uint64_t run)
{
  const SeedRange *range = &g_array_index(plan->seeds, SeedRange, 0);
  uint64_t index = run % plan->seed_count;

  for (; index > range->last - range->first; range++)
    index -= range->last - range->first + 1;
  return range->first + index;
}

const char *plan_path(const BatchPlan *plan, unsigned variation)
{
  return g_array_index(plan->variations, Variation, variation).path;
}

const char *plan_value(const BatchPlan *plan, uint64_t combination, unsigned variation)
{
  const GPtrArray *values = g_array_index(plan->variations, Variation, variation).values;

  for (guint later = variation + 1; later < plan->variations->len; later++)
    combination /= g_array_index(plan->variations, Variation, later).values->len;
  return values->pdata[combination % values->len];
}

char **plan_settings(const BatchPlan *plan, uint64_t combination)
{
  char **settings = g_new0(char *, plan->variations->len + 1);

  for (guint i = 0; i < plan->variations->len; i++)
    settings[i] =
        g_strconcat("--vary ", plan_path(plan, i), "=", plan_value(plan, combination, i), NULL);
  return settings;
}

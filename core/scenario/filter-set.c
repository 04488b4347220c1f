/* For each value that a field of an event has had, there is a bit for each filter that allows it.
 * An event passes the filters whose bits are set for all of its fields. */
#include "scenario/filter-set.h"

#include "base/random.h"

enum { MOST_KEPT_BYTES = 32 << 20 };

/* Stands for every word that no filter has. It is not UTF-8, so none can. */
#define UNMENTIONED "\xff"

/* What filters ask about, beyond the fields that name objects. */
enum { ASPECT_TYPE = OBJECT_FIELDS, ASPECT_DEED };

/* A value of one aspect of an event. */
typedef struct {
  uint32_t aspect;
  CaromType type;
  CaromName name;
  CaromEventKind events; /* these are the deed */
  uint32_t rule, by;
  const char *kind, *cause; /* the filters' own copies, or UNMENTIONED */
} Fact;

typedef struct {
  Fact fact;
  uint64_t bits[];
} Verdicts;

struct FilterSet {
  CaromWorld *world;
  RecallFunc recall;
  const void *data;

  ARRAY(const EventFilter *) filters; /* each distinct one */
  ARRAY(uint64_t *) counts;
  GHashTable *by_text;       /* the same counts */
  GHashTable *names, *words; /* all that the filters mention */
  uint32_t aspects;          /* a bit for each that one of them asks about */

  GHashTable *verdicts;
  ARRAY(uint64_t) passed;
};

static guint hash_fact(gconstpointer data)
{
  const Fact *fact = data;
  const uint64_t object = (uint64_t)fact->name << 32 | fact->type << 8 | fact->aspect;
  const uint64_t deed = (uint64_t)fact->events << 32 | fact->rule << 16 | fact->by;

  return (guint)scramble(object + 3 * deed + 5 * (uintptr_t)fact->kind +
                         7 * (uintptr_t)fact->cause);
}

static gboolean facts_equal(gconstpointer first, gconstpointer second)
{
  const Fact *a = first, *b = second;

  return a->aspect == b->aspect && a->type == b->type && a->name == b->name &&
         a->events == b->events && a->rule == b->rule && a->by == b->by && a->kind == b->kind &&
         a->cause == b->cause;
}

FilterSet *filter_set_new(CaromWorld *world, RecallFunc recall, const void *data)
{
  FilterSet *set = g_new(FilterSet, 1);

  *set = (FilterSet){world,
                     recall,
                     data,
                     .by_text = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free),
                     .names = g_hash_table_new(NULL, NULL),
                     .words = g_hash_table_new(g_str_hash, g_str_equal),
                     .verdicts = g_hash_table_new_full(hash_fact, facts_equal, g_free, NULL)};
  return set;
}

void filter_set_free(FilterSet *set)
{
  array_clear(&set->filters);
  array_clear(&set->counts);
  array_clear(&set->passed);
  g_hash_table_unref(set->by_text);
  g_hash_table_unref(set->names);
  g_hash_table_unref(set->words);
  g_hash_table_unref(set->verdicts);
  g_free(set);
}

static Who who_of(const EventFilter *filter, uint32_t aspect)
{
  return aspect == ASPECT_TYPE ? (Who){.among = filter->types} : filter->objects[aspect];
}

static void note_words(FilterSet *set, CaromList words)
{
  for (uint64_t i = 0; i < words.count; i++)
    g_hash_table_add(set->words, ((char *const *)words.items)[i]);
}

uint64_t *filter_set_add(FilterSet *set, const EventFilter *filter)
{
  g_autofree char *text = g_strdup_printf("%u %s", filter->events, filter->text);
  uint64_t *count = g_hash_table_lookup(set->by_text, text);

  if (count)
    return count;
  count = g_new0(uint64_t, 1);
  g_hash_table_insert(set->by_text, g_steal_pointer(&text), count);
  array_push(&set->filters, filter);
  array_push(&set->counts, count);
  array_resize(&set->passed, (set->filters.count + 63) / 64);
  note_words(set, filter->kinds);
  note_words(set, filter->causes);
  for (uint32_t aspect = 0; aspect <= ASPECT_TYPE; aspect++) {
    const Who who = who_of(filter, aspect);

    set->aspects |= (uint32_t)(who.name || who.among) << aspect;
    g_hash_table_add(set->names, GUINT_TO_POINTER(who.name));
    for (uint32_t i = 0; who.among && i < who.among->name_count; i++)
      g_hash_table_add(set->names, GUINT_TO_POINTER(who.among->names[i]));
  }
  return count;
}

/* ---- Hearing --------------------------------------------------------------------------------- */

static bool allows(const EventFilter *filter, const Fact *fact)
{
  if (fact->aspect == ASPECT_DEED)
    return filter_allows_deed(filter, &(CaromEvent){.kind = fact->events,
                                                    .rule = fact->rule,
                                                    .by = fact->by,
                                                    .hit_kind = fact->kind,
                                                    .cause = fact->cause});
  return filter_allows_object(who_of(filter, fact->aspect),
                              (Identity){.type = fact->type, .name = fact->name});
}

static const uint64_t *verdicts_on(FilterSet *set, Fact fact)
{
  Verdicts *verdicts = g_hash_table_lookup(set->verdicts, &fact);

  if (!verdicts) {
    verdicts = g_malloc0(sizeof *verdicts + set->passed.count * sizeof(uint64_t));
    verdicts->fact = fact;
    for (size_t i = 0; i < set->filters.count; i++)
      verdicts->bits[i / 64] |= (uint64_t)allows(set->filters.items[i], &fact) << i % 64;
    g_hash_table_add(set->verdicts, verdicts);
    set->world->work.done[CAROM_WORK_FILTERS_TRIED] += set->filters.count;
  }
  return verdicts->bits;
}

static const char *own_word(const FilterSet *set, const char *word)
{
  const char *own = g_hash_table_lookup(set->words, word ? word : "");

  return own ? own : UNMENTIONED;
}

static Fact fact_about(const FilterSet *set, CaromId id)
{
  Identity identity = filter_identify(set->world, id);

  if (!identity.id)
    identity = set->recall(id, set->data);
  if (identity.name && !g_hash_table_contains(set->names, GUINT_TO_POINTER(identity.name)))
    identity.name = 0;
  return (Fact){.type = identity.type, .name = identity.name};
}

static const uint64_t *verdicts_as(FilterSet *set, Fact fact, uint32_t aspect)
{
  fact.aspect = aspect;
  return verdicts_on(set, fact);
}

static void require_object(FilterSet *set, uint32_t aspect, CaromId id)
{
  if (!(set->aspects >> aspect & 1))
    return;

  const uint64_t *bits = verdicts_as(set, fact_about(set, id), aspect);

  for (size_t word = 0; word < set->passed.count; word++)
    set->passed.items[word] &= bits[word];
}

/* Either way round. */
static void require_pair(FilterSet *set, const CaromEvent *event)
{
  if (!(set->aspects & (1 << FIELD_A | 1 << FIELD_B)))
    return;

  const Fact a = fact_about(set, event->a), b = fact_about(set, event->b);
  const uint64_t *straight[2] = {verdicts_as(set, a, FIELD_A), verdicts_as(set, b, FIELD_B)};
  const uint64_t *crossed[2] = {verdicts_as(set, b, FIELD_A), verdicts_as(set, a, FIELD_B)};

  for (size_t word = 0; word < set->passed.count; word++)
    set->passed.items[word] &=
        (straight[0][word] & straight[1][word]) | (crossed[0][word] & crossed[1][word]);
}

void filter_set_hear(FilterSet *set, const CaromEvent *event)
{
  const size_t size = set->passed.count * sizeof(uint64_t);

  if (g_hash_table_size(set->verdicts) * (sizeof(Verdicts) + size) > MOST_KEPT_BYTES)
    g_hash_table_remove_all(set->verdicts);
  memcpy(set->passed.items,
         verdicts_on(set, (Fact){ASPECT_DEED, .events = event->kind, .rule = event->rule,
                                 .by = event->by, .kind = own_word(set, event->hit_kind),
                                 .cause = own_word(set, event->cause)}),
         size);
  require_object(set, ASPECT_TYPE, event->id);
  require_object(set, FIELD_ID, event->id);
  require_object(set, FIELD_SOURCE, event->source);
  require_object(set, FIELD_TARGET, event->target);
  require_object(set, FIELD_CREDIT, event->credit);
  require_object(set, FIELD_AGENT, event->agent);
  require_pair(set, event);
  for (size_t word = 0; word < set->passed.count; word++)
    for (uint64_t bits = set->passed.items[word]; bits; bits &= bits - 1)
      ++*set->counts.items[word * 64 + (size_t)__builtin_ctzll(bits)];
  set->world->work.done[CAROM_WORK_FILTERS_TRIED] += set->passed.count;
}

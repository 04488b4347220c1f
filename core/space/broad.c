#include "space/broad.h"

#include "space/band.h"
#include "space/deal.h"
#include "space/lanes.h"
#include "space/sizing.h"

#include <stdatomic.h>

enum {
  FEW = 6, /* so many are quicker to hold against each of the others than to sort */
  BATCH = 256,
  CUT_AT_ONCE = 1024,

  /* The cells that unusual boxes may cover, for each box of the search, before a search of their
   * own is the cheaper; and how many one must cover to be sent to it. */
  CELLS_A_BOX = 32,
  MANY_CELLS = 128,
  SLANTING_COLUMNS = 8, /* a box so wide, and a row high, is worth asking for a slab */
};

/* One thread's part of a layer. */
typedef struct {
  Fragments fragments;
  Places unusual;
  Places starts; /* for each band: how many of the fragments it has, and then where they go */
} Share;

typedef struct {
  Layer layer;
  Share *shares[MAX_THREADS];
  Fragments dealt;
  Places large;      /* those left for another search, in order */
  ARRAY(Slab) slabs; /* one for each entry, or none */
  size_t slanting;   /* how many have one */
} Side;

struct Broad {
  const BroadOptions *options;
  Side sides[2];
  unsigned side_count, threads;
  size_t count; /* of both sides */
  Grid grid;
  uint64_t searched;
  atomic_bool called_off;
  BandScratch *scratch[MAX_THREADS];
};

Broad *broad_new(void)
{
  return g_new0(Broad, 1);
}

static void side_clear(Side *side)
{
  for (unsigned thread = 0; thread < MAX_THREADS && side->shares[thread]; thread++) {
    array_clear(&side->shares[thread]->fragments);
    array_clear(&side->shares[thread]->unusual);
    array_clear(&side->shares[thread]->starts);
    g_free(side->shares[thread]);
  }
  array_clear(&side->dealt);
  array_clear(&side->large);
  array_clear(&side->slabs);
}

void broad_free(Broad *broad)
{
  side_clear(&broad->sides[0]);
  side_clear(&broad->sides[1]);
  for (unsigned thread = 0; thread < MAX_THREADS && broad->scratch[thread]; thread++) {
    band_scratch_clear(broad->scratch[thread]);
    g_free(broad->scratch[thread]);
  }
  g_free(broad);
}

static void make_room(Broad *broad)
{
  for (unsigned thread = 0; thread < broad->threads; thread++) {
    if (broad->scratch[thread])
      continue;
    broad->scratch[thread] = g_new0(BandScratch, 1);
    broad->sides[0].shares[thread] = g_new0(Share, 1);
    broad->sides[1].shares[thread] = g_new0(Share, 1);
  }
}

/* ---- Cutting the ordinary boxes -------------------------------------------------------------- */

/* Counts a share's fragments from one on. A lone band needs no dealing. */
static void count_bands(const Grid *grid, Share *share, size_t first)
{
  const size_t end = share->fragments.count;

  if (grid->bands > 1 && first < end)
    deal_count(share->fragments.items + first, end - first, BY_BAND, share->starts.items, NULL);
}

static void cut_share(void *data, size_t task, unsigned thread G_GNUC_UNUSED)
{
  const Broad *broad = data;
  const Side *side = &broad->sides[task % broad->side_count];
  const size_t number = task / broad->side_count;
  const uint32_t end = (uint32_t)(side->layer.count * (number + 1) / broad->threads);
  Share share = *side->shares[number]; /* a copy shares no cache line with another thread's */

  share.fragments.count = share.unusual.count = 0;
  array_resize(&share.starts, broad->grid.bands);
  memset(share.starts.items, 0, share.starts.count * sizeof *share.starts.items);
  for (uint32_t i = (uint32_t)(side->layer.count * number / broad->threads); i < end;
       i += CUT_AT_ONCE) {
    size_t before = share.fragments.count;

    grid_cut_ordinary(&broad->grid, side->layer.entries, i, MIN(i + CUT_AT_ONCE, end),
                      &share.fragments, &share.unusual, broad->options->portable);
    count_bands(&broad->grid, &share, before);
  }
  *side->shares[number] = share;
}

/* ---- Cutting the rest ------------------------------------------------------------------------ */

static bool has_slab(const Side *side, uint32_t place)
{
  return side->slanting > 0 && side->slabs.items[place].normal.x != 0;
}

static uint64_t cells_of(Steps box)
{
  return (uint64_t)steps_rows(box) * (uint64_t)(steps_columns(box) + LANES);
}

static bool find_slab(const BroadOptions *options, Side *side, uint32_t place)
{
  Slab slab;

  if (!options->find_slab ||
      !options->find_slab(options->slab_data, &side->layer.entries[place], &slab))
    return false;
  if (side->slanting++ == 0) {
    array_resize(&side->slabs, side->layer.count);
    memset(side->slabs.items, 0, side->slabs.count * sizeof slab);
  }
  side->slabs.items[place] = slab;
  return true;
}

/* Gathers the unusual in the first share, and finds their slabs. Returns how many cells those with
 * none would cover. */
static uint64_t survey_unusual(const Broad *broad, Side *side)
{
  Places *unusual = &side->shares[0]->unusual;
  uint64_t cells = 0;

  for (unsigned i = 1; i < broad->threads; i++)
    array_append(unusual, side->shares[i]->unusual.items, side->shares[i]->unusual.count);
  side->slanting = 0;
  for (size_t i = 0; i < unusual->count; i++) {
    Steps box = grid_steps(&broad->grid, side->layer.entries[unusual->items[i]].bounds);
    bool may_slant = steps_columns(box) > SLANTING_COLUMNS && box.y1 - box.y0 >= ROW_STEPS;

    if (grid_can_hold(&broad->grid, box) &&
        !(may_slant && find_slab(broad->options, side, unusual->items[i])))
      cells += cells_of(box);
  }
  return cells;
}

/* The height of the highest box that is at most this high. */
static double highest_up_to(Layer layer, double most)
{
  double highest = 0;

  for (size_t i = 0; i < layer.count; i++) {
    double height = (double)layer.entries[i].bounds.y1 - layer.entries[i].bounds.y0;

    highest = greater(highest, height <= most ? height : 0);
  }
  return highest;
}

/* Which of a side's unusual boxes stay in this search. */
typedef struct {
  uint64_t most_cells;
  double most_height;
  bool keeps_slabs;
  double reach; /* as for grid_cut_slab() */
} Allowance;

static void cut_unusual(const Grid *grid, Side *side, Allowance allowed)
{
  Share *share = side->shares[0];
  const size_t before = share->fragments.count;

  side->large.count = 0;
  for (size_t i = 0; i < share->unusual.count; i++) {
    const uint32_t place = share->unusual.items[i];
    const Bounds bounds = side->layer.entries[place].bounds;
    const Steps box = grid_steps(grid, bounds);

    if (has_slab(side, place) && allowed.keeps_slabs)
      grid_cut_slab(grid, box, &side->slabs.items[place], allowed.reach, place, &share->fragments);
    else if (!has_slab(side, place) && grid_can_hold(grid, box) &&
             cells_of(box) <= allowed.most_cells &&
             (double)bounds.y1 - bounds.y0 <= allowed.most_height)
      grid_cut(grid, box, place, &share->fragments);
    else
      array_push(&side->large, place);
  }
  if (!allowed.keeps_slabs)
    side->slanting = 0;
  count_bands(grid, share, before);
}

/* Slabs are followed only on one side, and against low boxes. Other pairs wait for a later search.
 * False if the grid is too fine, in that nearly all of a side would wait. */
static bool cut(Broad *broad)
{
  Side *sides = broad->sides;
  Allowance allowed[2];
  uint64_t cells = 0;

  thread_pool_run(broad->options->pool, broad->threads, (size_t)broad->side_count * broad->threads,
                  cut_share, broad);
  for (unsigned side = 0; side < broad->side_count; side++)
    cells += survey_unusual(broad, &sides[side]);
  allowed[0] = allowed[1] =
      (Allowance){cells > CELLS_A_BOX * broad->count ? MANY_CELLS : UINT64_MAX, INFINITY};
  if (broad->side_count == 2 && sides[0].slanting + sides[1].slanting > 0) {
    unsigned slanting = sides[1].slanting > sides[0].slanting;

    /* No ordinary box is as high as three rows. */
    allowed[!slanting].most_height = 3 * ROW_STEPS / (double)broad->grid.y_scale;
    allowed[slanting].keeps_slabs = true;
    allowed[slanting].reach = highest_up_to(sides[!slanting].layer, allowed[!slanting].most_height);
  }
  for (unsigned side = 0; side < broad->side_count; side++) {
    cut_unusual(&broad->grid, &sides[side], allowed[side]);
    if (sides[side].large.count * 8 > sides[side].layer.count * 7)
      return false;
  }
  return true;
}

/* ---- Dealing --------------------------------------------------------------------------------- */

static void deal_share(void *data, size_t task, unsigned thread G_GNUC_UNUSED)
{
  const Broad *broad = data;
  const Side *side = &broad->sides[task % broad->side_count];
  const Share *share = side->shares[task / broad->side_count];

  deal_out(share->fragments.items, share->fragments.count, BY_BAND, share->starts.items, NULL,
           side->dealt.items);
}

/* Turns the counts into places. Once dealt, the last share's are the ends of the bands. */
static void lay_out(const Broad *broad, Side *side)
{
  uint32_t total = 0;

  for (uint32_t band = 0; band < broad->grid.bands; band++) {
    for (unsigned share = 0; share < broad->threads; share++) {
      uint32_t *start = &side->shares[share]->starts.items[band], size = *start;

      *start = total;
      total += size;
    }
  }
  array_resize(&side->dealt, total);
}

static void deal(Broad *broad)
{
  for (unsigned side = 0; side < broad->side_count; side++)
    lay_out(broad, &broad->sides[side]);
  thread_pool_run(broad->options->pool, broad->threads, (size_t)broad->side_count * broad->threads,
                  deal_share, broad);
}

static BandSide band_of(const Broad *broad, const Side *side, size_t band)
{
  const Share *last = side->shares[broad->threads - 1];
  BandSide part = {last->fragments.items, last->fragments.count, side->layer.entries,
                   side->slanting > 0 ? side->slabs.items : NULL};

  if (broad->grid.bands > 1) {
    const uint32_t *ends = last->starts.items;
    const uint32_t start = band > 0 ? ends[band - 1] : 0;

    part.fragments = side->dealt.items + start;
    part.count = ends[band] - start;
  }
  return part;
}

/* ---- Searching ------------------------------------------------------------------------------- */

static void search_band(void *data, size_t band, unsigned thread)
{
  Broad *broad = data;
  const bool alone = broad->side_count == 1;
  const BandSearch search = {broad->options, &broad->grid, broad->scratch[thread], thread};
  const BandSide first = band_of(broad, &broad->sides[0], band);
  const BandSide second = alone ? first : band_of(broad, &broad->sides[1], band);

  if (first.count > alone && second.count > 0 && !atomic_load(&broad->called_off) &&
      !band_search(&search, &first, alone ? NULL : &second))
    atomic_store(&broad->called_off, true);
}

/* Finds all but the pairs with a large box. */
static bool search_grid(Broad *broad, Vec size)
{
  broad->grid = grid_make(size, broad->count);
  broad->threads =
      broad->grid.bands > 1 ? thread_pool_size_for(broad->options->pool, broad->count) : 1;
  make_room(broad);
  while (!cut(broad)) {
    size = vec_scale(size, 4);
    broad->grid = grid_make(size, broad->count);
  }
  if (broad->grid.bands > 1)
    deal(broad);
  atomic_store_explicit(&broad->called_off, false, memory_order_relaxed);
  thread_pool_run(broad->options->pool, broad->threads, broad->grid.bands, search_band, broad);
  return !atomic_load(&broad->called_off);
}

static bool hold_against_each(const BroadOptions *options, const Entry *one, Layer others)
{
  const Bounds bounds = one->bounds;
  Pair pairs[BATCH];
  Slab slab = {0};
  bool has_asked = !options->find_slab;

  for (size_t done = 0; one->ref != NO_REF && done < others.count; done += BATCH) {
    const Entry *entries = others.entries + done;
    size_t count = 0, kept = 0;

    for (uint32_t i = 0, end = (uint32_t)MIN(others.count - done, BATCH); i < end; i++) {
      pairs[count].b = i;
      count += bounds_overlap(&bounds, &entries[i].bounds);
    }
    if (!has_asked && count > FEW) {
      has_asked = true;
      if (!options->find_slab(options->slab_data, one, &slab))
        slab = (Slab){0};
    }
    for (size_t i = 0; i < count; i++) {
      const Entry *other = &entries[pairs[i].b];

      pairs[kept] = (Pair){one->ref, other->ref};
      kept += (other->ref != NO_REF) & slab_overlaps(&slab, &other->bounds);
    }
    if (kept > 0 && !options->sink(options->data, pairs, kept, 0))
      return false;
  }
  return true;
}

static bool search_directly(const BroadOptions *options, Layer few, const Layer *others)
{
  for (size_t i = 0; i < few.count; i++)
    if (!hold_against_each(options, &few.entries[i], others ? *others : (Layer){few.entries, i}))
      return false;
  return true;
}

/* Moves a side's large boxes to the end of its layer, and returns them as a layer. */
static Layer set_large_apart(const Side *side)
{
  Entry *end = side->layer.entries + side->layer.count;

  for (size_t i = side->large.count; i-- > 0;) {
    Entry *place = &side->layer.entries[side->large.items[i]], large = *place;

    *place = *--end;
    *end = large;
  }
  return (Layer){end, side->large.count};
}

bool broad_search(Broad *broad, const BroadOptions *options, Layer first, const Layer *second)
{
  Vec size;

  if (second && second->count < first.count)
    return broad_search(broad, options, *second, &first);
  if (first.count == 0)
    return true;
  broad->searched += first.count + (second ? second->count : 0);
  if (first.count <= (second ? FEW : 2 * FEW))
    return search_directly(options, first, second);
  if (!sizing_measure(first, second, &size))
    return true;

  broad->options = options;
  broad->side_count = second ? 2 : 1;
  broad->sides[0].layer = first;
  broad->sides[1].layer = second ? *second : (Layer){0};
  broad->count = first.count + broad->sides[1].layer.count;
  if (!search_grid(broad, size))
    return false;

  /* No side is all large, so each of these searches is smaller than this one. */
  Layer large = set_large_apart(&broad->sides[0]);
  Layer rest = {first.entries, first.count - large.count};

  if (!second)
    return broad_search(broad, options, large, NULL) && broad_search(broad, options, large, &rest);

  Layer second_large = set_large_apart(&broad->sides[1]);

  return broad_search(broad, options, rest, &second_large) &&
         broad_search(broad, options, large, second);
}

uint64_t broad_take_count(Broad *broad)
{
  uint64_t searched = broad->searched;

  broad->searched = 0;
  return searched;
}

/* Each branch halves its items, so where they lie follows from its number, and needs no links. */
#include "space/tree.h"

#include "base/random.h"
#include "geometry/approach.h"
#include "geometry/pieces.h"

enum { LEAF_ITEMS = 6 };

typedef struct {
  size_t number, first, end;
} Branch;

static Branch root_of(const Tree *tree)
{
  return (Branch){1, 0, tree->items.count};
}

static bool is_leaf(Branch branch)
{
  return branch.end - branch.first <= LEAF_ITEMS;
}

static Branch half_of(Branch branch, bool second)
{
  const size_t middle = (branch.first + branch.end) / 2;

  return second ? (Branch){2 * branch.number + 1, middle, branch.end}
                : (Branch){2 * branch.number, branch.first, middle};
}

static TreeItem joined(TreeItem a, TreeItem b)
{
  return (TreeItem){box_join(a.box, b.box), MIN(a.ref, b.ref), a.label == b.label ? a.label : 0};
}

void tree_clear(Tree *tree)
{
  array_clear(&tree->items);
  array_clear(&tree->branches);
  array_clear(&tree->places);
}

/* ---- Building -------------------------------------------------------------------------------- */

static double middle_of(const TreeItem *item, bool along_y)
{
  return along_y ? item->box.low.y + item->box.high.y : item->box.low.x + item->box.high.x;
}

/* Hoare's selection. Pivots are scattered, since objects often come in rows. */
static void halve(TreeItem *items, Branch branch, bool along_y)
{
  const int64_t middle = (int64_t)half_of(branch, true).first;

  for (int64_t low = (int64_t)branch.first, high = (int64_t)branch.end - 1; low < high;) {
    const uint64_t pick = hash_word((uint64_t)low, (uint64_t)high) % (uint64_t)(high - low + 1);
    const double pivot = middle_of(&items[low + (int64_t)pick], along_y);
    int64_t left = low, right = high;

    while (left <= right) {
      while (middle_of(&items[left], along_y) < pivot)
        left++;
      while (middle_of(&items[right], along_y) > pivot)
        right--;
      if (left <= right) {
        const TreeItem swapped = items[left];

        items[left++] = items[right];
        items[right--] = swapped;
      }
    }
    low = middle >= left ? left : middle > right ? middle : low;
    high = middle <= right ? right : middle < left ? middle : high;
  }
}

/* By a sample of the items' middles, so that one long box misleads no branch. */
static bool is_taller_than_wide(const TreeItem *items, Branch branch)
{
  Box middles = {{INFINITY, INFINITY}, {-INFINITY, -INFINITY}};

  for (size_t i = branch.first; i < branch.end; i += (branch.end - branch.first) / 32 + 1) {
    const Vec middle = vec_add(items[i].box.low, items[i].box.high);

    middles = box_join(middles, (Box){middle, middle});
  }
  return middles.high.y - middles.low.y > middles.high.x - middles.low.x;
}

static TreeItem build_branch(Tree *tree, Branch branch)
{
  TreeItem *items = tree->items.items;
  TreeItem whole = items[branch.first];

  if (is_leaf(branch)) {
    for (size_t i = branch.first + 1; i < branch.end; i++)
      whole = joined(whole, items[i]);
  } else {
    halve(items, branch, is_taller_than_wide(items, branch));
    whole = build_branch(tree, half_of(branch, false));
    whole = joined(whole, build_branch(tree, half_of(branch, true)));
  }
  tree->branches.items[branch.number] = whole;
  return whole;
}

void tree_build(Tree *tree)
{
  Branch last = root_of(tree);

  while (!is_leaf(last))
    last = half_of(last, true);
  array_resize(&tree->branches, last.number + 1);
  tree->places.count = 0;
  build_branch(tree, root_of(tree));
}

/* ---- Changing -------------------------------------------------------------------------------- */

static int by_ref(const void *first, const void *second)
{
  const uint64_t a = *(const uint64_t *)first >> 32, b = *(const uint64_t *)second >> 32;

  return (a > b) - (a < b);
}

static const uint64_t *find_place(Tree *tree, uint32_t ref)
{
  if (tree->places.count == 0) {
    for (size_t i = 0; i < tree->items.count; i++)
      array_push(&tree->places, (uint64_t)tree->items.items[i].ref << 32 | i);
    qsort(tree->places.items, tree->places.count, sizeof(uint64_t), by_ref);
  }
  return bsearch(&(uint64_t){(uint64_t)ref << 32}, tree->places.items, tree->places.count,
                 sizeof(uint64_t), by_ref);
}

/* The branches above it only grow, so a tree that is much changed is slow, and never wrong. */
bool tree_change(Tree *tree, TreeItem item)
{
  const uint64_t *found = find_place(tree, item.ref);

  if (!found)
    return false;

  const uint32_t place = (uint32_t)*found;

  tree->items.items[place] = item;
  for (Branch branch = root_of(tree);;
       branch = half_of(branch, place >= half_of(branch, true).first)) {
    tree->branches.items[branch.number] = joined(tree->branches.items[branch.number], item);
    if (is_leaf(branch))
      return true;
  }
}

/* ---- Searching ------------------------------------------------------------------------------- */

/* No more than the distance to anything in a box, with room for the rounding of both. */
static inline double least_distance(const TreeSearch *search, Box box)
{
  const Vec half = vec_scale(vec_sub(box.high, box.low), 0.5), middle = vec_add(box.low, half);
  const Vec offset = nearest_image(vec_sub(middle, search->to), search->period);
  const Vec gap = vec_max((Vec){fabs(offset.x) - half.x, fabs(offset.y) - half.y}, (Vec){0, 0});
  const double magnitude =
      fabs(middle.x) + fabs(middle.y) + half.x + half.y + fabs(search->to.x) + fabs(search->to.y);

  return greater(vec_length(gap) - 2 * SLACK - magnitude * 0x1p-48, 0);
}

static inline bool is_wanted(const TreeSearch *search, const TreeItem *item)
{
  return (!search->unwanted || item->label != search->unwanted) && item->ref <= search->last_ref;
}

static size_t search_branch(const Tree *tree, Branch branch, TreeSearch *search)
{
  if (is_leaf(branch)) {
    for (size_t i = branch.first; i < branch.end; i++) {
      const TreeItem *item = &tree->items.items[i];

      if (is_wanted(search, item) && least_distance(search, item->box) <= search->reach)
        search->visit(search, item->ref);
    }
    return branch.end - branch.first;
  }

  const TreeItem *halves = &tree->branches.items[2 * branch.number];
  const double away[2] = {least_distance(search, halves[0].box),
                          least_distance(search, halves[1].box)};
  const bool nearer = away[0] == away[1] ? halves[1].ref < halves[0].ref : away[1] < away[0];
  size_t looks = 2;

  for (int turn = 0, half = nearer; turn < 2; turn++, half = !half)
    if (away[half] <= search->reach && is_wanted(search, &halves[half]))
      looks += search_branch(tree, half_of(branch, half), search);
  return looks;
}

size_t tree_search(const Tree *tree, TreeSearch *search)
{
  return search_branch(tree, root_of(tree), search);
}

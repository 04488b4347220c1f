/* A tree of boxes, for finding the nearest however far off they are, which a grid is slow at. */
#pragma once

#include "base/array.h"
#include "geometry/vec.h"

/* A box, or in a branch all those below it. */
typedef struct {
  Box box;
  uint32_t ref;   /* of a branch, the least */
  uint32_t label; /* of a branch, the one that they all have, or else 0 */
} TreeItem;

/* All zeros is empty. */
typedef struct {
  ARRAY(TreeItem) items;
  ARRAY(TreeItem) branches; /* from 1, each with its halves at twice its number and the next */
  ARRAY(uint64_t) places;   /* each ref over its item's place, in order; made when first needed */
} Tree;

void tree_clear(Tree *tree);

/* Builds it from its items, of which there is at least one, and which it reorders. */
void tree_build(Tree *tree);

/* Follows a change to the box or the label of a ref. False if it has no such ref. */
bool tree_change(Tree *tree, TreeItem item);

typedef struct TreeSearch {
  Vec to, period;
  uint32_t unwanted; /* a label, or 0 */

  /* It is told of each box that may be within `reach`, the nearer mostly first, and may then lower
   * `reach` and `last_ref`, past which no ref is wanted. */
  void (*visit)(struct TreeSearch *search, uint32_t ref);
  double reach;
  uint32_t last_ref;
} TreeSearch;

/* Returns how many boxes it looked at. */
size_t tree_search(const Tree *tree, TreeSearch *search);

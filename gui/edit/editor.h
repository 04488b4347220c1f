/* Editing a scenario by pointing at its picture. A gesture becomes one trial of the player, so it
 * shows at once, is undone in one step, and touches no file. */
#pragma once

#include "edit/cell-map.h"
#include "edit/guides.h"
#include "player/player.h"

typedef enum { TOOL_MOVE, TOOL_PLACE, TOOL_ERASE } Tool;

/* Steps to snap to that depend on the zoom: a round number of a few pixels, and of under one. */
#define SNAP_AUTO (-1.0)
#define SNAP_OFF 0.0

/* In pixels: how near the pointer must be to a guide's point, and how long a leg must be to offer a
 * new waypoint in its middle. */
#define HANDLE_REACH 8.0
#define LEAST_SPLIT_LEG 40.0

typedef enum { DRAG_NONE, DRAG_SPENT, DRAG_POINTS, DRAG_CELL, DRAG_STROKE } DragKind;

typedef struct {
  DragKind kind;
  Document *document; /* as the drag began */
  CaromVec from;      /* where that was; in a stroke, where the pointer last was */
  bool changed;

  Guide *guide;
  guint first, count; /* its points that move */
  bool splits;        /* the first is a new waypoint */
  CellMap *map;
  Cell cell;       /* that is being moved */
  char *character; /* that is being painted; NULL to erase */
} Drag;

typedef struct {
  Player *player;
  Tool tool;
  char *brush; /* what TOOL_PLACE places: a type, or if `paints` a character of a legend */
  bool paints;
  double snap;

  char *notice; /* something to tell the user, for the caller to take and free */
  Drag drag;
  CaromScenario *scenario; /* that `guides` are of */
  GPtrArray *guides;
} Editor;

void editor_clear(Editor *self);

/* Whether there is something to edit: a scenario's text, paused at tick 0. */
bool editor_is_active(const Editor *self);

/* The Guides of the player's state, which there must be. */
const GPtrArray *editor_guides(Editor *self);

/* Begins a gesture at a pixel. False if it has no use for one there. */
bool editor_press(Editor *self, const CaromCamera *camera, CaromVec pixel);
void editor_drag(Editor *self, const CaromCamera *camera, CaromVec pixel);
void editor_release(Editor *self);

/* Deletes the entry or empties the cell that made an object. */
void editor_delete(Editor *self, CaromId id);

/* Whether a leg of a guide is long enough on screen to have a handle in its middle. */
bool editor_splits_leg(const Guide *guide, guint leg, const CaromCamera *camera);

/* libcarom-draw paints worlds with Cairo. Its pkg-config name is carom-draw.
 *
 * A recorder listens to a world and captures frames of it. A frame never changes and keeps nothing
 * of its world but the scenario, so one thread may paint while another steps:
 *
 *   g_autoptr(CaromRecorder) recorder = carom_recorder_new(world, CAROM_SHOW_DEFAULT);
 *   carom_world_step(world, NULL);
 *   g_autoptr(CaromFrame) frame = carom_recorder_capture(recorder);
 *
 *   CaromCamera camera = {.width = 800, .height = 600};
 *   carom_camera_fit(&camera, frame);
 *   carom_paint(cr, frame, 1, &camera, &(CaromStyle){.show = CAROM_SHOW_DEFAULT});
 *
 * A `fraction` is a time along the frame's tick, from 0 before its move to 1 after it. Pixels are
 * units of Cairo's user space. In the structs that a caller allocates, `reserved` must be zeros. */
#ifndef CAROM_DRAW_H
#define CAROM_DRAW_H

#include <cairo.h>
#include <carom/carom.h>

G_BEGIN_DECLS

typedef struct CaromRecorder CaromRecorder;
typedef struct CaromFrame CaromFrame;
typedef struct CaromCamera CaromCamera;

/* What is painted beside the objects themselves. Each is a bit. */
typedef enum {
  CAROM_SHOW_HEALTH = 1 << 0,   /* a bar by each object that can take more than one hit */
  CAROM_SHOW_MARKS = 1 << 1,    /* recent hits, blocked hits and deaths, fading */
  CAROM_SHOW_SCORE = 1 << 2,    /* the counters along the top, and the outcome */
  CAROM_SHOW_PATHS = 1 << 3,    /* the path, and any turn, that each object swept in the tick */
  CAROM_SHOW_CONTACTS = 1 << 4, /* the tick's contact points and normals */
  CAROM_SHOW_RANGES = 1 << 5,   /* how far each rule with a `within` reaches */
  CAROM_SHOW_NAMES = 1 << 6,    /* the names of objects that have one */
  CAROM_SHOW_TRAILS = 1 << 7,   /* where each object has lately been */
  CAROM_SHOW_TICK = 1 << 8,     /* the tick's number, at the top right */
} CaromShow;

#define CAROM_SHOW_DEFAULT (CAROM_SHOW_HEALTH | CAROM_SHOW_MARKS | CAROM_SHOW_SCORE)

/* ---- Recording -------------------------------------------------------------------------------
 * A recorder belongs to the thread that steps its world, and changes no result. */

/* Starts listening to a world, which must outlive the recorder. `show` is as for the next call. */
CAROM_EXPORT CaromRecorder *carom_recorder_new(CaromWorld *world, uint32_t show);

/* Stops listening and frees a recorder; NULL is harmless. Its frames stay good. */
CAROM_EXPORT void carom_recorder_free(CaromRecorder *recorder);

/* Says what later frames must be able to show. Marks, contacts and trails cost time to gather, and
 * a frame captured without one of those bits paints none of that. With a view, ranges that
 * reach in from outside it need their bit too. The others need nothing. */
CAROM_EXPORT void carom_recorder_set_show(CaromRecorder *recorder, uint32_t show);

/* Lets later frames leave out what a camera does not show, so that they cost only what is in view.
 * A NULL camera, as at first, keeps everything. `follow` is 0, or the object that they are to
 * follow: they then hold what the camera could show once carom_camera_follow() has moved it. A
 * camera of no size will do for a first frame to fit one by. What crosses the whole view within a
 * tick may be missed. */
CAROM_EXPORT void carom_recorder_set_view(CaromRecorder *recorder, const CaromCamera *camera,
                                          CaromId follow);

/* How many ticks a trail reaches back: by default, half a second's. At most 1,024 points are kept
 * for an object, and fewer in a crowd, so a trail may be coarser or shorter than asked. */
CAROM_EXPORT void carom_recorder_set_trail(CaromRecorder *recorder, int64_t ticks);

/* How many ticks marks and trails need: to see a tick as it looked in play, record this many
 * before it. */
CAROM_EXPORT int64_t carom_recorder_memory(const CaromRecorder *recorder);

/* Forgets all that it has heard. Call it after carom_world_restore(). */
CAROM_EXPORT void carom_recorder_reset(CaromRecorder *recorder);

/* A new frame of the world as it stands, between ticks. Ticks may go uncaptured: marks are still
 * heard, and trails join the captured ticks. Paths are exact if the tick before was captured too,
 * and are otherwise worked back from velocities. The first frame reads every object, and its box
 * around them is the *level* of a world that has no size. */
CAROM_EXPORT CaromFrame *carom_recorder_capture(CaromRecorder *recorder);

/* ---- Frames ----------------------------------------------------------------------------------
 * Any thread may call these. What they return lasts as long as the frame. */

typedef struct {
  const char *name;
  double value;
} CaromCounter;

typedef struct {
  CaromScenario *scenario;
  int64_t tick;
  uint64_t object_count; /* of the living */
  const CaromCounter *counters;
  size_t counter_count;
  const char *outcome; /* or NULL */
  bool over;
  uint64_t held_count; /* of the living that the frame holds, which under a view may be fewer */
  CaromId followed;    /* or 0. If it is dead, it is the last holder of a name. */
} CaromFrameInfo;

/* Takes and gives up a reference. Giving up NULL is harmless. */
CAROM_EXPORT CaromFrame *carom_frame_ref(CaromFrame *frame);
CAROM_EXPORT void carom_frame_unref(CaromFrame *frame);

/* What a frame is of. */
CAROM_EXPORT const CaromFrameInfo *carom_frame_info(const CaromFrame *frame);

/* Where an object's centre is painted. FALSE if the frame holds no such living object. */
CAROM_EXPORT gboolean carom_frame_locate(const CaromFrame *frame, double fraction, CaromId id,
                                         CaromVec *at);

/* The corners of what there is to see: the world if it has a size, or else the box around its
 * objects, with the level for those that the frame left out. Returns FALSE, with a box about 0,0,
 * if the world is unbounded and empty. */
CAROM_EXPORT gboolean carom_frame_bounds(const CaromFrame *frame, CaromVec *low, CaromVec *high);

/* Whether a frame holds all that a camera would show. If not, set the view and capture again. */
CAROM_EXPORT gboolean carom_frame_covers(const CaromFrame *frame, const CaromCamera *camera);

/* ---- The camera ------------------------------------------------------------------------------ */

/* Set the size, then fit. Any field may be changed directly. */
struct CaromCamera {
  double width, height; /* of the picture, in pixels */
  CaromVec centre;      /* the point of the world in the middle of the picture */
  double zoom;          /* pixels to a unit of the world */
  uint64_t reserved[3];
};

/* Shows all of carom_frame_bounds(): a world with a size exactly, and others with a margin. */
CAROM_EXPORT void carom_camera_fit(CaromCamera *camera, const CaromFrame *frame);

/* Shows the box between two corners, as large as leaves `margin` pixels around it. */
CAROM_EXPORT void carom_camera_fit_box(CaromCamera *camera, CaromVec low, CaromVec high,
                                       double margin);

/* Shows the frame's followed object from as close as suits a game, or all of a level that is not
 * much larger than that. With none to follow it shows the middle of the level. */
CAROM_EXPORT void carom_camera_fit_followed(CaromCamera *camera, const CaromFrame *frame);

/* Moves a camera as little as keeps the followed object near the middle, and the picture inside the
 * level for as long as the object is. It jumps to one that is out of view. Call it for each
 * picture.
 */
CAROM_EXPORT void carom_camera_follow(CaromCamera *camera, const CaromFrame *frame,
                                      double fraction);

/* Multiplies the zoom, within 1e-15 to 1e9, and keeps what is under a pixel where it is. */
CAROM_EXPORT void carom_camera_zoom(CaromCamera *camera, double factor, CaromVec pixel);

/* Drags the picture by so many pixels. */
CAROM_EXPORT void carom_camera_pan(CaromCamera *camera, CaromVec pixels);

/* The point of the world under a pixel, and the pixel over a point of the world. */
CAROM_EXPORT CaromVec carom_camera_to_world(const CaromCamera *camera, CaromVec pixel);
CAROM_EXPORT CaromVec carom_camera_to_screen(const CaromCamera *camera, CaromVec point);

/* ---- Painting -------------------------------------------------------------------------------- */

typedef enum {
  CAROM_THEME_DARK,
  CAROM_THEME_LIGHT,
  CAROM_THEME_DOTS, /* for very coarse displays: hairlines, with no background, blending or text */
} CaromTheme;

typedef struct {
  CaromTheme theme;
  uint32_t show;           /* CaromShow bits */
  const CaromId *selected; /* these get brackets, a label, and links among their families */
  size_t selected_count;
  uint64_t reserved[5];
} CaromStyle;

/* Paints a frame over the rectangle from 0,0 to the camera's size, and leaves `cr` as it was but
 * for its path. Pixels are as fine as the target's: a scaled context or surface gets more detail.
 */
CAROM_EXPORT void carom_paint(cairo_t *cr, const CaromFrame *frame, double fraction,
                              const CaromCamera *camera, const CaromStyle *style);

/* The living object painted at a pixel or within a few of it, or 0. Of several it prefers one that
 * is no ghost, then the smallest. */
CAROM_EXPORT CaromId carom_pick(const CaromFrame *frame, double fraction, const CaromCamera *camera,
                                CaromVec pixel);

/* The colour that a type is painted in: its own, made lighter or darker if it would be lost in the
 * theme's background, or else one that is unlike the other types'. 0 if there is no such type. */
CAROM_EXPORT CaromColor carom_type_color(const CaromScenario *scenario, CaromType type,
                                         CaromTheme theme);

/* The colour behind a world; 0 for a theme that paints none. */
CAROM_EXPORT CaromColor carom_theme_background(CaromTheme theme);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CaromRecorder, carom_recorder_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(CaromFrame, carom_frame_unref)

G_END_DECLS

#endif

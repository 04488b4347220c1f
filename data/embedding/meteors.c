/* A whole game on Carom: a net catches meteors over a village, steered by an autopilot.
 *
 *   cc meteors.c $(pkg-config --cflags --libs carom) -o meteors && ./meteors meteors.yaml
 *
 * On a terminal it draws each tick. Otherwise it prints only what happens. */
#include <carom/carom.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum { WIDTH = 60, HEIGHT = 20, TICKS_A_SECOND = 30, CHECKPOINT_EVERY = 100 };

/* The game's own data for an object. Carom keeps a pointer to it, as the object's handle. */
typedef struct {
  const char *name;
  double x;
} House;

typedef struct {
  CaromWorld *world;
  CaromId net;
  double net_speed;
  House houses[3];
  CaromSnapshot *checkpoint;
  bool has_rewound, on_terminal;
  char news[80];
} Game;

/* ---- A plugin in the game's own process ------------------------------------------------------ */

typedef struct {
  double points;
} Catch;

static void configure_catch(CaromCall *call)
{
  carom_declare(call, CAROM_COUNTER, "score");
}

/* The score is a counter and not a member of Game, so that it goes back with a rewind. */
static void catch_meteor(CaromCall *call)
{
  const Catch *with = call->params;

  carom_add(call, "score", with->points);
  carom_kill(call, call->other, "caught");
}

/* clang-format off */
static const CaromPlugin catch_plugin = {
  CAROM_PLUGIN_HEAD,
  .name = "catch",
  .help = "The first side catches the second, for points",
  .forms = CAROM_DIRECTED,
  .configure = configure_catch,
  .contact = catch_meteor,
  CAROM_PARAMS(Catch, CAROM_NUMBER(Catch, points, "1", "0..", "The score for each")),
};
/* clang-format on */

/* ---- One frame ------------------------------------------------------------------------------- */

static void drop_meteor(Game *game)
{
  int64_t tick = carom_world_tick(game->world);

  if (tick % 20 == 0)
    carom_world_spawn(game->world, "meteor", (double)(4 + (tick / 20 * 19) % 52), 0);
}

/* A real game would read its input here. The move is swept, so a fast net misses nothing. */
static void steer(Game *game)
{
  CaromObject net;

  carom_world_object(game->world, game->net, &net);

  g_autoptr(GArray) above =
      carom_world_in_box(game->world, "meteor", (CaromVec){0, 0}, (CaromVec){WIDTH, net.at.y});

  if (above->len == 0)
    return;

  CaromId oldest = g_array_index(above, CaromFind, 0).id;
  double way = carom_world_get(game->world, oldest, CAROM_X) - net.at.x;

  carom_world_move_to(game->world, game->net,
                      net.at.x + CLAMP(way, -game->net_speed, game->net_speed), net.at.y);
}

static void announce(Game *game, const char *who, const char *what)
{
  g_snprintf(game->news, sizeof game->news, "tick %d: %s %s", (int)carom_world_tick(game->world),
             who, what);
  if (!game->on_terminal)
    puts(game->news);
}

/* Returns whether a house fell. */
static bool read_events(Game *game)
{
  bool fell = false;

  for (CaromEvent event; carom_world_next_event(game->world, &event);) {
    const House *dead = event.handle, *target = carom_world_handle(game->world, event.target);

    if (event.kind == CAROM_EVENT_HIT && target)
      announce(game, target->name, "is hit");
    if (event.kind == CAROM_EVENT_DEATH && dead) {
      announce(game, dead->name, "falls");
      fell = true;
    }
  }
  return fell;
}

/* The first loss of a house takes the player back to the last checkpoint, with a faster net. */
static void save_or_rewind(Game *game, bool lost_house)
{
  if (lost_house && !game->has_rewound) {
    carom_world_restore(game->world, game->checkpoint);
    game->has_rewound = true;
    game->net_speed *= 3;
    announce(game, "the player", "tries again from here");
  } else if (carom_world_tick(game->world) % CHECKPOINT_EVERY == 0) {
    carom_snapshot_free(game->checkpoint);
    game->checkpoint = carom_world_snapshot(game->world);
  }
}

static void paint(const Game *game, const CaromObject *object, char screen[HEIGHT][WIDTH])
{
  const char *type = carom_scenario_type(carom_world_scenario(game->world), object->type)->name;
  int left = (int)carom_world_get(game->world, object->id, CAROM_LEFT);
  int right = (int)carom_world_get(game->world, object->id, CAROM_RIGHT);
  int row = CLAMP((int)object->at.y, 0, HEIGHT - 1);

  if (strcmp(type, "meteor") == 0)
    screen[row][CLAMP((int)object->at.x, 0, WIDTH - 1)] = '*';
  else
    for (int column = MAX(left, 0); column < MIN(right, WIDTH); column++)
      screen[row][column] = object->id == game->net ? '=' : object->health > 1 ? '#' : '.';
}

static void draw(const Game *game)
{
  char screen[HEIGHT][WIDTH];
  CaromObject objects[32];
  CaromId last = 0;

  memset(screen, ' ', sizeof screen);
  for (size_t count; (count = carom_world_read_objects(game->world, last, objects, 32)) > 0;) {
    for (size_t i = 0; i < count; i++)
      paint(game, &objects[i], screen);
    last = objects[count - 1].id;
  }

  printf("\033[H\033[JScore %-6g%s\n", carom_world_counter(game->world, "score"), game->news);
  for (int row = 0; row < HEIGHT; row++)
    printf("|%.*s|\n", WIDTH, screen[row]);
  g_usleep(G_USEC_PER_SEC / TICKS_A_SECOND);
}

/* ---- The game -------------------------------------------------------------------------------- */

static void build_village(Game *game)
{
  for (size_t i = 0; i < G_N_ELEMENTS(game->houses); i++) {
    CaromId house = carom_world_spawn(game->world, "house", game->houses[i].x, HEIGHT - 1);

    carom_world_set_handle(game->world, house, &game->houses[i]);
  }
}

static void play(CaromWorld *world, GError **error)
{
  Game game = {
      .world = world,
      .net = carom_world_find(world, "player"),
      .net_speed = 0.5,
      .houses = {{"the mill", 10}, {"the inn", 30}, {"the forge", 50}},
      .on_terminal = isatty(STDOUT_FILENO),
  };

  build_village(&game);
  carom_world_record(world, CAROM_EVENT_HIT | CAROM_EVENT_DEATH);
  game.checkpoint = carom_world_snapshot(world);

  do {
    save_or_rewind(&game, read_events(&game));
    if (game.on_terminal)
      draw(&game);
    drop_meteor(&game);
    steer(&game);
  } while (carom_world_step(world, error));

  printf("Score %g, with %d of 3 houses standing.\n", carom_world_counter(world, "score"),
         (int)carom_world_count(world, "house"));
  carom_snapshot_free(game.checkpoint);
}

int main(int argc, char **argv)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(CaromRegistry) plugins = carom_registry_new();
  g_autoptr(CaromWorld) world = NULL;

  if (carom_registry_add(plugins, &catch_plugin, NULL, &error))
    world = carom_world_load(argc > 1 ? argv[1] : "meteors.yaml", plugins, &error);
  if (world)
    play(world, &error);
  if (error)
    fprintf(stderr, "%s\n", error->message);
  return error ? 1 : 0;
}

/* Rollback: two peers each run the whole game, and get each other's input late.
 *
 *   cc rollback.c $(pkg-config --cflags --libs carom) -o rollback && ./rollback rollback.yaml
 *
 * A peer never waits. It guesses that the other player still does what they last did, and when a
 * message proves that wrong, it restores a snapshot and plays the ticks since then again. */
#include <carom/carom.h>
#include <stdio.h>
#include <string.h>

enum { TICKS = 600, LEAST_LAG = 2, MOST_LAG = 9, SNAPSHOTS = MOST_LAG + 1 };

static const struct {
  const char *name, *stick, *fire;
} players[2] = {{"red", "red-stick", "red-fire"}, {"blue", "blue-stick", "blue-fire"}};

/* What one player does in one tick. */
typedef struct {
  int8_t x, y, fire;
} Input;

typedef struct {
  int tick, arrives;
  Input input;
} Message;

/* Ticks are counted from 0 here: the world is at tick `t` just before it is given inputs[][t]. */
typedef struct {
  int player;
  CaromWorld *world;
  Input inputs[2][TICKS];              /* the other's are guesses from `heard` on */
  CaromSnapshot *snapshots[SNAPSHOTS]; /* from before each of the latest ticks */
  Message inbox[TICKS];                /* it stands for a connection that keeps their order */
  int sent, heard;
  int rollbacks, replayed;
} Peer;

/* ---- Playing --------------------------------------------------------------------------------- */

static void give_input(CaromWorld *world, int player, Input input)
{
  carom_world_set_axis(world, players[player].stick, input.x / 127.0, input.y / 127.0);
  if (input.fire && !carom_world_is_held(world, players[player].fire))
    carom_world_press(world, players[player].fire);
  else if (!input.fire)
    carom_world_release(world, players[player].fire);
}

/* Plays on to a tick, guessing what it has not heard. */
static bool play_to(Peer *peer, int end, GError **error)
{
  Input *others = peer->inputs[!peer->player];

  for (int tick = (int)carom_world_tick(peer->world); tick < end; tick++) {
    if (tick >= peer->heard && tick > 0)
      others[tick] = others[tick - 1];
    carom_snapshot_free(peer->snapshots[tick % SNAPSHOTS]);
    peer->snapshots[tick % SNAPSHOTS] = carom_world_snapshot(peer->world);

    /* Both peers must make the same calls in the same order. */
    for (int player = 0; player < 2; player++)
      give_input(peer->world, player, peer->inputs[player][tick]);
    if (!carom_world_step(peer->world, error))
      return false;
  }
  return true;
}

/* Takes the messages that have arrived, and goes back to the first tick that was guessed wrong. */
static void receive(Peer *peer, int now)
{
  const int played = (int)carom_world_tick(peer->world);
  int wrong = played;

  for (; peer->heard < peer->sent && peer->inbox[peer->heard].arrives <= now; peer->heard++) {
    const Message *message = &peer->inbox[peer->heard];
    Input *guess = &peer->inputs[!peer->player][message->tick];

    if (memcmp(guess, &message->input, sizeof *guess) != 0)
      wrong = MIN(wrong, message->tick);
    *guess = message->input;
  }
  if (wrong == played)
    return;
  carom_world_restore(peer->world, peer->snapshots[wrong % SNAPSHOTS]);
  peer->rollbacks++;
  peer->replayed += played - wrong;
}

/* ---- Two players and a network, made up ------------------------------------------------------ */

static Input read_gamepad(GRand *random, Input last)
{
  if (g_rand_int_range(random, 0, 12) > 0)
    return last;

  Input input = {.x = (int8_t)g_rand_int_range(random, -127, 128)};

  input.y = (int8_t)g_rand_int_range(random, -127, 128);
  input.fire = (int8_t)g_rand_int_range(random, 0, 2);
  return input;
}

static void send_input(Peer *from, Peer *to, int tick, GRand *random)
{
  Input *own = from->inputs[from->player];

  own[tick] = read_gamepad(random, own[MAX(tick - 1, 0)]);
  to->inbox[to->sent++] =
      (Message){tick, tick + g_rand_int_range(random, LEAST_LAG, MOST_LAG + 1), own[tick]};
}

/* Whether the two ended alike. */
static bool play_match(Peer peers[2], GError **error)
{
  g_autoptr(GRand) random = g_rand_new_with_seed(1);
  int apart = 0;

  for (int now = 0; now < TICKS + MOST_LAG; now++) {
    for (int i = 0; i < 2; i++) {
      if (now < TICKS)
        send_input(&peers[i], &peers[!i], now, random);
      receive(&peers[i], now);
      if (!play_to(&peers[i], MIN(now + 1, TICKS), error))
        return false;
      /* A game would draw here. */
    }
    apart += carom_world_hash(peers[0].world) != carom_world_hash(peers[1].world);
  }

  printf("The worlds differed in %d frames.\n", apart);
  for (const Peer *peer = peers; peer < peers + 2; peer++)
    printf("%s: %d rollbacks over %d ticks, %g kills, hash %016" G_GINT64_MODIFIER "x\n",
           players[peer->player].name, peer->rollbacks, peer->replayed,
           carom_world_counter(peer->world, "kills"), carom_world_hash(peer->world));
  return carom_world_hash(peers[0].world) == carom_world_hash(peers[1].world);
}

int main(int argc, char **argv)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(CaromRegistry) plugins = carom_registry_new();
  g_autofree Peer *peers = g_new0(Peer, 2);

  for (int i = 0; i < 2 && !error; i++) {
    peers[i].player = i;
    peers[i].world = carom_world_load(argc > 1 ? argv[1] : "rollback.yaml", plugins, &error);
  }

  bool agree = !error && play_match(peers, &error);

  if (!agree)
    fprintf(stderr, "%s\n", error ? error->message : "The two did not end alike.");
  for (int i = 0; i < 2; i++) {
    for (int k = 0; k < SNAPSHOTS; k++)
      carom_snapshot_free(peers[i].snapshots[k]);
    carom_world_free(peers[i].world);
  }
  return agree ? 0 : 1;
}

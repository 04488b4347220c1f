/* The C side of bench.py: plays a scenario on one thread, reading every position after each tick.
 * Prints the processor's seconds, the positions read, and the hash. */
#include <carom/carom.h>
#include <time.h>

enum { ROOM = 100000 };

int main(int argc, char **argv)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(CaromRegistry) registry = carom_registry_new();
  g_autoptr(CaromWorld) world = argc == 3 ? carom_world_load(argv[1], registry, &error) : NULL;
  g_autofree CaromVec *centres = g_new(CaromVec, ROOM);
  size_t read = 0;

  if (!world) {
    g_printerr("%s\n", error ? error->message : "usage: bench-horde FILE TICKS");
    return 2;
  }
  carom_world_set_threads(world, 1);
  carom_world_set_ticks(world, g_ascii_strtoll(argv[2], NULL, 10));

  clock_t start = clock();

  while (carom_world_step(world, NULL))
    read += carom_world_read_positions(world, 0, NULL, centres, ROOM);
  g_print("%g %zu %016" G_GINT64_MODIFIER "x\n", (double)(clock() - start) / CLOCKS_PER_SEC, read,
          carom_world_hash(world));
  return 0;
}

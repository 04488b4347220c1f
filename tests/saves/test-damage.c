/* A damaged save is refused with a cause, and one whose checksum was mended does no harm. */
#include "saves.h"
#include "seal.h"

typedef struct {
  CaromWorld *world;
  uint8_t *bytes;
  size_t size;
} Fixture;

static void set_up(Fixture *fixture, const void *data G_GNUC_UNUSED)
{
  fixture->world = world_of(
      "types:\n"
      "  hero: {shape: {circle: 2}, health: 9, parts: [{type: orb, at: [4, 0], orbit: 9}]}\n"
      "  orb: {shape: {circle: 1}}\n"
      "  bat: {shape: {circle: 1}, health: 2}\n"
      "objects:\n"
      "  - {type: hero, at: [0, 0], name: ada, props: {gold: 3}}\n"
      "  - {type: bat, at: [2, 0], shape: {box: [3, 1]}}\n"
      "  - {type: bat, at: [4, 2], name: runt, health: 1}\n"
      "rules:\n"
      "  - {between: [[hero, orb], bat], use: damage, with: {every: 30, kind: bite}}\n"
      "  - {for: bat, use: status, with: {kinds: bite, ticks: 9, slow: 0.5}}\n"
      "  - {for: bat, use: respawn, with: {delay: 3}}\n");
  play(fixture->world, 3);
  fixture->bytes = g_bytes_unref_to_data(save_of(fixture->world), &fixture->size);
}

static void tear_down(Fixture *fixture, const void *data G_GNUC_UNUSED)
{
  carom_world_free(fixture->world);
  g_free(fixture->bytes);
}

static void assert_bytes_refused(Fixture *fixture, size_t size, const char *cause)
{
  g_autoptr(GBytes) save = g_bytes_new(fixture->bytes, size);

  assert_refused(fixture->world, save, cause);
}

static void test_cut_short(Fixture *fixture, const void *data G_GNUC_UNUSED)
{
  assert_bytes_refused(fixture, 0, "it is empty");
  for (size_t size = 1; size < fixture->size; size++)
    assert_bytes_refused(fixture, size, "it is cut short");
}

static void test_added_to(Fixture *fixture, const void *data G_GNUC_UNUSED)
{
  fixture->bytes = g_realloc(fixture->bytes, fixture->size + 1);
  fixture->bytes[fixture->size] = '\n';
  assert_bytes_refused(fixture, fixture->size + 1, "there is more after its end");
}

static void test_each_bit(Fixture *fixture, const void *data G_GNUC_UNUSED)
{
  for (size_t bit = 0; bit < fixture->size * 8; bit++) {
    fixture->bytes[bit / 8] ^= 1 << bit % 8;
    assert_bytes_refused(fixture, fixture->size,
                         bit / 8 < SAVE_HEAD ? "cannot resume" : "its checksum is wrong");
    fixture->bytes[bit / 8] ^= 1 << bit % 8;
  }
}

static void test_copied_as_text(Fixture *fixture, const void *data G_GNUC_UNUSED)
{
  memmove(fixture->bytes + 6, fixture->bytes + 7, fixture->size - 7);
  assert_bytes_refused(fixture, fixture->size - 1, "copied as text");
}

static void test_newer(Fixture *fixture, const void *data G_GNUC_UNUSED)
{
  seal_put(fixture->bytes + 8, 1000);
  seal(fixture->bytes, fixture->size);
  assert_bytes_refused(fixture, fixture->size, "it is of version 1000");
}

static void test_crafted(Fixture *fixture, const void *data G_GNUC_UNUSED)
{
  unsigned opened = 0, refused = 0;

  for (size_t at = SAVE_HEAD; at < fixture->size - SAVE_TAIL; at++) {
    const uint8_t sound = fixture->bytes[at], others[] = {0, sound + 1, sound - 1, 0x7f, 0xff};

    for (size_t i = 0; i < sizeof others; i++) {
      g_autoptr(GError) error = NULL;

      fixture->bytes[at] = others[i];
      seal(fixture->bytes, fixture->size);
      if (!carom_world_resume(fixture->world, fixture->bytes, fixture->size, NULL)) {
        refused++;
        continue;
      }
      opened++;
      for (int tick = 0; tick < 3; tick++)
        carom_world_step(fixture->world, NULL);
      carom_world_validate(fixture->world, &error);
      g_assert_no_error(error);
    }
    fixture->bytes[at] = sound;
  }
  g_assert_cmpuint(opened, >, fixture->size);
  g_assert_cmpuint(refused, >, fixture->size / 2);
}

int main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add("/cut-short", Fixture, NULL, set_up, test_cut_short, tear_down);
  g_test_add("/added-to", Fixture, NULL, set_up, test_added_to, tear_down);
  g_test_add("/each-bit", Fixture, NULL, set_up, test_each_bit, tear_down);
  g_test_add("/copied-as-text", Fixture, NULL, set_up, test_copied_as_text, tear_down);
  g_test_add("/newer", Fixture, NULL, set_up, test_newer, tear_down);
  g_test_add("/crafted", Fixture, NULL, set_up, test_crafted, tear_down);
  return g_test_run();
}

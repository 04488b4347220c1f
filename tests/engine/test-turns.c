/* Swept turns, held to fine sampling of where two random families must be. */
#include "chance.h"
#include "gap.h"

enum { MOST_MEMBERS = 3, SAMPLES = 400 };

/* As a scenario writes it: in the frame of the member before. */
typedef struct {
  Vec at;
  double angle, spin, orbit, scale;
  bool mirror;
  const CaromShape *shape;
  CaromId id;
} Member;

typedef struct {
  Member members[MOST_MEMBERS];
  int count;
  Vec velocity;
} Family;

static double chance_rate(GRand *random)
{
  int kind = g_rand_int_range(random, 0, 4);

  return kind == 0   ? 0
         : kind == 1 ? chance_between(random, -1500, 1500)
                     : chance_between(random, -120, 120);
}

static Family chance_family(GRand *random, double x)
{
  Family family = {.count = g_rand_int_range(random, 1, MOST_MEMBERS + 1)};

  family.velocity = vec_add(chance_vec(random, 6), (Vec){-x / 2, 0});
  for (int i = 0; i < family.count; i++) {
    Member *member = &family.members[i];

    member->at = vec_add(chance_vec(random, 5), (Vec){i ? 0 : x, 0});
    member->angle = chance_between(random, -360, 360);
    member->spin = chance_rate(random);
    member->orbit = i ? chance_rate(random) : 0;
    member->scale = chance_between(random, 0.7, 1.4);
    member->mirror = g_rand_boolean(random);
  }
  return family;
}

static void write_family(GRand *random, const Family *family, char type, GString *yaml)
{
  for (int i = 0; i < family->count; i++) {
    const Member *member = &family->members[i];

    g_string_append_printf(yaml,
                           "  - {type: %c, name: %c%d, at: [%.17g, %.17g], angle: %.17g, "
                           "spin: %.17g, scale: %.17g, mirror: %s, ",
                           type, type, i, member->at.x, member->at.y, member->angle, member->spin,
                           member->scale, member->mirror ? "true" : "false");
    if (i)
      g_string_append_printf(yaml, "parent: %c%d, orbit: %.17g", type, i - 1, member->orbit);
    else
      g_string_append_printf(yaml, "velocity: [%.17g, %.17g]", family->velocity.x,
                             family->velocity.y);
    g_string_append(yaml, ", shape: ");
    chance_shape_yaml(random, 2.5, yaml);
    g_string_append(yaml, "}\n");
  }
}

static Vec turned(Vec vec, double degrees)
{
  double c = cos(degrees * G_PI / 180), s = sin(degrees * G_PI / 180);

  return (Vec){c * vec.x - s * vec.y, s * vec.x + c * vec.y};
}

static Pose pose_at(const Family *family, int member, double time, Vec *at)
{
  double angle = 0, scale = 1, flip = 1;

  *at = vec_scale(family->velocity, time);
  for (const Member *own = family->members; own <= family->members + member; own++) {
    Vec arm = turned(own->at, own->orbit * time);

    *at = vec_along(*at, turned((Vec){flip * arm.x, arm.y}, angle), scale);
    angle += flip * (own->angle + (own->spin + own->orbit) * time);
    scale *= own->scale;
    flip *= own->mirror ? -1 : 1;
  }
  return pose_make(family->members[member].shape, angle, scale);
}

static double gap_at(const Family families[2], int i, int k, double time)
{
  Vec first, second;
  Pose a = pose_at(&families[0], i, time, &first), b = pose_at(&families[1], k, time, &second);

  return plain_gap(&a, &b, vec_sub(second, first));
}

static double first_meeting(const GArray *events, CaromId a, CaromId b)
{
  for (guint i = 0; i < events->len; i++) {
    const CaromEvent *event = &g_array_index(events, CaromEvent, i);

    if (event->a == a && event->b == b)
      return event->time;
  }
  return INFINITY;
}

static void find_members(const CaromWorld *world, Family *family, char type)
{
  for (int i = 0; i < family->count; i++) {
    CaromObject object;
    Vec at;

    family->members[i].id = carom_world_find(world, (char[]){type, (char)('0' + i), '\0'});
    g_assert_true(carom_world_object(world, family->members[i].id, &object));
    family->members[i].shape = object.shape;
    pose_at(family, i, 1, &at);
    g_assert_cmpfloat(vec_length(vec_sub(at, object.at)), <, 1e-9);
  }
}

static void check_pair(const Family families[2], int i, int k, double met, double within)
{
  if (met <= 1)
    g_assert_cmpfloat(gap_at(families, i, k, met), <, within + 1e-8);
  if (met > 1e-6 && met <= 1)
    g_assert_cmpfloat(gap_at(families, i, k, met - 1e-6), >, within);
  for (int sample = 0; sample <= SAMPLES && (double)sample / SAMPLES < met; sample++)
    g_assert_cmpfloat(gap_at(families, i, k, (double)sample / SAMPLES), >, within);
}

static void play_round(GRand *random, double within, unsigned tally[3])
{
  Family families[2] = {chance_family(random, -5)};
  g_autoptr(GString) yaml = g_string_new(NULL);
  g_autoptr(GArray) events = g_array_new(FALSE, FALSE, sizeof(CaromEvent));
  CaromEvent event;

  families[1] = chance_family(random, 5);
  g_string_printf(yaml,
                  "world: {sweep-turns: true}\n"
                  "types: {a: {shape: {circle: 1}}, b: {shape: {circle: 1}}}\n"
                  "rules: [{between: [a, b], within: %.17g, use: damage, with: {amount: 0}}]\n"
                  "objects:\n",
                  within);
  write_family(random, &families[0], 'a', yaml);
  write_family(random, &families[1], 'b', yaml);

  g_autoptr(CaromScenario) scenario = load_scenario(yaml->str);
  g_autoptr(CaromWorld) world = carom_world_new(scenario);

  carom_world_record(world, CAROM_EVENT_BEGIN);
  g_assert_true(carom_world_step(world, NULL));
  while (carom_world_next_event(world, &event))
    g_array_append_val(events, event);
  find_members(world, &families[0], 'a');
  find_members(world, &families[1], 'b');
  for (int i = 0; i < families[0].count; i++) {
    for (int k = 0; k < families[1].count; k++) {
      double met = first_meeting(events, families[0].members[i].id, families[1].members[k].id);

      check_pair(families, i, k, met, within);
      tally[(met > 0) + (met > 1)]++;
    }
  }
}

static void test_sweeps_agree_with_sampling(void)
{
  g_autoptr(GRand) random = g_rand_new_with_seed(1);
  unsigned tally[3] = {0}; /* touching from the start, meeting, and missing */

  for (int round = 0; round < (g_test_thorough() ? 10000 : 200); round++)
    play_round(random, round % 4 ? 0 : chance_between(random, 0, 2), tally);
  g_test_message("%u touch, %u meet, %u miss", tally[0], tally[1], tally[2]);
  g_assert_cmpuint(tally[0], >, 10);
  g_assert_cmpuint(MIN(tally[1], tally[2]), >, 150);
}

int main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/turns/sweeps-agree-with-sampling", test_sweeps_agree_with_sampling);
  return g_test_run();
}

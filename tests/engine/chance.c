#include "chance.h"

enum { MOST_CORNERS = 9 };

typedef enum { CIRCLE, BOX, CAPSULE, POLYGON, PART_KINDS } PartKind;

typedef struct {
  PartKind kind;
  Vec offset, size;
  Vec corners[MOST_CORNERS];
  size_t count;
} Part;

double chance_between(GRand *random, double least, double most)
{
  return least + (most - least) * g_rand_double(random);
}

Vec chance_vec(GRand *random, double most)
{
  double x = chance_between(random, -most, most);

  return (Vec){x, chance_between(random, -most, most)};
}

size_t chance_outline(GRand *random, double size, Vec *corners, size_t most)
{
  size_t count = (size_t)g_rand_int_range(random, 3, (int)most + 1);
  double turn = g_rand_boolean(random) ? 2 * G_PI : -2 * G_PI;

  for (size_t i = 0; i < count; i++) {
    double angle = turn * ((double)i + chance_between(random, 0, 0.45)) / (double)count;

    corners[i] = vec_scale((Vec){cos(angle), sin(angle)}, size * chance_between(random, 0.2, 1));
  }
  return count;
}

static double chance_size(GRand *random, double most)
{
  return g_rand_int_range(random, 0, 10) == 0 ? 0 : chance_between(random, 0, most);
}

static size_t chance_parts(GRand *random, double size, Part parts[3])
{
  size_t count = g_rand_int_range(random, 0, 4) == 0 ? (size_t)g_rand_int_range(random, 2, 4) : 1;

  for (Part *part = parts; part < parts + count; part++) {
    part->kind = (PartKind)g_rand_int_range(random, 0, PART_KINDS);
    part->offset = chance_vec(random, count > 1 ? size : 0);
    part->size.x = chance_size(random, size);
    part->size.y = chance_size(random, size);
    part->count = chance_outline(random, size, part->corners, MOST_CORNERS);
  }
  return count;
}

CaromShape *chance_shape(GRand *random, double size)
{
  CaromShape *shape = shape_new();
  Part parts[3];

  for (size_t i = 0, count = chance_parts(random, size, parts); i < count; i++) {
    const Part *part = &parts[i];

    if (part->kind == CIRCLE)
      shape_add_circle(shape, part->offset, part->size.x);
    else if (part->kind == BOX)
      shape_add_box(shape, part->offset, part->size.x, part->size.y);
    else if (part->kind == CAPSULE)
      shape_add_capsule(shape, part->offset, part->size.x, part->size.y);
    else
      g_assert_cmpint(shape_add_polygon(shape, part->offset, part->corners, part->count), ==,
                      OUTLINE_SOUND);
  }
  return shape;
}

static void write_part(GString *yaml, const Part *part)
{
  g_string_append_printf(yaml, "{offset: [%.9g, %.9g], ", part->offset.x, part->offset.y);
  if (part->kind == CIRCLE) {
    g_string_append_printf(yaml, "circle: %.9g}, ", part->size.x);
  } else if (part->kind != POLYGON) {
    g_string_append_printf(yaml, "%s: [%.9g, %.9g]}, ", part->kind == BOX ? "box" : "capsule",
                           part->size.x, part->size.y);
  } else {
    g_string_append(yaml, "polygon: [");
    for (size_t i = 0; i < part->count; i++)
      g_string_append_printf(yaml, "[%.9g, %.9g], ", part->corners[i].x, part->corners[i].y);
    g_string_append(yaml, "]}, ");
  }
}

void chance_shape_yaml(GRand *random, double size, GString *yaml)
{
  Part parts[3];

  g_string_append_c(yaml, '[');
  for (size_t i = 0, count = chance_parts(random, size, parts); i < count; i++)
    write_part(yaml, &parts[i]);
  g_string_append_c(yaml, ']');
}

CaromScenario *load_scenario(const char *yaml)
{
  g_autoptr(CaromRegistry) registry = carom_registry_new();
  g_autoptr(GError) error = NULL;
  CaromScenario *scenario = carom_scenario_parse(yaml, -1, "test", registry, NULL, &error);

  g_assert_no_error(error);
  return scenario;
}

#include "edit/guides.h"

#include <string.h>

enum { MOST_GUIDES = 500 };

static Guide *guide_new(GuideKind kind, const CaromVec *points, guint count)
{
  Guide *guide = g_new(Guide, 1);
  *guide = (Guide){kind, g_array_new(FALSE, FALSE, sizeof(CaromVec))};
  g_array_append_vals(guide->points, points, count);
  return guide;
}

Guide *guide_copy(const Guide *guide)
{
  Guide *copy = g_memdup2(guide, sizeof *guide);
  copy->points = g_array_copy(guide->points);
  copy->label = g_strdup(guide->label);
  copy->path = g_strdup(guide->path);
  return copy;
}

void guide_free(Guide *guide)
{
  g_array_unref(guide->points);
  g_free(guide->label);
  g_free(guide->path);
  g_free(guide);
}

char *guide_value(const Guide *guide)
{
  bool nested = guide->kind == GUIDE_ROUTE;
  GString *yaml = g_string_new("[");
  for (guint i = 0; i < guide->points->len; i++) {
    char x[CAROM_NUMBER_SIZE], y[CAROM_NUMBER_SIZE];
    g_string_append_printf(yaml, "%s%s%s, %s%s", i > 0 ? ", " : "", nested ? "[" : "",
                           carom_format_number(x, guide_point(guide, i)->x),
                           carom_format_number(y, guide_point(guide, i)->y), nested ? "]" : "");
  }
  g_string_append_c(yaml, ']');
  return g_string_free(yaml, FALSE);
}

guint guide_leg_count(const Guide *guide)
{
  guint count = guide->points->len;
  return guide->kind != GUIDE_ROUTE ? 0 : guide->closed && count > 2 ? count : count - 1;
}

CaromVec guide_leg_middle(const Guide *guide, guint leg)
{
  CaromVec from = *guide_point(guide, leg);
  CaromVec to = *guide_point(guide, (leg + 1) % guide->points->len);
  return (CaromVec){(from.x + to.x) / 2, (from.y + to.y) / 2};
}

/* ---- Routes ---------------------------------------------------------------------------------- */

char *rule_path(const CaromRuleInfo *rule)
{
  return rule->name && is_plain_name(rule->name) ? g_strconcat("rules.", rule->name, NULL)
                                                 : g_strdup_printf("rules.%u", rule->number);
}

Guide *guide_of_waypoint(const Guide *route, guint index)
{
  Guide *point = guide_new(GUIDE_POINT, guide_point(route, index), 1);
  point->path =
      route->bare ? g_strdup(route->path) : g_strdup_printf("%s.%u", route->path, index + 1);
  return point;
}

/* Points that are formulas are not known until the run. */
static bool is_all_numbers(const Tree *points)
{
  CaromVec point;
  for (guint i = 0; !tree_point(points, &point) && i < tree_count(points); i++)
    if (!tree_point(tree_item(points, i), &point))
      return false;
  return true;
}

static bool loops(const CaromRuleInfo *rule)
{
  for (uint32_t i = 0; i < rule->plugin->param_count; i++)
    if (g_str_equal(rule->plugin->params[i].name, "then") && rule->values[i])
      return strstr(rule->values[i], "loop") != NULL;
  return false;
}

static CaromType first_subject(const CaromScenario *scenario, uint32_t rule)
{
  for (CaromType type = 1; carom_scenario_type(scenario, type); type++)
    if (carom_scenario_is_subject(scenario, rule, type))
      return type;
  return 0;
}

static Guide *route_of(const CaromScenario *scenario, const CaromRuleInfo *rule, uint32_t index,
                       bool editable)
{
  const CaromParam *param = &rule->plugin->params[index];
  if (param->kind != CAROM_PARAM_POINT || param->form != CAROM_MANY || !rule->values[index])
    return NULL;
  const char *params = carom_scenario_rule_params(scenario, rule->number);
  const CaromList *points = (const void *)(params + param->offset);
  g_autoptr(Tree) written = tree_parse(rule->values[index]);
  if (!written || !is_all_numbers(written) || points->count == 0)
    return NULL;

  g_autofree char *path = rule_path(rule);
  Guide *route = guide_new(GUIDE_ROUTE, points->items, (guint)points->count);
  route->closed = loops(rule);
  route->bare = tree_point(written, &(CaromVec){0});
  route->type = first_subject(scenario, rule->number);
  route->label = rule->name ? g_strdup(rule->name) : g_strdup_printf("rule %u", rule->number);
  if (editable && written->kind == TREE_LIST) /* and not the name of a line in a level */
    route->path = g_strconcat(path, ".with.", param->name, NULL);
  return route;
}

/* ---- Spawns ---------------------------------------------------------------------------------- */

Guide *guide_of_entry(const Tree *entry, const char *path)
{
  const Tree *scatter = tree_get(entry, "scatter"), *area = tree_get(scatter, "area");
  CaromVec points[2] = {{0, 0}, {0, 0}};
  tree_point(tree_get(entry, "at"), &points[0]);
  for (guint i = 0; scatter && i < 2; i++)
    if (!tree_number(tree_item(area, 2 * i), &points[i].x) ||
        !tree_number(tree_item(area, 2 * i + 1), &points[i].y))
      return NULL;

  Guide *guide = guide_new(scatter ? GUIDE_AREA : GUIDE_POINT, points, scatter ? 2 : 1);
  guide->path = g_strconcat(path, scatter ? ".scatter.area" : ".at", NULL);
  return guide;
}

/* `tick` is NULL for an entry of `objects`. A part's place is in its parent's frame. */
static void add_spawn(GPtrArray *guides, const CaromScenario *scenario, const Tree *entry,
                      const char *path, const char *tick)
{
  const char *type = tree_text(tree_get(entry, "type"));
  const char *count = tree_text(tree_find(entry, "scatter.count"));
  Guide *guide = type && !tree_get(entry, "parent") ? guide_of_entry(entry, path) : NULL;
  if (!guide)
    return;
  guide->type = carom_scenario_find_type(scenario, type);
  guide->label = g_strdup_printf("%s%s%s%s%s", count ? count : "", count ? " × " : "", type,
                                 tick ? " at tick " : "", tick ? tick : "");
  g_ptr_array_add(guides, guide);
}

GPtrArray *guides_find(const CaromScenario *scenario, const Tree *tree)
{
  GPtrArray *guides = g_ptr_array_new_with_free_func((GDestroyNotify)guide_free);
  const CaromRuleInfo *rule;
  for (uint32_t number = 1; (rule = carom_scenario_rule(scenario, number)); number++) {
    for (uint32_t i = 0; i < rule->plugin->param_count && guides->len < MOST_GUIDES; i++) {
      Guide *route = route_of(scenario, rule, i, tree != NULL);
      if (route)
        g_ptr_array_add(guides, route);
    }
  }

  const Tree *objects = tree_get(tree, "objects"), *script = tree_get(tree, "script");
  for (guint i = 0; i < tree_count(objects) && guides->len < MOST_GUIDES; i++) {
    if (!tree_get(tree_item(objects, i), "scatter"))
      continue;
    g_autofree char *path = g_strdup_printf("objects.%u", i + 1);
    add_spawn(guides, scenario, tree_item(objects, i), path, NULL);
  }
  for (guint i = 0; i < tree_count(script) && guides->len < MOST_GUIDES; i++) {
    const Tree *action = tree_item(script, i);
    g_autofree char *path = g_strdup_printf("script.%u.spawn", i + 1);
    add_spawn(guides, scenario, tree_get(action, "spawn"), path,
              tree_text(tree_get(action, "tick")));
  }
  return guides;
}

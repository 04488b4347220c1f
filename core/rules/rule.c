#include "rules/rule.h"

static CaromMatch match_of(const Rule *rule, bool forward, bool backward)
{
  if (rule->info.both_ways)
    forward = backward = forward || backward;
  return (CaromMatch){rule->info.number, forward, backward};
}

CaromMatch rule_match(const Rule *rule, CaromType first, CaromType second)
{
  return match_of(rule, rule_is_written_for(rule, first, second),
                  rule_is_written_for(rule, second, first));
}

bool rule_is_written_exactly_for(const Rule *rule, Bearer one, Bearer other)
{
  return rule_is_written_for(rule, one.type, other.type) &&
         selector_holds(rule->exact.first, one.type, one.name) &&
         selector_holds(rule->exact.second, other.type, other.name);
}

CaromMatch rule_match_exactly(const Rule *rule, Bearer first, Bearer second)
{
  return match_of(rule, rule_is_written_exactly_for(rule, first, second),
                  rule_is_written_exactly_for(rule, second, first));
}

const char *hook_name(CaromHookKind hook)
{
  static const char *const names[HOOK_COUNT] = {
      "configure", "born",  "pulse", "tick",    "admit", "contact", "jostle", "end",   "guard",
      "hurt",      "death", "move",  "reroute", "bend",  "open",    "close",  "resume"};

  return names[hook];
}

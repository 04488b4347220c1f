#include "rules/rule.h"

CaromMatch rule_match(const Rule *rule, CaromType first, CaromType second)
{
  bool forward = rule_is_written_for(rule, first, second);
  bool backward = rule_is_written_for(rule, second, first);

  if (rule->info.both_ways)
    forward = backward = forward || backward;
  return (CaromMatch){rule->info.number, forward, backward};
}

const char *hook_name(CaromHookKind hook)
{
  static const char *const names[HOOK_COUNT] = {
      "configure", "born",  "pulse", "tick",    "admit", "contact", "jostle", "end",   "guard",
      "hurt",      "death", "move",  "reroute", "bend",  "open",    "close",  "resume"};

  return names[hook];
}

#include "study/choice.h"

#include "common/report.h"

int choice_read(const char *flag, const char *word, const char *choices)
{
  g_auto(GStrv) words = g_strsplit(choices, "|", -1);

  for (int i = 0; words[i]; i++)
    if (!word || g_ascii_strcasecmp(word, words[i]) == 0)
      return i;

  g_autofree char *list = g_strjoinv(", ", words);
  report("%s takes one of %s, not '%s'", flag, list, word);
  return -1;
}

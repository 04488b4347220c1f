/* The paths in maps, which were often written on Windows or macOS. */
#pragma once

/* The path of the file that `written` names from inside the file `from`. If there is no such file,
 * it tries / for \, and names that differ only in case or in how accents are composed. NULL for a
 * path with a drive letter that leads nowhere. Free it with g_free(). */
char *path_find(const char *from, const char *written);

/* How the file `from` would name the file `to`. Free it with g_free(). */
char *path_relative(const char *from, const char *to);

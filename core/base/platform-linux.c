#include "base/platform.h"

#include <dlfcn.h>
#include <fenv.h>
#include <glib.h>
#include <link.h>
#include <sched.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

enum { HUGE_PAGE = 2 << 20 };

static GStrv read_lines(const char *path)
{
  g_autofree char *text = NULL;

  return g_strsplit(g_file_get_contents(path, &text, NULL, NULL) ? text : "", "\n", -1);
}

/* ---- The processor --------------------------------------------------------------------------- */

unsigned platform_usable_cores(void)
{
  cpu_set_t allowed;

  return sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? (unsigned)CPU_COUNT(&allowed)
                                                             : g_get_num_processors();
}

int platform_float_traps(void)
{
#ifdef __GLIBC__
  return fegetexcept();
#else
  return 0;
#endif
}

/* ---- Memory ---------------------------------------------------------------------------------- */

static uint64_t resource_limit(int resource)
{
  struct rlimit limit;

  return getrlimit(resource, &limit) == 0 && limit.rlim_cur != RLIM_INFINITY ? limit.rlim_cur
                                                                             : UINT64_MAX;
}

/* A container sees its own control group at the root. Past this, the kernel kills the process. */
static uint64_t container_limit(void)
{
  g_auto(GStrv) lines = read_lines("/sys/fs/cgroup/memory.max");
  guint64 limit;

  return lines[0] && g_ascii_string_to_unsigned(lines[0], 10, 1, G_MAXUINT64, &limit, NULL)
             ? limit
             : UINT64_MAX;
}

uint64_t platform_usable_memory(void)
{
  const uint64_t limits[] = {resource_limit(RLIMIT_AS), resource_limit(RLIMIT_DATA),
                             container_limit()};
  long pages = sysconf(_SC_PHYS_PAGES);
  uint64_t least = pages > 0 ? (uint64_t)pages * (uint64_t)sysconf(_SC_PAGESIZE) : UINT64_MAX;

  for (size_t i = 0; i < G_N_ELEMENTS(limits); i++)
    least = MIN(least, limits[i]);
  return least;
}

/* Pages that are never touched cost nothing, and malloc() is left as it was. */
bool platform_can_allocate(size_t bytes)
{
  void *pages = mmap(NULL, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);

  return pages != MAP_FAILED && munmap(pages, bytes) == 0;
}

/* With small pages, such reading waits mostly on the page tables. */
void platform_expect_random_access(void *block, size_t bytes)
{
  if (bytes < HUGE_PAGE)
    return;

  size_t into_page = (uintptr_t)block % (size_t)sysconf(_SC_PAGESIZE);

  madvise((char *)block - into_page, into_page + bytes, MADV_HUGEPAGE);
}

/* ---- Libraries ------------------------------------------------------------------------------- */

/* The system's loader maps segments without looking at the file's length, and dies of SIGBUS on
 * one that a linker or a download has not finished. */
static bool is_cut_short(const char *bytes, size_t length)
{
  ElfW(Ehdr) header;
  ElfW(Phdr) segment;

  if (length < sizeof header)
    return true;
  memcpy(&header, bytes, sizeof header);
  if (header.e_phentsize != sizeof segment)
    return false; /* it is for another kind of machine, which the loader will say */
  if (header.e_phoff > length || header.e_phnum > (length - header.e_phoff) / sizeof segment)
    return true;

  for (size_t i = 0; i < header.e_phnum; i++) {
    memcpy(&segment, bytes + header.e_phoff + i * sizeof segment, sizeof segment);
    if (segment.p_type == PT_LOAD &&
        (segment.p_offset > length || segment.p_filesz > length - segment.p_offset))
      return true;
  }
  return false;
}

ModuleCheck platform_check_module(const char *bytes, size_t length)
{
  if (length < SELFMAG || memcmp(bytes, ELFMAG, SELFMAG) != 0)
    return MODULE_NO_LIBRARY;
  return is_cut_short(bytes, length) ? MODULE_CUT_SHORT : MODULE_PLAUSIBLE;
}

/* Each line is "FROM-TO", four fields with no slash, and the path. */
static char *file_mapped_at(const void *address)
{
  g_auto(GStrv) lines = read_lines("/proc/self/maps");

  for (char **line = lines; *line; line++) {
    char *rest;
    uint64_t from = g_ascii_strtoull(*line, &rest, 16);

    if (*rest == '-' && from <= (uintptr_t)address &&
        (uintptr_t)address < g_ascii_strtoull(rest + 1, NULL, 16))
      return g_strdup(strchr(rest, '/'));
  }
  return NULL;
}

char *platform_library_folder(void)
{
  static const char landmark = 0;
  Dl_info library;

  if (!dladdr(&landmark, &library))
    return NULL;

  /* A relative name is from the folder that the program started in, which it may have left. */
  g_autofree char *file = g_path_is_absolute(library.dli_fname) ? NULL : file_mapped_at(&landmark);

  if (!file)
    file = platform_real_path(library.dli_fname);
  return file ? g_path_get_dirname(file) : NULL;
}

char *platform_real_path(const char *path)
{
  return realpath(path, NULL);
}

/* Preloaded, it makes every file system seem to have no unnamed files, as NFS has none. */
#undef _FILE_OFFSET_BITS
#undef _FORTIFY_SOURCE

#include <errno.h>
#include <fcntl.h>
#include <stdarg.h>

int open64(const char *file, int oflag, ...)
{
  va_list arguments;

  if ((oflag & O_TMPFILE) == O_TMPFILE) {
    errno = EOPNOTSUPP;
    return -1;
  }
  va_start(arguments, oflag);
  mode_t mode = oflag & O_CREAT ? va_arg(arguments, mode_t) : 0;
  va_end(arguments);
  return openat(AT_FDCWD, file, oflag | O_LARGEFILE, mode);
}

/* Stands in for what wasi-libc lacks. */
#include "gnu_libc.h"

#include <errno.h>
#include <stddef.h>

char *realpath(const char *path, char *out) /* NOLINT(readability-non-const-parameter) */
{
    (void)path;
    (void)out;
    errno = ENOENT;
    return NULL;
}

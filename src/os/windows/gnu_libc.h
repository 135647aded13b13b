/* What the core and its tests use of GNU's C library, and Windows lacks. The build includes this in every
 * source. */
#pragma once

#include <stddef.h>

#define NAME_MAX 255

char *stpcpy(char *to, const char *from);
char *strsep(char **rest, const char *separators);
char *strcasestr(const char *text, const char *wanted);
void *memrchr(const void *bytes, int wanted, size_t count);
void *memmem(const void *bytes, size_t count, const void *wanted, size_t wanted_count);

/* With `/` between folders. It does not follow links. */
char *realpath(const char *path, char *out);

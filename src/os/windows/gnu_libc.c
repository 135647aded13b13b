/* What the core and its tests use of GNU's C library, and Windows lacks. */
#include <io.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

char *stpcpy(char *to, const char *from)
{
    const size_t length = strlen(from);
    return (char *)memcpy(to, from, length + 1) + length;
}

char *strsep(char **rest, const char *separators)
{
    char *piece = *rest;
    *rest = piece != NULL ? strpbrk(piece, separators) : NULL;
    if (*rest != NULL) {
        *(*rest)++ = '\0';
    }
    return piece;
}

char *strcasestr(const char *text, const char *wanted)
{
    for (const size_t length = strlen(wanted); _strnicmp(text, wanted, length) != 0; text++) {
        if (*text == '\0') {
            return NULL;
        }
    }
    return (char *)text;
}

void *memrchr(const void *bytes, int wanted, size_t count)
{
    const unsigned char *first = bytes;
    while (count-- > 0) {
        if (first[count] == (unsigned char)wanted) {
            return (void *)(first + count);
        }
    }
    return NULL;
}

void *memmem(const void *bytes, size_t count, const void *wanted, size_t wanted_count)
{
    for (const char *at = bytes; count >= wanted_count; at++, count--) {
        if (memcmp(at, wanted, wanted_count) == 0) {
            return (void *)at;
        }
    }
    return NULL;
}

char *realpath(const char *path, char *out)
{
    char *full = _access(path, F_OK) == 0 ? _fullpath(out, path, PATH_MAX) : NULL;
    for (char *at = full; at != NULL && *at != '\0'; at++) {
        *at = *at == '\\' ? '/' : *at;
    }
    return full;
}

/* Hashes of what files hold. */
#pragma once

#include <hexworld/status.h>

/* XXH3 with a seed of 0. False if it is no regular file, or cannot be read. */
bool file_hash(const char *path, uint64_t *out);

/* Of the names and bytes of the files that folder_walk finds. It is a sum, so the hashes of the parts of a
 * folder add up to that of the whole. */
bool folder_hash(const char *path, const char *pattern, uint64_t *out);

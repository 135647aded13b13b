/* Hashes of what files hold. */
#pragma once

#include <hexworld/status.h>

/* Takes the bytes of a file as they are written. */
typedef struct file_hasher file_hasher;

/* NULL if there is no memory. Freeing takes NULL. */
file_hasher *file_hasher_create(void);
void file_hasher_free(file_hasher *hasher);
void file_hasher_take(file_hasher *hasher, const void *bytes, size_t size);
uint64_t file_hasher_result(const file_hasher *hasher);

/* Only for file_hasher_take, which asks the processor first. */
void file_hasher_take_avx2(file_hasher *hasher, const void *bytes, size_t size);

/* The same hash, of a file on the disk. False if it is no regular file, or cannot be read. */
bool file_hash(const char *path, uint64_t *out);

/* Of the names and bytes of the files that folder_walk finds. It is a sum, so the hashes of the parts of a
 * folder add up to that of the whole. */
bool folder_hash(const char *path, const char *pattern, uint64_t *out);

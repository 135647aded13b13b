/* XXH3 of files and of folders. */
#include "os/file_hash.h"

#include <string.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

#include "os/disk_file.h"
#include "os/folder.h"

enum {
    BLOCK_BYTES = 32768
};

file_hasher *file_hasher_create(void)
{
    XXH3_state_t *state = XXH3_createState();
    if (state != NULL) {
        (void)XXH3_64bits_reset(state);
    }
    return (file_hasher *)state;
}

void file_hasher_free(file_hasher *hasher)
{
    (void)XXH3_freeState((XXH3_state_t *)hasher);
}

void file_hasher_take(file_hasher *hasher, const void *bytes, size_t size)
{
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx2")) {
        file_hasher_take_avx2(hasher, bytes, size);
        return;
    }
#endif
    (void)XXH3_64bits_update((XXH3_state_t *)hasher, bytes, size);
}

uint64_t file_hasher_result(const file_hasher *hasher)
{
    return XXH3_64bits_digest((const XXH3_state_t *)hasher);
}

static bool hash_blocks(const disk_file *file, uint64_t *out)
{
    XXH3_state_t state;
    XXH3_INITSTATE(&state);
    (void)XXH3_64bits_reset(&state);
    int64_t size = BLOCK_BYTES;
    for (uint64_t offset = 0; size == BLOCK_BYTES; offset += BLOCK_BYTES) {
        char block[BLOCK_BYTES];
        size = disk_file_read(file, offset, block, sizeof block);
        if (size < 0) {
            return false;
        }
        file_hasher_take((file_hasher *)&state, block, (size_t)size);
    }
    *out = XXH3_64bits_digest(&state);
    return true;
}

bool file_hash(const char *path, uint64_t *out)
{
    disk_file file;
    const bool is_read = disk_file_open(path, &file) && file.is_regular && hash_blocks(&file, out);
    disk_file_close(&file);
    return is_read;
}

static bool add_hash(void *sum, const char *path, const char *name)
{
    uint64_t hash = 0;
    const bool is_read = file_hash(path, &hash);
    *(uint64_t *)sum += XXH3_64bits_withSeed(name, strlen(name), hash);
    return is_read;
}

bool folder_hash(const char *path, const char *pattern, uint64_t *out)
{
    *out = 0;
    return folder_walk(path, pattern, add_hash, out);
}

/* XXH3 of files and of folders. */
#include "os/file_hash.h"

#include <string.h>

#include "base/xxh3.h"
#include "os/disk_file.h"
#include "os/folder.h"

enum {
    BLOCK_BYTES = 32768
};

static bool hash_blocks(const disk_file *file, uint64_t *out)
{
    xxh3_stream state;
    xxh3_begin(&state, 0);
    int64_t size = BLOCK_BYTES;
    for (uint64_t offset = 0; size == BLOCK_BYTES; offset += BLOCK_BYTES) {
        char block[BLOCK_BYTES];
        size = disk_file_read(file, offset, block, sizeof block);
        if (size < 0) {
            return false;
        }
        xxh3_take(&state, block, (size_t)size);
    }
    *out = xxh3_result(&state);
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
    *(uint64_t *)sum += xxh3(name, strlen(name), hash);
    return is_read;
}

bool folder_hash(const char *path, const char *pattern, uint64_t *out)
{
    *out = 0;
    return folder_walk(path, pattern, add_hash, out);
}

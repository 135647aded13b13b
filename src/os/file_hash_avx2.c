/* file_hasher_take, compiled for AVX2 where the processor may have that. The result is the same. */
#include "os/file_hash.h"

#define XXH_INLINE_ALL
#include <xxhash.h>

void file_hasher_take_avx2(file_hasher *hasher, const void *bytes, size_t size)
{
    (void)XXH3_64bits_update((XXH3_state_t *)hasher, bytes, size);
}

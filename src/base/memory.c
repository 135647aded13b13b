/* Allocation with checked sizes. */
#include "base/memory.h"

#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

#include "base/error.h"
#include "base/machine.h"
#include "base/numbers.h"

enum {
    HUGE_PAGE_BYTES = 2 << 20,
    FIRST_CAPACITY = 8,
    MEGABYTE = 1000000,
    /* Asking the system takes longer than a job this small. */
    TRIVIAL_BYTES = 8 * MEGABYTE
};

void *array_new(size_t count, size_t item_size)
{
    return calloc(max_size(count, 1), item_size);
}

void *plane_new(size_t count, size_t item_size)
{
    char *plane = array_new(count, item_size);
    const size_t bytes = count * item_size;
    if (plane != NULL && bytes >= (size_t)2 * HUGE_PAGE_BYTES) {
        const size_t skipped = HUGE_PAGE_BYTES - (uintptr_t)plane % HUGE_PAGE_BYTES;
        const size_t pages = (bytes - skipped) / HUGE_PAGE_BYTES;
        (void)madvise(plane + skipped, pages * HUGE_PAGE_BYTES, MADV_HUGEPAGE); /* Only advice. */
    }
    return plane;
}

bool array_reserve(void *items, size_t *capacity, size_t needed, size_t item_size)
{
    if (needed <= *capacity) {
        return true;
    }

    const size_t grown = max_size(max_size(needed, FIRST_CAPACITY), *capacity + *capacity / 2);
    size_t bytes = 0;
    if (__builtin_mul_overflow(grown, item_size, &bytes)) {
        return false;
    }

    void *pointer = NULL;
    memcpy(&pointer, items, sizeof pointer);
    pointer = realloc(pointer, bytes);
    if (pointer == NULL) {
        return false;
    }
    memcpy(items, &pointer, sizeof pointer);
    *capacity = grown;
    return true;
}

hw_status memory_require(uint64_t bytes, const char *what, hw_error *error)
{
    const uint64_t at_hand = bytes <= TRIVIAL_BYTES ? bytes : machine_free_bytes("");
    if (bytes > at_hand) {
        return FAIL(error, HW_ERROR_LIMIT,
                    "%s needs %llu MB of memory and %llu MB is at hand; make it smaller or allow more memory",
                    what, (unsigned long long)((bytes + MEGABYTE - 1) / MEGABYTE),
                    (unsigned long long)(at_hand / MEGABYTE));
    }
    return HW_OK;
}

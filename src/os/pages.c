/* Large allocations, and whether there is memory for them. */
#include "os/pages.h"

#include "base/error.h"
#include "base/memory.h"
#include "os/machine.h"

enum {
    MEGABYTE = 1000000,
    /* Asking the system takes longer than a job this small. */
    TRIVIAL_BYTES = 8 * MEGABYTE
};

void *large_array_new(size_t count, size_t item_size)
{
    void *plane = array_new(count, item_size);
    if (plane != NULL) {
        machine_advise_huge_pages(plane, count * item_size);
    }
    return plane;
}

hw_status memory_require(uint64_t bytes, const char *what, hw_error *error)
{
    const uint64_t available = bytes <= TRIVIAL_BYTES ? bytes : machine_free_bytes("");
    if (bytes > available) {
        return FAIL(
            error, HW_ERROR_LIMIT,
            "%s needs %llu MB of memory and %llu MB is available; make it smaller or allow more memory", what,
            (unsigned long long)((bytes + MEGABYTE - 1) / MEGABYTE),
            (unsigned long long)(available / MEGABYTE));
    }
    return HW_OK;
}

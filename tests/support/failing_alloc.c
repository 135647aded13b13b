/* Stands between the project's code and the allocator, through the linker's --wrap, to fail on demand. */
#include <stdatomic.h>

#include "support/testing.h"

/* Counts down to the allocation that fails; below zero, none does. */
static atomic_long allocations_left = -1;

static bool fails_now(void)
{
    return atomic_load(&allocations_left) >= 0 && atomic_fetch_sub(&allocations_left, 1) == 0;
}

/* NOLINTBEGIN(bugprone-reserved-identifier): the linker chooses these names. */
void *__real_malloc(size_t size);
void *__real_calloc(size_t count, size_t size);
void *__real_realloc(void *pointer, size_t size);

void *__wrap_malloc(size_t size)
{
    return fails_now() ? NULL : __real_malloc(size);
}

void *__wrap_calloc(size_t count, size_t size)
{
    return fails_now() ? NULL : __real_calloc(count, size);
}

void *__wrap_realloc(void *pointer, size_t size)
{
    return fails_now() ? NULL : __real_realloc(pointer, size);
}
/* NOLINTEND(bugprone-reserved-identifier) */

long spare_allocations(long count)
{
    return atomic_exchange(&allocations_left, count);
}

void fail_each_allocation(hw_status (*attempt)(void *context), void *context)
{
    for (long spared = 0;; spared++) {
        atomic_store(&allocations_left, spared);
        const hw_status status = attempt(context);
        const bool one_failed = atomic_exchange(&allocations_left, -1) < 0;
        if (!one_failed) {
            assert_ok(status);
            assert_true(spared > 0);
            return;
        }
        if (status != HW_OK) {
            assert_fails(status, HW_ERROR_MEMORY, "memory");
        }
    }
}

/* Allocation with checked sizes, and how much memory there is to allocate. All is freed with free(). */
#pragma once

#include <hexworld/status.h>

/* Zeroed room for `count` items, or NULL if the product overflows or there is no memory. Pages of a large
 * array cost nothing until they are touched. */
void *array_new(size_t count, size_t item_size);

/* The same, for an array that will be touched all over: huge pages spare it most faults and TLB misses. */
void *plane_new(size_t count, size_t item_size);

/* Makes a growing array hold at least `needed` items. `items` is the address of its pointer. On failure the
 * array is as it was. */
bool array_reserve(void *items, size_t *capacity, size_t needed, size_t item_size);

/* Refuses with HW_ERROR_LIMIT, and both figures, if `what` needs more than the machine, the container or
 * the process's own limits leave. */
hw_status memory_require(uint64_t bytes, const char *what, hw_error *error);

/* Large allocations, and whether there is memory for them. */
#pragma once

#include <hexworld/status.h>

/* array_new for an array that will be touched all over: huge pages spare it most faults and TLB misses. */
void *large_array_new(size_t count, size_t item_size);

/* Refuses with HW_ERROR_LIMIT, and both figures, if `what` needs more than the machine, the container or
 * the process's own limits leave. */
hw_status memory_require(uint64_t bytes, const char *what, hw_error *error);

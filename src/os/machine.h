/* What the machine, or the container, lets this process use. Each system's folder has a machine.c.
 *
 * `root` goes before Linux's /proc and /sys: it is "" except in tests. */
#pragma once

#include <stddef.h>
#include <stdint.h>

/* The least that the system, each enclosing cgroup and the process's limits leave. */
uint64_t machine_free_bytes(const char *root);

/* For memory that will be touched all over. The system may ignore it. */
void machine_advise_huge_pages(void *start, size_t bytes);

/* The processors in the affinity mask, or fewer if a cgroup's quota says so. */
int machine_threads(const char *root);

/* Seconds on a clock that never steps. */
double machine_seconds(void);

/* From the system, or from the time if it has none yet. */
uint32_t machine_random_bits(void);

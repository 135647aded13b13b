/* What a WebAssembly module may use. */
#include "os/machine.h"

#include <time.h>
#include <unistd.h>

/* Half of what the module can address, since it cannot tell how much of the rest is in use. */
#define FREE_BYTES (UINT64_C(1) << 30)

uint64_t machine_free_bytes(const char *root)
{
    (void)root;
    return FREE_BYTES;
}

void machine_advise_huge_pages(void *start, size_t bytes)
{
    (void)start;
    (void)bytes;
}

int machine_threads(const char *root)
{
    (void)root;
    return 1;
}

double machine_seconds(void)
{
    struct timespec now = {0};
    (void)clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

uint32_t machine_random_bits(void)
{
    uint32_t bits = 0;
    return getentropy(&bits, sizeof bits) == 0 ? bits : (uint32_t)(uint64_t)(machine_seconds() * 1e9);
}

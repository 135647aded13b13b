/* Asks Windows what memory and processors the process may use. */
#define _CRT_RAND_S

#include "os/machine.h"

#include <stdlib.h>
#include <windows.h>

#include "base/hash.h"

/* An allocation counts against the page file at once, touched or not. */
uint64_t machine_free_bytes(const char *root)
{
    (void)root;
    MEMORYSTATUSEX memory = {.dwLength = sizeof memory};
    if (!GlobalMemoryStatusEx(&memory)) {
        return UINT64_MAX;
    }
    return min(memory.ullAvailPhys, min(memory.ullAvailPageFile, memory.ullAvailVirtual));
}

/* Windows gives large pages only to privileged programs, and only as it allocates. */
void machine_advise_huge_pages(void *start, size_t bytes)
{
    (void)start;
    (void)bytes;
}

/* The mask is empty if the process has threads in several groups of processors. */
int machine_threads(const char *root)
{
    (void)root;
    DWORD_PTR allowed = 0;
    DWORD_PTR present = 0;
    if (GetProcessAffinityMask(GetCurrentProcess(), &allowed, &present) && allowed != 0) {
        return __builtin_popcountll(allowed);
    }
    SYSTEM_INFO system;
    GetSystemInfo(&system);
    return (int)system.dwNumberOfProcessors;
}

double machine_seconds(void)
{
    LARGE_INTEGER ticks;
    LARGE_INTEGER ticks_a_second;
    (void)QueryPerformanceCounter(&ticks);
    (void)QueryPerformanceFrequency(&ticks_a_second);
    return (double)ticks.QuadPart / (double)ticks_a_second.QuadPart;
}

uint32_t machine_random_bits(void)
{
    unsigned bits = 0;
    if (rand_s(&bits) != 0) {
        FILETIME now;
        GetSystemTimeAsFileTime(&now);
        bits = hash_at(now.dwHighDateTime, now.dwLowDateTime);
    }
    return bits;
}

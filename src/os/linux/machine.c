/* Reads the process's allowance of memory and processors from /proc and the cgroup files. */
#include "os/machine.h"

#include <fcntl.h>
#include <limits.h>
#include <sched.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/random.h>
#include <sys/resource.h>
#include <time.h>
#include <unistd.h>

#include "base/hash.h"

#define UNLIMITED UINT64_MAX

enum {
    TEXT_BYTES = 8192,
    KIBIBYTE = 1024,
    HUGE_PAGE_BYTES = 2 << 20
};

static bool read_text(const char *folder, const char *name, char text[TEXT_BYTES])
{
    char path[PATH_MAX];
    const int length = snprintf(path, sizeof path, "%s/%s", folder, name);
    const int file = length < (int)sizeof path ? open(path, O_RDONLY | O_CLOEXEC) : -1;
    if (file < 0) {
        return false;
    }
    const ssize_t size = read(file, text, TEXT_BYTES - 1);
    (void)close(file);
    text[size > 0 ? size : 0] = '\0';
    return size > 0;
}

/* The number after `key` in a file, or `absent` if there is none, as where a limit reads "max" or -1. */
static uint64_t read_number(const char *folder, const char *name, const char *key, uint64_t absent)
{
    char text[TEXT_BYTES];
    const char *found = read_text(folder, name, text) ? strstr(text, key) : NULL;
    if (found == NULL) {
        return absent;
    }
    char *end = NULL;
    const long long number = strtoll(found + strlen(key), &end, 10);
    return end == found + strlen(key) || number < 0 ? absent : (uint64_t)number;
}

static uint64_t least(uint64_t a, uint64_t b)
{
    return a < b ? a : b;
}

static uint64_t left_of(uint64_t limit, uint64_t used)
{
    return limit == UNLIMITED ? UNLIMITED : limit - least(used, limit);
}

/* The least of `measure` over this process's cgroup and its parents. `entry` starts the group's line in
 * /proc/self/cgroup, and `mount` is the folder of its hierarchy. */
static uint64_t least_in_cgroups(const char *root, const char *entry, const char *mount,
                                 uint64_t (*measure)(const char *folder))
{
    char groups[TEXT_BYTES];
    const char *found = read_text(root, "proc/self/cgroup", groups) ? strstr(groups, entry) : NULL;
    if (found == NULL) {
        return UNLIMITED;
    }

    const char *group = found + strlen(entry);
    char folder[PATH_MAX];
    (void)snprintf(folder, sizeof folder, "%s%s%.*s", root, mount, (int)strcspn(group, "\n"), group);

    uint64_t result = measure(folder);
    const size_t mount_length = strlen(root) + strlen(mount);
    for (char *slash = strrchr(folder, '/'); slash != NULL && slash >= folder + mount_length;
         slash = strrchr(folder, '/')) {
        *slash = '\0';
        result = least(result, measure(folder));
    }
    return result;
}

/* A group's use counts cached files, which the kernel drops on demand. */
static uint64_t memory_left(const char *folder, const char *limit_name, const char *use_name)
{
    const uint64_t limit = read_number(folder, limit_name, "", UNLIMITED);
    if (limit == UNLIMITED) {
        return UNLIMITED;
    }
    const uint64_t cached = read_number(folder, "memory.stat", "\ninactive_file ", 0) +
                            read_number(folder, "memory.stat", "\nactive_file ", 0);
    return left_of(limit, left_of(read_number(folder, use_name, "", 0), cached));
}

static uint64_t memory_left_v2(const char *folder)
{
    return memory_left(folder, "memory.max", "memory.current");
}

static uint64_t memory_left_v1(const char *folder)
{
    return memory_left(folder, "memory.limit_in_bytes", "memory.usage_in_bytes");
}

static uint64_t rlimit_left(const char *root, int resource, const char *key_of_use)
{
    struct rlimit limit;
    if (getrlimit((unsigned)resource, &limit) != 0 || limit.rlim_cur == RLIM_INFINITY) {
        return UNLIMITED;
    }
    return left_of(limit.rlim_cur, read_number(root, "proc/self/status", key_of_use, 0) * KIBIBYTE);
}

uint64_t machine_free_bytes(const char *root)
{
    uint64_t bytes = read_number(root, "proc/meminfo", "MemAvailable:", UNLIMITED / KIBIBYTE) * KIBIBYTE;
    bytes = least(bytes, least_in_cgroups(root, "0::", "/sys/fs/cgroup", memory_left_v2));
    bytes = least(bytes, least_in_cgroups(root, ":memory:", "/sys/fs/cgroup/memory", memory_left_v1));
    bytes = least(bytes, rlimit_left(root, RLIMIT_AS, "VmSize:"));
    return least(bytes, rlimit_left(root, RLIMIT_DATA, "VmData:"));
}

void machine_advise_huge_pages(void *start, size_t bytes)
{
    if (bytes >= (size_t)2 * HUGE_PAGE_BYTES) {
        const size_t skipped = HUGE_PAGE_BYTES - (uintptr_t)start % HUGE_PAGE_BYTES;
        const size_t pages = (bytes - skipped) / HUGE_PAGE_BYTES;
        (void)madvise((char *)start + skipped, pages * HUGE_PAGE_BYTES, MADV_HUGEPAGE);
    }
}

static uint64_t processors_of(uint64_t quota, uint64_t period)
{
    return quota == UNLIMITED || period == 0 ? UNLIMITED : (quota + period - 1) / period;
}

static uint64_t processors_v2(const char *folder)
{
    return processors_of(read_number(folder, "cpu.max", "", UNLIMITED),
                         read_number(folder, "cpu.max", " ", 0));
}

static uint64_t processors_v1(const char *folder)
{
    return processors_of(read_number(folder, "cpu.cfs_quota_us", "", UNLIMITED),
                         read_number(folder, "cpu.cfs_period_us", "", 0));
}

int machine_threads(const char *root)
{
    cpu_set_t allowed;
    const long online = sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? CPU_COUNT(&allowed)
                                                                            : sysconf(_SC_NPROCESSORS_ONLN);
    uint64_t threads = online > 0 ? (uint64_t)online : 1;
    threads = least(threads, least_in_cgroups(root, "0::", "/sys/fs/cgroup", processors_v2));
    threads = least(threads, least_in_cgroups(root, ":cpu,cpuacct:", "/sys/fs/cgroup/cpu", processors_v1));
    return threads > 0 ? (int)threads : 1;
}

double machine_seconds(void)
{
    struct timespec now;
    (void)clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

uint32_t machine_random_bits(void)
{
    uint32_t bits = 0;
    if (getrandom(&bits, sizeof bits, GRND_NONBLOCK) != sizeof bits) {
        struct timespec now = {0};
        (void)timespec_get(&now, TIME_UTC);
        bits = hash_at((uint64_t)now.tv_sec, (uint64_t)now.tv_nsec);
    }
    return bits;
}

/* Release 1.1's hashes. Each is of the seed, a purpose and a place. */
#pragma once

#include <stdint.h>

typedef enum salt_purpose {
    SALT_NOISE = 1,
    SALT_DICE = 3,
    SALT_ZOOM = 9,
    SALT_ROUTES = 10,
    SALT_STREAMS = 11,
    SALT_PLACES = 16,
    SALT_TERRAIN = 32
} salt_purpose;

#define GOLDEN_STRIDE UINT64_C(0x9e3779b97f4a7c15)
#define PRIME_X 0x9e3779b1U
#define PRIME_Y 0x85ebca77U
#define PRIME_MIX 0x27d4eb2dU

/* SplitMix64's finaliser. */
static inline uint64_t mixed(uint64_t value)
{
    value = (value ^ (value >> 30)) * UINT64_C(0xbf58476d1ce4e5b9);
    value = (value ^ (value >> 27)) * UINT64_C(0x94d049bb133111eb);
    return value ^ (value >> 31);
}

static inline uint64_t salt_for(int64_t seed, salt_purpose purpose)
{
    return mixed(mixed((uint64_t)seed) + (uint64_t)purpose * GOLDEN_STRIDE);
}

static inline uint32_t luck_at(uint64_t salt, uint64_t place)
{
    return (uint32_t)(mixed(salt + place * GOLDEN_STRIDE) >> 32);
}

/* Maps luck evenly onto 0 to `count - 1`. */
static inline int luck_below(uint32_t luck, int count)
{
    return (int)((uint64_t)luck * (uint64_t)count >> 32);
}

/* The 32-bit hashes start from this, and stir it. */
static inline uint32_t lattice_key(int col, int row, uint32_t salt)
{
    return ((uint32_t)col * PRIME_X) ^ ((uint32_t)row * PRIME_Y + salt);
}

static inline uint32_t stirred(uint32_t hash)
{
    hash = (hash ^ (hash >> 15)) * PRIME_MIX;
    return hash ^ (hash >> 13);
}

static inline int byte_of(uint32_t hash, int index)
{
    return (int)(hash >> (8 * index) & UINT8_MAX);
}

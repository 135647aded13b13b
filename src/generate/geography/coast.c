/* Finds the coast in a picture's greys: ours has it at a known level, and others above a flat floor or 0. */
#include <stdlib.h>

#include "base/error.h"
#include "base/memory.h"
#include "base/numbers.h"
#include "generate/geography/heights.h"
#include "world/world.h"

enum {
    VALUE_COUNT = UINT16_MAX + 1,
    LEVEL = UINT16_MAX / UINT8_MAX,
    /* A floor is one part in so many of the edge and of the picture, with next to nothing well below it. */
    FLOOR_EDGE_SHARE = 8,
    FLOOR_SHARE = 25,
    STRAY_SHARE = 200,
    /* Compressing and resizing ripple a flat sea near a coast, by a part of the step there. */
    MOST_RIPPLE = 24 * LEVEL,
    RIPPLE_SHARE = 5,
    RIPPLE_PX = 8,
    TROUGH_PX = 2,
    LEAST_TROUGHS = 7
};

static int commonest_at_edge(const geography_store *store, uint32_t *counts)
{
    const size_t width = (size_t)store->width;
    const size_t height = (size_t)store->height;
    for (size_t x = 0; x < width; x++) {
        counts[store->values[x]]++;
        counts[store->values[(height - 1) * width + x]]++;
    }
    for (size_t y = 0; y < height; y++) {
        counts[store->values[y * width]]++;
        counts[store->values[y * width + width - 1]]++;
    }
    int commonest = 0;
    for (int value = 0; value < VALUE_COUNT; value++) {
        commonest = counts[value] > counts[commonest] ? value : commonest;
    }
    return counts[commonest] >= 2 * (width + height) / FLOOR_EDGE_SHARE ? commonest : 0;
}

static bool is_floor(const geography_store *store, int floor)
{
    const size_t count = geography_count(store);
    size_t sunk = 0;
    size_t below = 0;
    size_t level = 0;
    for (size_t at = 0; at < count; at++) {
        const int value = store->values[at];
        sunk += value < store->own_sea_below || value < floor - MOST_RIPPLE;
        below += value < floor;
        level += value == floor;
    }
    return level > count / FLOOR_SHARE && below < level / 2 && sunk <= count / STRAY_SHARE &&
           count - below - level > count / STRAY_SHARE;
}

typedef struct vicinity {
    int highest, sea_count;
} vicinity;

static vicinity look_near(const geography_store *store, size_t at, int reach)
{
    const int x = (int)(at % (size_t)store->width);
    const int y = (int)(at / (size_t)store->width);
    vicinity found = {0};
    for (int row = max_int(y - reach, 0); row <= min_int(y + reach, store->height - 1); row++) {
        const uint16_t *line = store->values + (size_t)row * (size_t)store->width;
        for (int col = max_int(x - reach, 0); col <= min_int(x + reach, store->width - 1); col++) {
            found.highest = max_int(found.highest, line[col]);
            found.sea_count += line[col] < store->own_sea_below;
        }
    }
    return found;
}

/* A ripple's crest is among troughs, and low beside the land that caused it. */
static hw_status calm_sea(geography_store *store, hw_error *error)
{
    const size_t count = geography_count(store);
    const int floor = store->own_sea_below - 1;
    uint8_t *is_ripple = array_new(count, 1);
    if (is_ripple == NULL) {
        return FAIL_MEMORY(error, "the heightmap");
    }
    for (size_t at = 0; at < count; at++) {
        const int rise = store->values[at] - floor;
        is_ripple[at] = rise > 0 && rise <= MOST_RIPPLE &&
                        look_near(store, at, TROUGH_PX).sea_count >= LEAST_TROUGHS &&
                        (rise - LEVEL) * RIPPLE_SHARE <= look_near(store, at, RIPPLE_PX).highest - floor;
    }
    for (size_t at = 0; at < count; at++) {
        store->values[at] = (uint16_t)(is_ripple[at] ? floor : max_int(store->values[at], floor));
    }
    free(is_ripple);
    return HW_OK;
}

hw_status heights_find_coast(geography_store *store, bool is_lossy, hw_error *error)
{
    if (store->form == HEIGHTS_PLAIN && heights_look_exported(store)) {
        store->form = HEIGHTS_EXPORTED;
        store->own_sea_below = SEA_ELEVATION;
        return HW_OK;
    }

    uint32_t *counts = array_new(VALUE_COUNT, sizeof *counts);
    if (counts == NULL) {
        return FAIL_MEMORY(error, "the heightmap");
    }
    const int floor = commonest_at_edge(store, counts);
    free(counts);
    if (floor >= store->own_sea_below && is_floor(store, floor)) {
        store->own_sea_below = floor + 1;
    }
    return is_lossy ? calm_sea(store, error) : HW_OK;
}

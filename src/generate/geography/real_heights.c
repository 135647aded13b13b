/* Fits real heights into 16 bits, and tells a sea floor from land that lies below the sea. */
#include <math.h>
#include <stdlib.h>

#include "base/error.h"
#include "base/memory.h"
#include "base/numbers.h"
#include "generate/geography/heights.h"
#include "os/pages.h"
#include "world/world.h"

#define MOST_HEIGHT 1e9F /* Beyond it are only marks for "no data", such as -3.4e38. */

enum {
    NO_DATA = 0,
    MOST_STEPS = UINT16_MAX - 3, /* Leaves room for NO_DATA, and to round both ends. */
    DEEPEST_POLDERS = 10,        /* On average, in metres. */
    FLOOR_EDGE_SHARE = 8         /* A sea floor reaches at least one part in so many of the edge. */
};

typedef struct census {
    size_t voids, zeros, lows, edge_lows;
    float lowest, highest;
    double depth_sum;
    bool has_fractions;
} census;

/* Files use these without always saying so. */
static bool is_void(float height)
{
    return !(fabsf(height) <= MOST_HEIGHT) || height == -9999 || height == -32767 || height == -32768 ||
           height == -99999 || height == -999999;
}

static census take_census(const float *heights, size_t width, size_t height)
{
    census found = {0};
    for (size_t y = 0; y < height; y++) {
        for (size_t x = 0; x < width; x++) {
            const float here = *heights++;
            if (is_void(here)) {
                found.voids++;
                continue;
            }
            found.zeros += here == 0;
            found.lows += here < 0;
            found.edge_lows += here < 0 && (x == 0 || y == 0 || x == width - 1 || y == height - 1);
            found.depth_sum += here < 0 ? -here : 0;
            found.lowest = here < found.lowest ? here : found.lowest;
            found.highest = here > found.highest ? here : found.highest;
            found.has_fractions |= here != (float)(int32_t)here;
        }
    }
    return found;
}

/* Scaling by a power of two is exact, so every machine gets the same values. */
static void fit(const float *heights, const census *found, geography_store *store)
{
    store->form = HEIGHTS_REAL;
    store->exponent = MOST_HEIGHT_EXPONENT;
    while (ldexp((double)found->highest - found->lowest, store->exponent) > MOST_STEPS) {
        store->exponent--;
    }
    const double gain = ldexp(1, store->exponent);
    store->zero = 1 - (int)floor(found->lowest * gain);
    store->own_sea_below = store->zero + 1;
    for (size_t at = 0, count = geography_count(store); at < count; at++) {
        const double steps = heights[at] < 0 ? floor(heights[at] * gain) : ceil(heights[at] * gain);
        store->values[at] = is_void(heights[at]) ? NO_DATA : (uint16_t)(store->zero + steps);
    }
}

/* Where the sea is given as 0 or left out, what is below 0 is not its floor. */
static bool has_low_land(const census *found, const geography_store *store)
{
    const bool is_shallow = found->depth_sum <= DEEPEST_POLDERS * (double)found->lows && found->highest > 1;
    return found->lows > 0 && 2 * (found->zeros + (is_shallow ? found->voids : 0)) > found->lows &&
           found->edge_lows * FLOOR_EDGE_SHARE < 2 * (size_t)(store->width + store->height);
}

/* The value of over half of the low ground, which is then a surface such as the Caspian's; or NO_DATA. */
static int find_low_water(const geography_store *store, size_t low_count)
{
    int leader = NO_DATA;
    size_t lead = 0;
    for (size_t at = 0; at < geography_count(store); at++) {
        const int value = store->values[at];
        if (value != NO_DATA && value < store->zero) {
            leader = lead == 0 ? value : leader;
            lead = value == leader ? lead + 1 : lead - 1;
        }
    }
    size_t count = 0;
    for (size_t at = 0; at < geography_count(store); at++) {
        count += store->values[at] == leader;
    }
    return 2 * count > low_count ? leader : NO_DATA;
}

/* Its four neighbours, or itself for those beyond the edge. */
static void find_sides(const geography_store *store, size_t at, size_t sides[4])
{
    const size_t width = (size_t)store->width;
    sides[0] = at % width > 0 ? at - 1 : at;
    sides[1] = at % width + 1 < width ? at + 1 : at;
    sides[2] = at >= width ? at - width : at;
    sides[3] = at + width < geography_count(store) ? at + width : at;
}

/* Ground at 0 is dry only on its way down to lower ground. */
static bool may_be_dry(const geography_store *store, size_t at, int water)
{
    size_t sides[4];
    find_sides(store, at, sides);
    for (int side = 0; side <= 4 && store->values[at] != water && store->values[at] != NO_DATA; side++) {
        const int value = store->values[side < 4 ? sides[side] : at];
        if (value != NO_DATA && value != water && value < store->zero) {
            return true;
        }
    }
    return false;
}

/* Low ground that joins the land stays. All the rest becomes NO_DATA, which is then the only sea. */
static void keep_low_land(geography_store *store, size_t low_count, uint8_t *is_dry, uint32_t *queue)
{
    const size_t count = geography_count(store);
    const int water = find_low_water(store, low_count);
    size_t end = 0;
    for (size_t at = 0; at < count; at++) {
        if (store->values[at] > store->zero) {
            is_dry[at] = true;
            queue[end++] = (uint32_t)at;
        }
    }
    for (size_t next = 0; next < end; next++) {
        size_t sides[4];
        find_sides(store, queue[next], sides);
        for (int side = 0; side < 4; side++) {
            if (!is_dry[sides[side]] && may_be_dry(store, sides[side], water)) {
                is_dry[sides[side]] = true;
                queue[end++] = (uint32_t)sides[side];
            }
        }
    }
    for (size_t at = 0; at < count; at++) {
        store->values[at] = is_dry[at] ? store->values[at] : NO_DATA;
    }
    store->own_sea_below = NO_DATA + 1;
}

static hw_status find_low_land(geography_store *store, size_t low_count, hw_error *error)
{
    const size_t count = geography_count(store);
    TRY(memory_require(count * (1 + sizeof(uint32_t)), "this heightmap", error));
    uint8_t *is_dry = array_new(count, 1);
    uint32_t *queue = array_new(count, sizeof *queue);
    const bool has_memory = is_dry != NULL && queue != NULL;
    if (has_memory) {
        keep_low_land(store, low_count, is_dry, queue);
    }
    free(is_dry);
    free(queue);
    return has_memory ? HW_OK : FAIL_MEMORY(error, "the heightmap");
}

/* Programs widen a 16-bit picture as they load or save it. */
static bool is_picture(const census *found)
{
    return !found->has_fractions && found->lows == 0 && found->highest > SEA_ELEVATION &&
           found->highest <= UINT16_MAX;
}

hw_status heights_read_real(const float *heights, geography_store *store, hw_error *error)
{
    const size_t count = geography_count(store);
    const census found = take_census(heights, (size_t)store->width, (size_t)store->height);
    if (found.voids == count) {
        return FAIL(error, HW_ERROR_INPUT,
                    "every height is \"no data\"; give a part of the map that has some");
    }
    if (is_picture(&found)) {
        for (size_t at = 0; at < count; at++) {
            store->values[at] = is_void(heights[at]) ? NO_DATA : (uint16_t)heights[at];
        }
    } else {
        fit(heights, &found, store);
    }
    return has_low_land(&found, store) ? find_low_land(store, found.lows, error)
                                       : heights_find_coast(store, false, error);
}

/* Knows a heightmap.png by its pixels: by the hexes that it was drawn from, or by a square one's margins. */
#include <stdlib.h>

#include "base/numbers.h"
#include "generate/geography/heights.h"
#include "world/world.h"

/* In cell widths, with 32 bits of fraction. */
#define FRACTION_BITS 32
#define ROW_PITCH INT64_C(3719550787)
#define CELL_RADIUS INT64_C(2479700525)
#define WHOLE (INT64_C(1) << FRACTION_BITS)

enum {
    FINEST_PX_PER_CELL = 8,
    COARSEST_PX_PER_CELL = 2,
    LEAST_DEVIATIONS = 5, /* By which the votes must be more uneven than chance. */
    CUT_PX = 4,           /* Within so many of a margin, a rounded island would still widen fast. */
    LEAST_SUMMIT = 3 * SEA_ELEVATION
};

static int bend_at(const uint16_t *value, int reach)
{
    return abs(value[-reach] - 2 * value[0] + value[reach]);
}

/* Along a row of centres the height bends at each centre and not between them, and the next row is shifted.
 */
static bool has_hexes(const geography_store *store, int px_per_cell)
{
    const int half = px_per_cell / 2;
    int64_t votes = 0;
    int64_t lead = 0;
    int64_t centre = px_per_cell * CELL_RADIUS;
    for (int row = 0; centre + WHOLE / 2 < store->height * WHOLE; row++, centre += px_per_cell * ROW_PITCH) {
        const int64_t y = (centre + WHOLE / 2) >> FRACTION_BITS;
        const bool is_near = llabs(centre - y * WHOLE) <= px_per_cell * WHOLE / 16;
        const uint16_t *line = store->values + y * store->width;
        for (int x = half + (row & 1) * half; is_near && x + px_per_cell < store->width; x += px_per_cell) {
            const int more = bend_at(line + x, half) - bend_at(line + x + half, half);
            votes += more != 0;
            lead += (more > 0) - (more < 0);
        }
    }
    /* A region that starts on an odd row has the other rows shifted. */
    return llabs(lead) > votes / 4 && llabs(lead) > LEAST_DEVIATIONS * root_of(votes);
}

static bool has_size_for(const geography_store *store, int px_per_cell)
{
    const int64_t pitch = px_per_cell * ROW_PITCH;
    const int64_t between_centres = store->height * WHOLE - px_per_cell * CELL_RADIUS * 2;
    return store->width % (px_per_cell / 2) == 0 && between_centres >= 0 && between_centres % pitch < WHOLE;
}

/* How many values are off the margins' own, in the two lines that are `inset` from opposite edges. */
static size_t count_raised(const geography_store *store, bool is_of_rows, size_t inset)
{
    const size_t side = (size_t)store->width;
    size_t count = 0;
    for (size_t at = 0; at < 2 * side; at++) {
        const size_t line = at < side ? inset : side - 1 - inset;
        count +=
            store->values[is_of_rows ? line * side + at % side : at % side * side + line] != store->values[0];
    }
    return count;
}

/* Bands of the lowest value on two sides, and between them a sea floor that ends in a straight line. */
static bool has_margins(const geography_store *store)
{
    const size_t side = (size_t)store->width;
    const size_t rows = (size_t)geography_margin(store, true);
    const size_t cols = (size_t)geography_margin(store, false);
    const size_t margin = max_size(rows, cols);
    if (rows == cols || margin + CUT_PX >= side / 2 || min_size(rows, cols) > side / 32) {
        return false;
    }

    const int floor = store->values[0];
    const size_t edge_count = count_raised(store, rows > cols, margin);
    const bool is_cut =
        edge_count > side / 8 && (2 * edge_count > count_raised(store, rows > cols, margin + CUT_PX) ||
                                  8 * edge_count > 7 * count_raised(store, rows > cols, margin + 1));
    size_t sea_count = 0;
    int lowest = floor;
    int highest = floor;
    for (size_t at = 0; at < side * side; at++) {
        sea_count += store->values[at] > floor && store->values[at] < SEA_ELEVATION;
        lowest = min_int(lowest, store->values[at]);
        highest = max_int(highest, store->values[at]);
    }
    return lowest == floor && highest >= LEAST_SUMMIT && is_cut && sea_count > side * side / 50;
}

bool heights_look_exported(const geography_store *store)
{
    for (int px_per_cell = FINEST_PX_PER_CELL; px_per_cell >= COARSEST_PX_PER_CELL; px_per_cell /= 2) {
        if (has_size_for(store, px_per_cell) && has_hexes(store, px_per_cell)) {
            return true;
        }
    }
    return store->width == store->height && has_margins(store);
}

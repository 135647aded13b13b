/* Sums rain down the ways that drainage found. A cell passes its water on once all of its inflows have.
 *
 * Bands do this side by side as far as their own rows go. What crosses a band's edge is then carried on by
 * one thread, which is a small part of the work. */
#include "base/error.h"
#include "base/numbers.h"
#include "generate/plan/stages.h"

enum {
    BAND_ROWS = 128,
    PASSED_ON = UINT8_MAX,
    WAITS_AT_EDGE = UINT8_MAX - 1,
    SNOW_HOLDS_BACK = 4 /* One part in this many runs off frozen ground. */
};

typedef struct gathering {
    grid g;
    const uint8_t *temperature;
    const catchment *in;
    int frozen_below;
    uint8_t *pending; /* Inflows that have not yet passed their water on, or one of the two states above. */
    uint32_t *flow;
} gathering;

static void count_inflows_at(const gathering *s, int row, int col)
{
    uint32_t around[HW_DIRECTION_COUNT];
    flat_neighbours_at(&s->g, row, col, around);
    int count = 0;
    for (int direction = 0; direction < HW_DIRECTION_COUNT; direction++) {
        count += around[direction] != NO_INDEX && s->in->drain[around[direction]] == opposite_of(direction);
    }
    s->pending[flat_index(&s->g, row, col)] = (uint8_t)count;
}

static void count_inflows(const gathering *s, int row)
{
    const int cols = s->g.cols;
    const bool outer = row == 0 || row == s->g.rows - 1;
    for (int col = 0; col < cols; col += outer ? 1 : max_int(cols - 1, 1)) {
        count_inflows_at(s, row, col);
    }
    if (outer) {
        return;
    }

    const uint8_t *restrict here = s->in->drain + flat_index(&s->g, row, 0);
    const uint8_t *restrict north = here - cols + (row & 1);
    const uint8_t *restrict south = here + cols + (row & 1);
    uint8_t *restrict pending = s->pending + flat_index(&s->g, row, 0);
    for (int col = 1; col < cols - 1; col++) {
        pending[col] = (uint8_t)((here[col + 1] == HW_WEST) + (south[col] == HW_NORTH_WEST) +
                                 (south[col - 1] == HW_NORTH_EAST) + (here[col - 1] == HW_EAST) +
                                 (north[col - 1] == HW_SOUTH_EAST) + (north[col] == HW_SOUTH_WEST));
    }
}

/* Starts from a cell that has all of its water, and goes on while the next has too. */
static inline void run_downhill(const gathering *s, hw_offset at, span rows)
{
    const uint8_t *drain = s->in->drain;
    uint32_t cell = flat_index(&s->g, at.row, at.col);
    uint32_t flow = s->flow[cell];
    do {
        s->pending[cell] = PASSED_ON;
        if (drain[cell] >= HW_DIRECTION_COUNT) {
            return;
        }
        at = grid_toward(&s->g, at, drain[cell]);
        if (at.row < rows.first || at.row >= rows.end) {
            s->pending[cell] = WAITS_AT_EDGE;
            return;
        }
        cell = flat_index(&s->g, at.row, at.col);
        s->flow[cell] = flow += s->flow[cell];
    } while (--s->pending[cell] == 0);
}

/* Runs downhill from each cell of a row that is in `state`. */
static void run_row(const gathering *s, int row, int state, span rows)
{
    const uint8_t *pending = s->pending + flat_index(&s->g, row, 0);
    for (int col = 0; col < s->g.cols; col++) {
        if (pending[col] == state) {
            run_downhill(s, (hw_offset){row, col}, rows);
        }
    }
}

static hw_status gather_band(void *context, task work)
{
    const gathering s = *(const gathering *)context;
    const catchment in = *s.in;
    const span rows = {(int)work.index * BAND_ROWS, min_int(((int)work.index + 1) * BAND_ROWS, s.g.rows)};
    for (int row = rows.first; row < rows.end; row++) {
        count_inflows(&s, row);
    }

    const size_t end = flat_index(&s.g, rows.end, 0);
    for (size_t cell = flat_index(&s.g, rows.first, 0); cell < end; cell++) {
        const uint32_t runoff = in.runoff[in.rain[cell]];
        s.flow[cell] = s.temperature[cell] < s.frozen_below ? runoff / SNOW_HOLDS_BACK : runoff;
    }
    for (int row = rows.first; row < rows.end; row++) {
        run_row(&s, row, 0, rows);
    }
    return HW_OK;
}

hw_status drainage_gather(runtime *rt, const hw_world *world, const catchment *in, uint8_t *pending,
                          uint32_t *flow, hw_error *error)
{
    gathering s = {.g = world->grid,
                   .temperature = world->cells.temperature,
                   .in = in,
                   .frozen_below = (int)(world->config.snow_temp * UINT8_MAX / SETTING_ONE),
                   .pending = pending,
                   .flow = flow};
    TRY(runtime_parallel(rt, (size_t)ceil_div(s.g.rows, BAND_ROWS), gather_band, &s, error));

    const span all_rows = {0, s.g.rows};
    for (int edge = BAND_ROWS; edge < s.g.rows; edge += BAND_ROWS) {
        run_row(&s, edge - 1, WAITS_AT_EDGE, all_rows);
        run_row(&s, edge, WAITS_AT_EDGE, all_rows);
    }
    return HW_OK;
}

/* A shortest way between two cells can run along a row and then only north, or only south. So sweeps along
 * the rows, down the map and up it carry every limit to every cell. */
#include "world/slope.h"

#include "base/error.h"
#include "base/numbers.h"

typedef struct sweep {
    const grid *g;
    int16_t *plane;
    int step;
} sweep;

/* Both ways at once, since each way is a chain of dependent steps. */
static void sweep_along(int16_t *values, int cols, int step, int from_west, int from_east)
{
    for (int west = 0, east = cols - 1; west < cols; west++, east--) {
        from_west = min_int(from_west + step, values[west]);
        values[west] = (int16_t)from_west;
        from_east = min_int(from_east + step, values[east]);
        values[east] = (int16_t)from_east;
    }
}

static void sweep_rows(void *context, int first_row, int end_row, int worker)
{
    (void)worker;
    const sweep *s = context;
    const int cols = s->g->cols;
    for (int row = first_row; row < end_row; row++) {
        int16_t *values = s->plane + grid_index(s->g, row, 0);
        sweep_along(values, cols, s->step, FAR, FAR);
        if (s->g->wrap) {
            sweep_along(values, cols, s->step, values[cols - 1], values[0]);
        }
    }
}

static int16_t lower(int16_t a, int16_t b)
{
    return (int16_t)(a < b ? a : b);
}

static void sweep_across(const sweep *s, int row, int from_row)
{
    const int cols = s->g->cols;
    const int odd = row & 1;
    const int16_t step = (int16_t)s->step;
    int16_t *restrict values = s->plane + grid_index(s->g, row, 0);
    const int16_t *restrict from = s->plane + grid_index(s->g, from_row, 0);

    int16_t *restrict between = values + 1 - odd;
    for (int col = 0; col < cols - 1; col++) {
        between[col] = lower(between[col], (int16_t)(lower(from[col], from[col + 1]) + step));
    }

    const int end = odd ? cols - 1 : 0;
    const int16_t nearest = lower(from[end], from[s->g->wrap ? cols - 1 - end : end]);
    values[end] = lower(values[end], (int16_t)(nearest + step));
}

hw_status slope_limit(runtime *rt, const grid *g, int16_t *plane, int step, hw_error *error)
{
    sweep s = {.g = g, .plane = plane, .step = step};
    TRY(runtime_bands(rt, g->rows, g->cols, sweep_rows, &s, error));
    for (int row = 1; row < g->rows; row++) {
        sweep_across(&s, row, row - 1);
    }
    for (int row = g->rows - 2; row >= 0; row--) {
        sweep_across(&s, row, row + 1);
    }
    return HW_OK;
}

typedef struct seeding {
    const grid *g;
    const uint8_t *ground, *also;
    uint8_t source;
    int16_t *distance;
} seeding;

static void seed_rows(void *context, int first_row, int end_row, int worker)
{
    (void)worker;
    const seeding s = *(const seeding *)context;
    const size_t end = (size_t)grid_index(s.g, end_row, 0);
    for (size_t cell = (size_t)grid_index(s.g, first_row, 0); cell < end; cell++) {
        s.distance[cell] = s.ground[cell] == s.source ? 0 : FAR;
    }
    if (s.also != NULL) {
        for (size_t cell = (size_t)grid_index(s.g, first_row, 0); cell < end; cell++) {
            s.distance[cell] = (int16_t)(s.also[cell] != 0 ? 0 : s.distance[cell]);
        }
    }
}

hw_status distance_from(runtime *rt, const grid *g, const uint8_t *ground, int source, const uint8_t *also,
                        int16_t *distance, hw_error *error)
{
    seeding s = {.g = g, .ground = ground, .also = also, .source = (uint8_t)source, .distance = distance};
    TRY(runtime_bands(rt, g->rows, g->cols, seed_rows, &s, error));
    return slope_limit(rt, g, distance, 1, error);
}

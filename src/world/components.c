/* Connected components, by union-find over the runs of each row. */
#include "world/components.h"

#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "base/memory.h"
#include "world/cells.h"
#include "world/sets.h"

enum {
    STRETCH_COLS = 1 << 14 /* Rows are taken so much at a time, for the stack and for 16-bit counts. */
};

typedef struct search {
    const grid *g;
    const uint8_t *plane;
    uint8_t low, range;
    uint32_t *first_run; /* Of each row, and then the count of all. */
    cell_run *runs;
    uint32_t *parent; /* Of each run. */
} search;

static void count_runs(void *context, int first_row, int end_row, int worker)
{
    (void)worker;
    const search *s = context;
    const uint8_t low = s->low;
    const uint8_t range = s->range;
    for (int row = first_row; row < end_row; row++) {
        const uint8_t *values = s->plane + grid_index(s->g, row, 0);
        s->first_run[row + 1] = (uint8_t)(values[0] - low) <= range;
        for (int first = 1; first < s->g->cols; first += STRETCH_COLS) {
            const int end = min_int(first + STRETCH_COLS, s->g->cols);
            uint16_t starts = 0;
            for (int col = first; col < end; col++) {
                starts = (uint16_t)(starts + (((uint8_t)(values[col] - low) <= range) &
                                              ((uint8_t)(values[col - 1] - low) > range)));
            }
            s->first_run[row + 1] += starts;
        }
    }
}

/* Lists the runs that start in a stretch of a row, from `run` on, and returns the next. One that was cut off
 * by the end of the stretch before grows instead. */
static uint32_t list_stretch(const search *s, int row, span cols, uint32_t run)
{
    const cell_id start = grid_index(s->g, row, cols.first);
    const size_t count = (size_t)(cols.end - cols.first);
    const uint8_t *values = s->plane + start;
    const uint8_t low = s->low;
    const uint8_t range = s->range;
    uint8_t inside[STRETCH_COLS + 1];
    for (size_t col = 0; col < count; col++) {
        inside[col] = (uint8_t)(values[col] - low) <= range;
    }
    inside[count] = 0;

    const uint8_t *end = inside;
    for (const uint8_t *first; (first = memchr(end, 1, count - (size_t)(end - inside))) != NULL;) {
        end = memchr(first, 0, count + 1 - (size_t)(first - inside));
        const cell_run found = {start + (cell_id)(first - inside), start + (cell_id)(end - inside)};
        if (run > s->first_run[row] && s->runs[run - 1].end == found.first) {
            s->runs[run - 1].end = found.end;
        } else {
            s->runs[run] = found;
            s->parent[run] = run;
            run++;
        }
    }
    return run;
}

static void list_runs(void *context, int first_row, int end_row, int worker)
{
    (void)worker;
    const search *s = context;
    for (int row = first_row; row < end_row; row++) {
        uint32_t run = s->first_run[row];
        for (int first = 0; first < s->g->cols; first += STRETCH_COLS) {
            run = list_stretch(s, row, (span){first, min_int(first + STRETCH_COLS, s->g->cols)}, run);
        }
    }
}

static void join_to_row_above(const search *s, int row)
{
    /* In half cells, a run's neighbours above reach one past either of its ends. */
    const int64_t shift = 2 * (int64_t)s->g->cols + (row & 1 ? -1 : 1);
    uint32_t above = s->first_run[row - 1];
    uint32_t below = s->first_run[row];
    while (above < s->first_run[row] && below < s->first_run[row + 1]) {
        const int64_t above_first = 2 * (int64_t)s->runs[above].first + shift;
        const int64_t above_end = 2 * (int64_t)s->runs[above].end + shift;
        const int64_t below_end = 2 * (int64_t)s->runs[below].end;
        if (above_first < below_end && 2 * (int64_t)s->runs[below].first < above_end) {
            sets_join(s->parent, above, below);
        }
        above += above_end < below_end;
        below += above_end > below_end;
    }
}

/* A row's last cell touches the row's first, and in an odd row the first of the rows beside it too. */
static void join_across_seam(const search *s, int row)
{
    const uint32_t end = s->first_run[row + 1];
    if (end == s->first_run[row] || s->runs[end - 1].end != grid_index(s->g, row + 1, 0)) {
        return;
    }
    for (int near = row - (row & 1); near <= row + (row & 1) && near < s->g->rows; near++) {
        const uint32_t first = s->first_run[near];
        if (first < s->first_run[near + 1] && s->runs[first].first == grid_index(s->g, near, 0)) {
            sets_join(s->parent, first, end - 1);
        }
    }
}

static int larger_first(const void *left, const void *right)
{
    const component *a = left;
    const component *b = right;
    if (a->area != b->area) {
        return a->area > b->area ? -1 : 1;
    }
    return a->runs < b->runs ? -1 : a->runs > b->runs;
}

/* Sorts the runs by component. Parents are earlier runs, so one pass turns each into its component's number.
 */
static hw_status gather(const search *s, uint32_t run_count, component_set *out, hw_error *error)
{
    uint32_t *component_of = s->parent;
    for (uint32_t run = 0; run < run_count; run++) {
        component_of[run] = s->parent[run] == run ? (uint32_t)out->count++ : component_of[s->parent[run]];
    }
    out->list = array_new(out->count, sizeof *out->list);
    out->runs = array_new(run_count, sizeof *out->runs);
    if (out->list == NULL || out->runs == NULL) {
        return FAIL_MEMORY(error, "connected areas");
    }

    for (uint32_t run = 0; run < run_count; run++) {
        out->list[component_of[run]].run_count++;
    }
    const cell_run *next = out->runs;
    for (size_t index = 0; index < out->count; index++) {
        const uint32_t needed = out->list[index].run_count;
        out->list[index] = (component){.runs = next};
        next += needed;
    }
    for (uint32_t run = 0; run < run_count; run++) {
        component *owner = &out->list[component_of[run]];
        out->runs[(size_t)(owner->runs - out->runs) + owner->run_count++] = s->runs[run];
        owner->area += (uint32_t)(s->runs[run].end - s->runs[run].first);
    }
    qsort(out->list, out->count, sizeof *out->list, larger_first);
    return HW_OK;
}

static hw_status find(runtime *rt, search *s, component_set *out, hw_error *error)
{
    const grid *g = s->g;
    s->first_run = array_new((size_t)g->rows + 1, sizeof *s->first_run);
    if (s->first_run == NULL) {
        return FAIL_MEMORY(error, "connected areas");
    }
    TRY(runtime_bands(rt, g->rows, g->cols, count_runs, s, error));
    for (int row = 0; row < g->rows; row++) {
        s->first_run[row + 1] += s->first_run[row];
    }

    const uint32_t run_count = s->first_run[g->rows];
    s->runs = array_new(run_count, sizeof *s->runs);
    s->parent = array_new(run_count, sizeof *s->parent);
    if (s->runs == NULL || s->parent == NULL) {
        return FAIL_MEMORY(error, "connected areas");
    }
    TRY(runtime_bands(rt, g->rows, g->cols, list_runs, s, error));

    for (int row = 0; row < g->rows; row++) {
        if (row > 0) {
            join_to_row_above(s, row);
        }
        if (g->wrap) {
            join_across_seam(s, row);
        }
    }
    return gather(s, run_count, out, error);
}

hw_status components_find(runtime *rt, const grid *g, const uint8_t *plane, int low, int high,
                          component_set *out, hw_error *error)
{
    *out = (component_set){0};
    search s = {.g = g, .plane = plane, .low = (uint8_t)low, .range = (uint8_t)(high - low)};
    const hw_status status = find(rt, &s, out, error);
    free(s.first_run);
    free(s.runs);
    free(s.parent);
    return status;
}

hw_status world_find_components(runtime *rt, const hw_world *world, hw_tile low, hw_tile high,
                                component_set *out, hw_error *error)
{
    *out = (component_set){0};
    cell_window all;
    hw_status status = world_view(world, rt, grid_region(&world->grid), PLANE_BIT(tile), &all, error);
    if (status == HW_OK) {
        status = components_find(rt, &world->grid, all.tile, (int)low, (int)high, out, error);
    }
    window_free(&all);
    return status;
}

void components_free(component_set *components)
{
    free(components->list);
    free(components->runs);
    *components = (component_set){0};
}

bool component_holds(const component *area, cell_id cell)
{
    for (uint32_t run = 0; run < area->run_count; run++) {
        if (cell >= area->runs[run].first && cell < area->runs[run].end) {
            return true;
        }
    }
    return false;
}

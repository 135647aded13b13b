/* Finds the 7 without making every cell. Sand lies only in the territories of the plan's sandy nodes, so each
 * connected group of those bounds the deserts in it. Groups are refined from the largest bound down, until
 * none is left that could beat the largest desert found. */
#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "base/memory.h"
#include "base/numbers.h"
#include "generate/refine/block.h"
#include "generate/refine/desert_runs.h"
#include "world/components.h"

enum {
    FINE_SQUARE_SIDE = 128,
    NEEDED_SHARE = 16, /* Less than one part in this many of the map is searched by itself first. */
    COARSE_LEVELS = 5  /* From here up, a square is a source's block. */
};

/* A connected group of sandy nodes. */
typedef struct group {
    const component *nodes;
    uint64_t most_cells;
    bool is_near_needed;
} group;

/* The map is searched in squares. */
typedef struct square {
    bool is_listed;
    run_list sand;
} square;

typedef struct search {
    const plan *plan;
    hw_engine *engine;
    hw_region needed;
    component_set components;
    group *groups;
    uint32_t *marks; /* For each node, the last group that counted it. */

    int side, square_rows, square_cols;
    square *squares;
    uint32_t *listed; /* Squares in the order that they were asked for; those before `done` are searched. */
    size_t listed_count, done;
    run_list sand; /* Of all those, in the order of their cells. */
} search;

/* The cells that may grow from a node, or from its copies beyond the plan. */
static hw_region reach_of(const plan *p, hw_offset node)
{
    const int step = 1 << p->levels;
    const span inside = grid_span(&p->nodes, node.row);
    const int top = node.row == 0 ? 0 : (node.row - 1) * step;
    const int bottom = node.row == p->nodes.rows - 1 ? p->map.rows : (node.row + 1) * step;
    const int left =
        node.col == inside.first && !p->map.wrap ? 0 : (node.col - 1) * step - (node.col == 0) * step;
    const int right = node.col == inside.end - 1 ? p->map.cols + p->map.wrap * step : (node.col + 2) * step;
    return (hw_region){top, left, bottom - top, right - left};
}

static bool overlap(const grid *map, hw_region a, hw_region b)
{
    bool meet = false;
    for (int lap = -map->wrap; lap <= map->wrap; lap++) {
        meet |= a.col + lap * map->cols < b.col + b.cols && b.col < a.col + lap * map->cols + a.cols;
    }
    return meet && a.row < b.row + b.rows && b.row < a.row + a.rows;
}

/* A cell's owner is a corner of the plan's triangle that it lies in, so the group with the ring of nodes
 * around it has room for all of its cells. Along the plan's sides, copies may add to that. */
static group bound_of(search *s, const component *nodes, uint32_t mark)
{
    const plan *p = s->plan;
    group found = {.nodes = nodes};
    FOR_EACH_CELL (node, nodes) {
        const hw_offset at = grid_offset(&p->nodes, node);
        const hw_region reach = reach_of(p, at);
        found.is_near_needed |= overlap(&p->map, reach, s->needed);

        uint32_t around[HW_DIRECTION_COUNT + 1] = {[HW_DIRECTION_COUNT] = (uint32_t)node};
        flat_neighbours_at(&p->nodes, at.row, at.col, around);
        bool is_on_side = at.col == 0 || at.col == p->nodes.cols - 1;
        for (size_t index = 0; index < COUNT_OF(around); index++) {
            is_on_side |= around[index] == NO_INDEX;
            if (around[index] != NO_INDEX && s->marks[around[index]] != mark) {
                s->marks[around[index]] = mark;
                found.most_cells += UINT64_C(1) << 2 * p->levels;
            }
        }
        found.most_cells +=
            is_on_side ? (uint64_t)max_int(reach.rows, 0) * (uint64_t)max_int(reach.cols, 0) : 0;
    }
    return found;
}

static int larger_first(const void *left, const void *right)
{
    const group *a = left;
    const group *b = right;
    return a->most_cells != b->most_cells ? (a->most_cells > b->most_cells ? -1 : 1)
                                          : (a->nodes < b->nodes ? -1 : 1);
}

static hw_status find_groups(search *s, hw_error *error)
{
    const plan *p = s->plan;
    const size_t count = grid_cell_count(&p->nodes);
    s->marks = array_new(count, sizeof *s->marks);
    uint8_t *is_sandy = array_new(count, sizeof *is_sandy);
    hw_status status = s->marks != NULL && is_sandy != NULL ? HW_OK : FAIL_MEMORY(error, "deserts");
    for (size_t node = 0; status == HW_OK && node < count; node++) {
        is_sandy[node] = (p->planes.land[node] & NODE_SANDY) != 0;
    }
    status = status == HW_OK
                 ? components_find(s->engine->rt, &p->nodes, is_sandy, true, true, &s->components, error)
                 : status;
    free(is_sandy);
    TRY(status);

    s->groups = array_new(s->components.count, sizeof *s->groups);
    if (s->groups == NULL) {
        return FAIL_MEMORY(error, "deserts");
    }
    for (size_t index = 0; index < s->components.count; index++) {
        s->groups[index] = bound_of(s, &s->components.list[index], (uint32_t)index + 1);
    }
    qsort(s->groups, s->components.count, sizeof *s->groups, larger_first);
    return HW_OK;
}

static void list_squares(search *s, hw_region cells)
{
    const grid *map = &s->plan->map;
    const int end_row = min_int(ceil_div(cells.row + cells.rows, s->side), s->square_rows);
    const int end = map->wrap ? cells.col + cells.cols : min_int(cells.col + cells.cols, map->cols);
    for (int row = max_int(cells.row, 0) / s->side; row < end_row; row++) {
        for (int x = map->wrap ? cells.col : max_int(cells.col, 0); x < end;) {
            const int col = floor_mod(x, map->cols);
            const uint32_t index = (uint32_t)(row * s->square_cols + col / s->side);
            if (!s->squares[index].is_listed) {
                s->squares[index].is_listed = true;
                s->listed[s->listed_count++] = index;
            }
            x += min_int(s->side - col % s->side, map->cols - col);
        }
    }
}

static hw_region cells_of(const search *s, uint32_t index)
{
    const int row = (int)index / s->square_cols * s->side;
    const int col = (int)index % s->square_cols * s->side;
    return (hw_region){row, col, min_int(s->side, s->plan->map.rows - row),
                       min_int(s->side, s->plan->map.cols - col)};
}

static span columns_inside(const grid *map, hw_region cells, int row)
{
    const span inside = grid_span(map, row);
    return (span){max_int(inside.first, cells.col), min_int(inside.end, cells.col + cells.cols)};
}

static hw_status list_sand(const grid *map, const node_window *window, hw_region cells, run_list *out,
                           hw_error *error)
{
    for (int row = cells.row; row < cells.row + cells.rows; row++) {
        const span cols = columns_inside(map, cells, row);
        const uint8_t *tiles = window->tile + nodes_cell(window, row, cells.col);
        for (int col = cols.first; col < cols.end; col++) {
            const int first = col;
            while (col < cols.end && hw_tile_is_desert(tiles[col - cells.col])) {
                col++;
            }
            if (col == first) {
                continue;
            }
            if (!array_reserve(&out->runs, &out->capacity, out->count + 1, sizeof *out->runs)) {
                return FAIL_MEMORY(error, "deserts");
            }
            out->runs[out->count++] = (desert_run){row, first, col};
        }
    }
    return HW_OK;
}

static hw_status search_square(void *context, task work)
{
    const search *s = context;
    const uint32_t index = s->listed[s->done + work.index];
    node_window window;
    hw_status status = nodes_refine(s->plan, s->engine, cells_of(s, index), &window, work.error);
    if (status == HW_OK) {
        status = list_sand(&s->plan->map, &window, cells_of(s, index), &s->squares[index].sand, work.error);
    }
    nodes_free(&window, s->engine);
    return status;
}

/* A counting sort by row, which keeps the squares' order from west to east. */
static hw_status gather_sand(search *s, hw_error *error)
{
    const square *end = s->squares + (ptrdiff_t)s->square_rows * s->square_cols;
    size_t *next = array_new((size_t)s->plan->map.rows + 1, sizeof *next);
    s->sand.count = 0;
    for (const square *part = s->squares; part < end; part++) {
        s->sand.count += part->sand.count;
    }
    if (next == NULL ||
        !array_reserve(&s->sand.runs, &s->sand.capacity, s->sand.count, sizeof *s->sand.runs)) {
        free(next);
        return FAIL_MEMORY(error, "deserts");
    }

    for (const square *part = s->squares; part < end; part++) {
        for (size_t run = 0; run < part->sand.count; run++) {
            next[part->sand.runs[run].row + 1]++;
        }
    }
    for (int row = 0; row < s->plan->map.rows; row++) {
        next[row + 1] += next[row];
    }
    for (const square *part = s->squares; part < end; part++) {
        for (size_t run = 0; run < part->sand.count; run++) {
            s->sand.runs[next[part->sand.runs[run].row]++] = part->sand.runs[run];
        }
    }
    free(next);
    return HW_OK;
}

static hw_status search_listed(search *s, largest_desert *largest, hw_error *error)
{
    TRY(runtime_parallel(s->engine->rt, s->listed_count - s->done, search_square, s, error));
    s->done = s->listed_count;
    TRY(gather_sand(s, error));
    return runs_find_largest(&s->plan->map, &s->sand, false, largest, error);
}

static int aridity_of(uint16_t climate)
{
    return (climate & UINT8_MAX) - (climate >> 8);
}

/* The hottest, driest cell of a square, if it has land. */
static hw_status find_driest_in(const search *s, uint32_t index, robber *out, hw_error *error)
{
    const hw_region cells = cells_of(s, index);
    node_window window;
    const hw_status status = nodes_refine(s->plan, s->engine, cells, &window, error);
    int best = INT32_MIN;
    for (int row = cells.row; status == HW_OK && row < cells.row + cells.rows; row++) {
        const span cols = columns_inside(&s->plan->map, cells, row);
        for (int col = cols.first; col < cols.end; col++) {
            const int cell = nodes_cell(&window, row, col);
            if (hw_tile_is_land(window.tile[cell]) && aridity_of(window.planes.climate[cell]) > best) {
                best = aridity_of(window.planes.climate[cell]);
                *out = (robber){.is_found = true, .is_forced = true, .at = {row, col}, .desert_cells = 1};
            }
        }
    }
    nodes_free(&window, s->engine);
    return status;
}

/* It looks round the plan's driest node, and further only if that lies off the map. */
static hw_status force_desert(const search *s, robber *out, hw_error *error)
{
    const plan *p = s->plan;
    uint32_t driest = 0;
    int best = INT32_MIN;
    for (uint32_t node = 0; node < grid_cell_count(&p->nodes); node++) {
        if ((p->planes.land[node] & NODE_LAND) && aridity_of(p->planes.climate[node]) > best) {
            best = aridity_of(p->planes.climate[node]);
            driest = node;
        }
    }
    const hw_offset at = grid_offset(&p->nodes, driest);
    const int first = min_int((at.row << p->levels) / s->side, s->square_rows - 1) * s->square_cols +
                      min_int(((2 * at.col + (at.row & 1)) << p->levels) / 2 / s->side, s->square_cols - 1);
    const int count = s->square_rows * s->square_cols;
    for (int later = 0; p->has_land && !out->is_found && later < count; later++) {
        TRY(find_driest_in(s, (uint32_t)((first + later) % count), out, error));
    }
    return HW_OK;
}

/* Whether any sand lies in the cells needed. If none does but some lies elsewhere, the 7 is not among them.
 */
static bool has_needed_sand(const search *s)
{
    for (const desert_run *run = s->sand.runs; run < END_OF(s->sand.runs, s->sand.count); run++) {
        if (overlap(&s->plan->map, (hw_region){run->row, run->first, 1, run->end - run->first}, s->needed)) {
            return true;
        }
    }
    return false;
}

static void list_group(search *s, const group *sandy)
{
    FOR_EACH_CELL (node, sandy->nodes) {
        list_squares(s, reach_of(s->plan, grid_offset(&s->plan->nodes, node)));
    }
}

/* The most cells that a desert among those needed can have. A part of a map is searched first, with a square
 * from the middle of the largest group to show that the world has a desert at all. */
static hw_status bound_needed(search *s, largest_desert *largest, uint64_t *most_cells, hw_error *error)
{
    *most_cells = UINT64_MAX;
    if ((int64_t)s->needed.rows * s->needed.cols > (int64_t)grid_cell_count(&s->plan->map) / NEEDED_SHARE ||
        s->components.count == 0) {
        return HW_OK;
    }
    const component *nodes = s->groups[0].nodes;
    const cell_run *middle = &nodes->runs[nodes->run_count / 2];
    list_squares(s, reach_of(s->plan, grid_offset(&s->plan->nodes,
                                                  middle->first + (middle->end - middle->first) / 2)));
    list_squares(s, s->needed);
    TRY(search_listed(s, largest, error));

    const group *near = s->groups;
    while (near < s->groups + s->components.count && !near->is_near_needed) {
        near++;
    }
    *most_cells = near < s->groups + s->components.count && has_needed_sand(s) ? near->most_cells : 0;
    return HW_OK;
}

static hw_status search_groups(search *s, robber *out, hw_error *error)
{
    largest_desert largest = {0};
    uint64_t most_needed = 0;
    TRY(find_groups(s, error));
    TRY(bound_needed(s, &largest, &most_needed, error));

    /* Each round takes half as many squares again, so that joining the runs anew costs little in all. */
    const group *end = s->groups + s->components.count;
    for (const group *next = s->groups;
         next < end && next->most_cells >= largest.cells && largest.cells <= most_needed;) {
        do {
            list_group(s, next++);
        } while (next < end && next->most_cells >= largest.cells && s->listed_count <= s->done + s->done / 2);
        TRY(search_listed(s, &largest, error));
    }

    if (largest.cells == 0) {
        return force_desert(s, out, error);
    }
    if (largest.cells <= most_needed) {
        TRY(runs_find_largest(&s->plan->map, &s->sand, true, &largest, error));
        *out = (robber){.is_found = true, .at = largest.innermost, .desert_cells = largest.cells};
    }
    return HW_OK;
}

hw_status search_robber(const plan *p, hw_engine *engine, hw_region needed, robber *out, hw_error *error)
{
    *out = (robber){0};
    search s = {.plan = p,
                .engine = engine,
                .needed = needed,
                .side = p->levels < COARSE_LEVELS ? FINE_SQUARE_SIDE : SOURCE_BLOCK_SIDE};
    s.square_rows = ceil_div(p->map.rows, s.side);
    s.square_cols = ceil_div(p->map.cols, s.side);
    const size_t count = (size_t)s.square_rows * (size_t)s.square_cols;
    s.squares = array_new(count, sizeof *s.squares);
    s.listed = array_new(count, sizeof *s.listed);

    const hw_status status =
        s.squares != NULL && s.listed != NULL ? search_groups(&s, out, error) : FAIL_MEMORY(error, "deserts");
    for (size_t index = 0; s.squares != NULL && index < count; index++) {
        free(s.squares[index].sand.runs);
    }
    components_free(&s.components);
    free(s.groups);
    free(s.marks);
    free(s.squares);
    free(s.listed);
    free(s.sand.runs);
    return status;
}

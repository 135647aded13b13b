/* Reads a world, or the outline of its source, into a lattice. */
#include "places/lattice.h"

#include <stdlib.h>

#include "base/error.h"
#include "base/memory.h"
#include "base/numbers.h"
#include "base/vectors.h"
#include "places/lesser/plan.h"

enum {
    USUAL_PATCHES = 1 << 17,
    MOST_PATCHES = 1 << 22,
    PATCHES_PER_PLACE = 20, /* With the sea, and the gaps between them. */
    WIDEST_STEP = 4096,
    SAMPLED_CELLS = 1 << 25 /* At once. */
};

#define NODE_PLANES (PLANE_BIT(tile) | PLANE_BIT(elevation) | PLANE_BIT(river))

typedef struct sampling {
    lattice *ground;
    const hw_world *fine; /* Finer than the lattice, or as fine: the world itself, or its source's plan. */
    int stride;           /* Fine cells from a node to the next. */
    int first_row;        /* Of the nodes in hand. */
    cell_window cells;    /* The fine ones around them. */
} sampling;

static int least_step(const grid *cells, int64_t most_patches)
{
    int shift = 0;
    while ((int64_t)(((cells->rows - 1) >> shift) + 1) * (((cells->cols - 1) >> shift) + 1) > most_patches) {
        shift++;
    }
    return 1 << shift;
}

int lattice_step_near(const grid *cells, int64_t wanted)
{
    const int step = 1 << (63 - __builtin_clzll((uint64_t)clamp_int64(wanted, 1, WIDEST_STEP)));
    const bool is_possible = grid_cell_count(cells) >> 2 * __builtin_ctz((unsigned)step) <= MOST_PATCHES / 16;
    return is_possible ? step : max_int(step, least_step(cells, MOST_PATCHES));
}

int lattice_step_for(const hw_world *world, const cell_source *source, const hw_config *settings)
{
    const grid *cells = &world->grid;
    if (grid_cell_count(cells) <= MOST_EXACT_CELLS) {
        return 1;
    }
    const int64_t places =
        clamp_int64(settings->towns, 0, INT32_MAX) + clamp_int64(settings->sites, 0, INT32_MAX);
    int step = least_step(cells, USUAL_PATCHES);
    while (step > 1 && step > least_step(cells, MOST_PATCHES) &&
           (int64_t)ceil_div(cells->rows, step) * ceil_div(cells->cols, step) < places * PATCHES_PER_PLACE) {
        step /= 2;
    }
    const bool has_only_outline = source != NULL && source->outline != NULL && source->fill_far == NULL;
    return has_only_outline ? max_int(step, (int)world->config.plan_step) : step;
}

int lattice_step(const hw_world *world)
{
    return world_has_districts(world) && district_plan_of(world).step > 0
               ? district_plan_of(world).step
               : lattice_step_for(world, world_source(world), &world->config);
}

static void set_shape(lattice *ground, grid shape)
{
    ground->grid = shape;
    ground->count = (uint32_t)grid_cell_count(&shape);
    for (int side = 0; side < SIDE_COUNT; side++) {
        const int west = (side & SIDE_ODD) - 1;
        const int rows[HW_DIRECTION_COUNT] = {0, 1, 1, 0, -1, -1};
        const int cols[HW_DIRECTION_COUNT] = {1, west + 1, west, -1, west, west + 1};
        for (int direction = 0; direction < HW_DIRECTION_COUNT; direction++) {
            const int laps =
                ((side & SIDE_WEST) && cols[direction] < 0) - ((side & SIDE_EAST) && cols[direction] > 0);
            ground->offsets[side][direction] = (rows[direction] + laps) * shape.cols + cols[direction];
        }
    }
}

bool lattice_set_shape(lattice *ground, grid shape)
{
    set_shape(ground, shape);
    return array_reserve(&ground->nodes, &ground->capacity, ground->count, sizeof *ground->nodes);
}

lattice lattice_frame(const hw_world *world)
{
    return lattice_frame_of(&world->grid, lattice_step(world));
}

lattice lattice_frame_of(const grid *cells, int step)
{
    lattice frame = {.cells = *cells, .step = step};
    set_shape(&frame, (grid){.rows = ceil_div(cells->rows, step),
                             .cols = max_int(cells->cols / step, 1),
                             .wrap = cells->wrap});
    return frame;
}

void lattice_free(lattice *ground)
{
    free(ground->nodes);
    *ground = (lattice){0};
}

hw_offset lattice_cell(const lattice *ground, uint32_t node)
{
    const hw_offset at = flat_offset(&ground->grid, node);
    const int col = ground->origin.col + at.col * ground->step + (at.row & 1) * ground->step / 2;
    return (hw_offset){ground->origin.row + at.row * ground->step,
                       ground->cells.wrap ? floor_mod(col, ground->cells.cols) : col};
}

uint32_t lattice_node_at(const lattice *ground, hw_offset cell)
{
    const grid *g = &ground->grid;
    const int step = ground->step;
    if (step > 1) {
        const int row = min_int((cell.row + step / 2) / step, g->rows - 1);
        const int col = (cell.col + (row & 1 ? 0 : step / 2)) / step;
        return flat_index(g, row, col < g->cols ? col : g->wrap ? 0 : g->cols - 1);
    }
    const int row = cell.row - ground->origin.row;
    const int along = cell.col - ground->origin.col;
    const int col = ground->cells.wrap ? floor_mod(along, ground->cells.cols) : along;
    return grid_contains(g, row, col) ? flat_index(g, row, col) : NO_NODE;
}

/* By three directions in turn. */
static void lower_depth(const lattice *ground, uint8_t *depths, uint32_t node, int first_direction)
{
    for (int direction = first_direction; direction < first_direction + HW_DIRECTION_COUNT / 2; direction++) {
        const uint32_t near = lattice_beside_or_self(ground, node, ground->nodes[node].links, direction);
        depths[node] = (uint8_t)min_int(depths[node], depths[near] + 1);
    }
}

/* `beside` has each node's western neighbour in the next row. `bits` are the links to that and the eastern.
 */
VECTOR_LOOP void lower_from_row(const lattice_node *restrict nodes, uint8_t *restrict depths,
                                const uint8_t *restrict beside, size_t count, const uint8_t bits[2])
{
    const uint8_t west = bits[0];
    const uint8_t east = bits[1];
    for (size_t node = 0; node < count; node++) {
        const uint8_t one = beside[node] | (nodes[node].links & west ? 0 : UINT8_MAX);
        const uint8_t other = beside[node + 1] | (nodes[node].links & east ? 0 : UINT8_MAX);
        const uint8_t least = one < other ? one : other;
        depths[node] = least < depths[node] ? (uint8_t)(least + 1) : depths[node];
    }
}

WITH_WIDEST_VECTORS(lower_from_row,
                    (const lattice_node *nodes, uint8_t *depths, const uint8_t *beside, size_t count,
                     const uint8_t bits[2]),
                    (nodes, depths, beside, count, bits))

/* From the row before, and then along its own, away from `behind`. That is west on the way south. */
static inline void lower_row(const lattice *ground, uint8_t *depths, int row, int behind)
{
    const grid *g = &ground->grid;
    const bool goes_south = behind == HW_WEST;
    const uint32_t start = flat_index(g, row, 0);
    const uint32_t first = start + (uint32_t)(goes_south ? 0 : g->cols - 1);
    const uint32_t last = start + (uint32_t)(goes_south ? g->cols - 1 : 0);
    lower_depth(ground, depths, first, behind);
    if (g->cols > 2 && row != (goes_south ? 0 : g->rows - 1)) {
        const int west = goes_south ? HW_NORTH_WEST : HW_SOUTH_WEST;
        const int east = goes_south ? HW_NORTH_EAST : HW_SOUTH_EAST;
        const uint8_t bits[2] = {(uint8_t)(1 << west), (uint8_t)(1 << east)};
        lower_from_row_widest(ground->nodes + start + 1, depths + start + 1,
                              depths + lattice_beside(ground, start + 1, west), (size_t)g->cols - 2, bits);
    }
    const lattice_node *nodes = ground->nodes;
    int depth = depths[first];
    for (size_t node = first; node != last;) {
        node = goes_south ? node + 1 : node - 1;
        depth = min_int(depths[node], depth + 1 + (~nodes[node].links >> behind & 1) * (UINT8_MAX + 1));
        depths[node] = (uint8_t)depth;
    }
    lower_depth(ground, depths, last, behind);
}

void lattice_spread_depths(const lattice *ground, uint8_t *depths)
{
    for (int row = 0; row < ground->grid.rows; row++) {
        lower_row(ground, depths, row, HW_WEST);
    }
    for (int row = ground->grid.rows; row-- > 0;) {
        lower_row(ground, depths, row, HW_EAST);
    }
}

/* The directions that lead off the grid. */
static unsigned directions_beyond(const grid *g, int row, int side)
{
    static const unsigned southward = 1 << HW_SOUTH_EAST | 1 << HW_SOUTH_WEST;
    static const unsigned northward = 1 << HW_NORTH_EAST | 1 << HW_NORTH_WEST;
    static const unsigned westward[2] = {1 << HW_WEST | 1 << HW_SOUTH_WEST | 1 << HW_NORTH_WEST,
                                         1 << HW_WEST};
    static const unsigned eastward[2] = {1 << HW_EAST,
                                         1 << HW_EAST | 1 << HW_SOUTH_EAST | 1 << HW_NORTH_EAST};
    return (row == 0 ? northward : 0) | (row == g->rows - 1 ? southward : 0) |
           (side & SIDE_WEST && !g->wrap ? westward[row & 1] : 0) |
           (side & SIDE_EAST && !g->wrap ? eastward[row & 1] : 0);
}

/* Links `count` nodes of a row that are all on one side. */
static inline void link_run(const lattice *ground, const uint16_t *grounds, hw_offset first, int count)
{
    const uint8_t side = lattice_side(&ground->grid, first);
    const unsigned within = HW_ROAD_EDGES & ~directions_beyond(&ground->grid, first.row, side);
    ptrdiff_t offsets[HW_DIRECTION_COUNT];
    for (int direction = 0; direction < HW_DIRECTION_COUNT; direction++) {
        offsets[direction] = within >> direction & 1 ? ground->offsets[side][direction] : 0;
    }
    lattice_node *node = &ground->nodes[flat_index(&ground->grid, first.row, first.col)];
    for (const lattice_node *end = node + count; node < end; node++) {
        unsigned around = 0;
#pragma GCC unroll 6
        for (int direction = HW_DIRECTION_COUNT - 1; direction >= 0; direction--) {
            around = 2 * around + grounds[node[offsets[direction]].tile];
        }
        const unsigned open = node->tile != HW_TILE_NONE ? within : 0;
        const unsigned land = around & open;
        const unsigned water = around >> HW_DIRECTION_COUNT & open;
        const unsigned links = hw_tile_is_land(node->tile) ? land : water;
        node->links = (uint8_t)links;
        node->shores = (uint8_t)((land | water) ^ links);
        node->side = side;
    }
}

static void link_rows(void *context, int first_row, int end_row, int worker)
{
    (void)worker;
    const lattice *ground = context;
    const int cols = ground->grid.cols;
    uint16_t grounds[HW_TILE_COUNT]; /* Far enough apart to be summed over all directions at once. */
    for (int tile = 0; tile < HW_TILE_COUNT; tile++) {
        grounds[tile] =
            (uint16_t)(tile_is_in(TILES_LAND, tile) | tile_is_in(TILES_WATER, tile) << HW_DIRECTION_COUNT);
    }
    for (int row = first_row; row < end_row; row++) {
        for (int col = 0, count = 1; col < cols; col += count) {
            count = col == 0 ? 1 : max_int(cols - 1 - col, 1);
            link_run(ground, grounds, (hw_offset){row, col}, count);
        }
    }
}

void lattice_link(const lattice *ground)
{
    link_rows((void *)ground, 0, ground->grid.rows, 0);
}

void lattice_cut(const lattice *ground, uint32_t node, int direction)
{
    ground->nodes[node].links &= (uint8_t) ~(1U << direction);
    ground->nodes[lattice_beside(ground, node, direction)].links &= (uint8_t) ~(1U << opposite_of(direction));
}

static void copy_row(const cell_window *cells, size_t start, lattice_node *restrict nodes, int count)
{
    for (size_t col = 0; col < (size_t)count; col++) {
        nodes[col] = lattice_node_of(cells->tile[start + col], cells->elevation[start + col],
                                     cells->river[start + col]);
    }
}

/* Where a node is among the fine ones. */
static hw_offset fine_place(const sampling *s, int row, int col)
{
    return (hw_offset){row * s->stride, col * s->stride + (row & 1) * s->stride / 2};
}

/* A river passes a patch if it crosses the row or the column through its node. */
static uint8_t widest_river(const sampling *s, hw_offset at)
{
    const grid *g = &s->fine->grid;
    const int reach = s->stride / 2;
    int widest = 0;
    for (int along = 1 - reach; along < reach; along++) {
        const int row = clamp_int(at.row + along, 0, g->rows - 1);
        const int col = clamp_int(at.col + along, 0, g->cols - 1);
        widest = max_int(widest, max_int(s->cells.river[window_index(&s->cells, row, at.col)],
                                         s->cells.river[window_index(&s->cells, at.row, col)]));
    }
    return (uint8_t)widest;
}

/* Where the nodes are the fine cells. */
static void copy_rows(void *context, int first_row, int end_row, int worker)
{
    (void)worker;
    const sampling *s = context;
    for (int row = s->first_row + first_row; row < s->first_row + end_row; row++) {
        copy_row(&s->cells, window_index(&s->cells, row, 0),
                 &s->ground->nodes[flat_index(&s->ground->grid, row, 0)], s->ground->grid.cols);
    }
}

static void sample_rows(void *context, int first_row, int end_row, int worker)
{
    (void)worker;
    const sampling *s = context;
    const lattice *ground = s->ground;
    for (int row = s->first_row + first_row; row < s->first_row + end_row; row++) {
        for (int col = 0; col < ground->grid.cols; col++) {
            const hw_offset at = fine_place(s, row, col);
            const int cell_col = col * ground->step + (row & 1) * ground->step / 2;
            if (at.row >= s->fine->grid.rows || at.col >= s->fine->grid.cols ||
                !grid_contains(&ground->cells, row * ground->step, cell_col)) {
                continue;
            }
            const size_t fine = window_index(&s->cells, at.row, at.col);
            const bool is_patch = s->stride > 1 && hw_tile_is_land(s->cells.tile[fine]);
            ground->nodes[flat_index(&ground->grid, row, col)] =
                lattice_node_of(s->cells.tile[fine], s->cells.elevation[fine],
                                is_patch ? widest_river(s, at) : s->cells.river[fine]);
        }
    }
}

/* Whether the straight line between two nodes keeps to their kind of ground. It must run east or south. */
static bool is_unbroken(const sampling *s, hw_offset from, hw_offset to, int direction)
{
    const grid *g = &s->fine->grid;
    const uint32_t ground = hw_tile_is_land(s->cells.tile[window_index(&s->cells, from.row, from.col)])
                                ? TILES_LAND
                                : TILES_WATER;
    hw_offset at = from;
    while (at.row != to.row || at.col != to.col) {
        /* The seam of a wrapped map may be wider than a step. */
        at = grid_toward(g, at,
                         at.row != to.row             ? direction
                         : direction == HW_SOUTH_WEST ? HW_WEST
                                                      : HW_EAST);
        if (!tile_is_in(ground, s->cells.tile[window_index(&s->cells, at.row, at.col)])) {
            return false;
        }
    }
    return true;
}

/* Cuts the links east and south that a strait or an isthmus breaks. */
static void cut_rows(void *context, int first_row, int end_row, int worker)
{
    (void)worker;
    const sampling *s = context;
    const grid *g = &s->ground->grid;
    for (int row = s->first_row + first_row; row < s->first_row + end_row; row++) {
        for (int col = 0; col < g->cols; col++) {
            lattice_node *node = &s->ground->nodes[flat_index(g, row, col)];
            for (int direction = HW_EAST; direction <= HW_SOUTH_WEST; direction++) {
                const hw_offset to = grid_toward(g, (hw_offset){row, col}, direction);
                if ((node->links >> direction & 1) &&
                    !is_unbroken(s, fine_place(s, row, col), fine_place(s, to.row, to.col), direction)) {
                    node->links &= (uint8_t) ~(1U << direction);
                }
            }
        }
    }
}

static void mirror_cuts(const lattice *ground)
{
    for (uint32_t node = 0; node < ground->count; node++) {
        for (unsigned rest = (unsigned)ground->nodes[node].links >> HW_WEST << HW_WEST; rest != 0;) {
            const int direction = take_direction(&rest);
            if (!(ground->nodes[lattice_beside(ground, node, direction)].links >> opposite_of(direction) &
                  1)) {
                ground->nodes[node].links &= (uint8_t) ~(1U << direction);
            }
        }
    }
}

/* Runs `work` on every row of nodes, with a part of the fine cells at a time. */
static hw_status visit_rows(runtime *rt, sampling *s, void (*work)(void *, int, int, int), hw_error *error)
{
    const grid *g = &s->ground->grid;
    const int most_rows = max_int(SAMPLED_CELLS / s->fine->grid.cols / s->stride, 1);
    hw_status status = HW_OK;
    for (s->first_row = 0; status == HW_OK && s->first_row < g->rows; s->first_row += most_rows) {
        const int rows = min_int(most_rows, g->rows - s->first_row);
        const hw_region near = {s->first_row * s->stride - s->stride / 2, 0,
                                rows * s->stride + s->stride / 2 + 1, s->fine->grid.cols};
        status = world_view(s->fine, rt, near, NODE_PLANES, &s->cells, error);
        status = status == HW_OK ? runtime_bands(rt, rows, g->cols, work, s, error) : status;
        window_free(&s->cells);
    }
    return status;
}

static hw_status sample(runtime *rt, lattice *ground, const hw_world *fine, int fine_step, hw_error *error)
{
    sampling s = {.ground = ground, .fine = fine, .stride = ground->step / fine_step};
    TRY(visit_rows(rt, &s, ground->step == 1 ? copy_rows : sample_rows, error));
    TRY(runtime_bands(rt, ground->grid.rows, ground->grid.cols, link_rows, ground, error));
    if (s.stride > 1) {
        TRY(visit_rows(rt, &s, cut_rows, error));
        mirror_cuts(ground);
    }
    return HW_OK;
}

static hw_status sample_outline(runtime *rt, const cell_source *source, lattice *ground, hw_error *error)
{
    hw_world *plan = NULL;
    int step = 0;
    TRY(source->outline(source, rt, &plan, &step, error));
    const hw_status status = step <= ground->step ? sample(rt, ground, plan, step, error)
                                                  : FAIL(error, HW_ERROR_INPUT,
                                                         "the world's plan is coarser than its settings say");
    hw_world_free(plan);
    return status;
}

typedef struct far_sampling {
    const cell_source *source;
    const lattice *ground;
} far_sampling;

static hw_status sample_far_block(void *context, task work)
{
    const far_sampling *job = context;
    const lattice *ground = job->ground;
    const hw_region part = source_block_part(grid_region(&ground->grid), work.index);
    cell_window cells;
    hw_status status = window_create(part, NODE_PLANES, &cells, work.error);
    if (status == HW_OK) {
        status =
            job->source->fill_far(job->source, __builtin_ctz((unsigned)ground->step), &cells, work.error);
    }
    for (int row = part.row; status == HW_OK && row < part.row + part.rows; row++) {
        for (int col = part.col; col < part.col + part.cols; col++) {
            const uint32_t node = flat_index(&ground->grid, row, col);
            const hw_offset at = lattice_cell(ground, node);
            const size_t index = window_index(&cells, row, col);
            if (grid_contains(&ground->cells, at.row, at.col)) {
                ground->nodes[node] =
                    lattice_node_of(cells.tile[index], cells.elevation[index], cells.river[index]);
            }
        }
    }
    window_free(&cells);
    return status;
}

hw_status lattice_survey(runtime *rt, const hw_world *world, const cell_source *source, int step,
                         lattice *out, hw_error *error)
{
    *out = lattice_frame_of(&world->grid, step);
    out->nodes = array_new(out->count, sizeof *out->nodes);
    if (out->nodes == NULL) {
        return FAIL_MEMORY(error, "planning the places");
    }
    if (step == 1 || source == NULL || source->outline == NULL) {
        return sample(rt, out, world, 1, error);
    }
    if (source->fill_far == NULL || step > 1 << source->far_levels) {
        return sample_outline(rt, source, out, error);
    }
    far_sampling job = {source, out};
    TRY(runtime_parallel(rt, source_block_count(grid_region(&out->grid)), sample_far_block, &job, error));
    return runtime_bands(rt, out->grid.rows, out->grid.cols, link_rows, out, error);
}

/* Copies `region`, which lies in the map, to the window's columns from `first_col`. */
static hw_status read_part(const hw_world *world, hw_region region, window_cells cells, lattice *window,
                           int first_col, hw_error *error)
{
    cell_window part;
    hw_status status = window_create(region, NODE_PLANES, &part, error);
    if (status == HW_OK) {
        status = cells == AS_GENERATED ? world_read_generated(world, &part, error)
                                       : world_read(world, (cell_makers){0}, &part, error);
    }
    for (int row = 0; status == HW_OK && row < region.rows; row++) {
        lattice_node *nodes =
            &window->nodes[flat_index(&window->grid, region.row + row - window->origin.row, first_col)];
        copy_row(&part, (size_t)row * part.stride, nodes, region.cols);
    }
    window_free(&part);
    return status;
}

hw_status lattice_window(const hw_world *world, hw_region region, window_cells cells, lattice *window,
                         hw_error *error)
{
    const grid *g = &world->grid;
    const int first_row = max_int(region.row, 0) & ~1;
    const int rows = min_int(region.row + region.rows, g->rows) - first_row;
    const bool goes_round = g->wrap && region.cols >= g->cols;
    const int first_col = g->wrap ? floor_mod(region.col, g->cols) : max_int(region.col, 0);
    const int cols =
        g->wrap ? min_int(region.cols, g->cols) : min_int(region.col + region.cols, g->cols) - first_col;

    window->cells = *g;
    window->origin = (hw_offset){first_row, first_col};
    window->step = 1;
    if (!lattice_set_shape(window, (grid){.rows = rows, .cols = cols, .wrap = goes_round})) {
        return FAIL_MEMORY(error, "the cells around a place");
    }

    const int before_seam = min_int(cols, g->cols - first_col);
    TRY(read_part(world, (hw_region){first_row, first_col, rows, before_seam}, cells, window, 0, error));
    if (before_seam < cols) {
        TRY(read_part(world, (hw_region){first_row, 0, rows, cols - before_seam}, cells, window, before_seam,
                      error));
    }
    lattice_link(window);
    return HW_OK;
}

hw_region region_spanning(const grid *g, hw_offset a, hw_offset b, int margin)
{
    if (g->wrap && abs(a.col - b.col) > g->cols / 2) {
        b.col += a.col > b.col ? g->cols : -g->cols;
    }
    const hw_region between = {min_int(a.row, b.row), min_int(a.col, b.col), abs(a.row - b.row) + 1,
                               abs(a.col - b.col) + 1};
    return region_grown(between, margin);
}

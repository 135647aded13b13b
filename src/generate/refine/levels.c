/* Refines a window from the plan down to the cells, one level at a time. */
#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "base/numbers.h"
#include "generate/refine/node_window.h"
#include "os/machine.h"

enum {
    /* How far in from a window's side each pass leaves rubbish: its inputs' margin plus its own reach. */
    ZOOM_MARGIN = 0,
    SMOOTH_MARGIN = 2,
    FIRST_RAISE_MARGIN = 2,
    NODE_RAISES = 2,
    NODE_MARGIN = FIRST_RAISE_MARGIN + NODE_RAISES - 1,
    CELL_RAISES = FRESH_REACH - 1,
    COVER_MARGIN = FIRST_RAISE_MARGIN + CELL_RAISES,
    CELL_MARGIN = COVER_MARGIN + 2,
    PARENT_REACH = 2,
    MOST_PASSES = 9,

    /* At the usual peaks_strength. The level whose nodes are half a peak apart gets half as much again. */
    MOST_BUMP = 30000,
    USUAL_ISLET_CHANCE = 130
};

/* What each level adds of its own: see rules/window.h. */
static const struct {
    int bump_size, ridge_bias, rugged_jitter, humid_jitter, upland_chance;
} character[MOST_LEVELS] = {{7000, 0, 0, 0, 0},    {12000, 40, 0, 0, 0},   {15000, 70, 1, 3, 0},
                            {16000, 70, 1, 10, 3}, {16000, 60, 1, 16, 14}, {16000, 40, 2, 16, 0}};

typedef struct chain {
    const plan *plan;
    node_window *nodes;
    struct Window window;
    pass_request passes[MOST_PASSES];
    size_t count;
} chain;

#define KEPT(l, cells_)                                                                                      \
    ((pass_plane){                                                                                           \
        .cells = (cells_), .cell_bytes = sizeof *(cells_), .rows = (l)->at.rows, .cols = (l)->stride})

static pass_plane scratch(node_window *l, int cell_bytes)
{
    return (pass_plane){.cells = nodes_scratch(l, (size_t)cell_bytes),
                        .cell_bytes = cell_bytes,
                        .rows = l->at.rows,
                        .cols = l->stride,
                        .is_scratch = true};
}

/* Fills in what the passes of a level share, the first input included. */
static void add(chain *c, int margin, pass_request request)
{
    request.tuning = &c->plan->tuning;
    request.inputs[0] = KEPT(c->nodes, c->nodes->columns);
    request.inputs[0].rows = 1;
    request.window = c->window;
    request.window.margin = margin;
    request.window.salt += (uint)c->count;
    c->passes[c->count++] = request;
}

static struct Window window_of(const plan *p, const node_window *l, const node_window *parent)
{
    struct Window window = {.rows = l->at.rows, .cols = l->stride, .first_row = l->at.row, .level = l->level};
    if (parent == NULL) {
        return window;
    }
    const int64_t strength = SETTING_ONE / 4 + p->config.peaks_strength * 3 / 2;
    const int halves = p->config.peaks_scale >> (l->level + 1) == 1 ? 3 : 2;
    window.salt = (uint)level_salt(p, HASH_ZOOM, l->level);
    window.parent_row = l->at.row - 2 * parent->at.row;
    window.parent_col = l->at.col - 2 * parent->at.col;
    window.bump_size =
        (int)clamp_int64(character[l->level].bump_size * strength * halves / 2 / SETTING_ONE, 0, MOST_BUMP);
    window.ridge_bias = character[l->level].ridge_bias;
    window.upland_chance = character[l->level].upland_chance;
    window.rugged_jitter = character[l->level].rugged_jitter;
    window.humid_jitter = character[l->level].humid_jitter;
    window.islet_chance =
        l->level > 0 && p->has_land && p->tuning.coast_roughness > 0 ? USUAL_ISLET_CHANCE : 0;
    return window;
}

static void add_zoom(chain *c, const node_window *parent, pass_plane height, pass_plane land,
                     pass_plane climate)
{
    add(c, ZOOM_MARGIN,
        (pass_request){.id = PASS_zoom,
                       .inputs = {[1] = KEPT(parent, parent->planes.height),
                                  KEPT(parent, parent->planes.land),
                                  KEPT(c->nodes, c->nodes->planes.way)},
                       .outputs = {height, land}});
    add(c, ZOOM_MARGIN,
        (pass_request){.id = PASS_zoom_climate,
                       .inputs = {[1] = KEPT(parent, parent->planes.climate)},
                       .outputs = {climate}});
}

static void add_smooth(chain *c, pass_plane height, pass_plane land)
{
    add(c, SMOOTH_MARGIN,
        (pass_request){.id = PASS_smooth,
                       .inputs = {[1] = height, land},
                       .outputs = {KEPT(c->nodes, c->nodes->planes.height)}});
}

static void add_raises(chain *c, pass_plane land, int count)
{
    node_window *l = c->nodes;
    for (int index = 0; index < count; index++) {
        const pass_plane raised = index + 1 < count ? scratch(l, 2) : KEPT(l, l->planes.land);
        add(c, FIRST_RAISE_MARGIN + index,
            (pass_request){
                .id = PASS_raise, .inputs = {[1] = KEPT(l, l->planes.height), land}, .outputs = {raised}});
        land = raised;
    }
}

static void add_tiles(chain *c, pass_plane climate)
{
    node_window *l = c->nodes;
    const pass_plane land = KEPT(l, l->planes.land);
    const pass_plane rough = scratch(l, 1);
    const pass_plane voted = scratch(l, 1);
    add(c, COVER_MARGIN,
        (pass_request){.id = PASS_cover,
                       .inputs = {[1] = KEPT(l, l->planes.height), land, climate},
                       .outputs = {rough, KEPT(l, l->planes.climate)}});
    add(c, COVER_MARGIN + 1,
        (pass_request){.id = PASS_despeckle, .inputs = {[1] = rough}, .outputs = {voted}});
    add(c, CELL_MARGIN,
        (pass_request){.id = PASS_thaw, .inputs = {[1] = voted, land}, .outputs = {KEPT(l, l->tile)}});
}

/* Beyond the plan each node is a copy of the nearest, and a river that has left the plan runs straight on. */
static uint8_t way_beyond(hw_offset at, hw_offset nearest, int last_row, int direction)
{
    if (at.col == nearest.col && at.row < 0 && direction == HW_NORTH_EAST) {
        return 1 + (at.row & 1 ? HW_NORTH_WEST : HW_NORTH_EAST);
    }
    if (at.col == nearest.col && at.row > last_row &&
        (direction == HW_SOUTH_EAST || direction == HW_SOUTH_WEST)) {
        return 1 + (at.row & 1 ? HW_SOUTH_WEST : HW_SOUTH_EAST);
    }
    return at.row == nearest.row && direction == (at.col < nearest.col ? HW_WEST : HW_EAST)
               ? (uint8_t)(1 + direction)
               : 0;
}

/* Copies `count` nodes along a row, with only the ways' directions. */
static void copy_nodes(const plan *p, hw_offset from, const node_planes *to, int first, int count)
{
    const uint32_t start = flat_index(&p->nodes, from.row, from.col);
#define COPY(name, type) memcpy(to->name + first, p->planes.name + start, (size_t)count * sizeof(type));
    EACH_NODE_PLANE(COPY)
#undef COPY
    for (uint8_t *way = to->way + first, *end = way + count; way < end; way++) {
        *way &= WAY_DIRECTION;
    }
}

static void copy_plan(const plan *p, const node_window *l, const node_planes *to)
{
    const grid *g = &p->nodes;
    for (int row = 0; row < l->at.rows; row++) {
        const int nearest_row = clamp_int(l->at.row + row, 0, g->rows - 1);
        const span inside = grid_span(g, nearest_row);
        for (int col = 0, count = 0; col < l->at.cols; col += count) {
            const hw_offset at = {l->at.row + row, g->wrap ? l->columns[col] : l->at.col + col};
            const hw_offset nearest = {nearest_row, clamp_int(at.col, inside.first, inside.end - 1)};
            const bool is_beyond = at.row != nearest.row || at.col != nearest.col;
            const int node = nodes_index(l, row, col);
            count = is_beyond ? 1 : min_int(inside.end - at.col, l->at.cols - col);
            copy_nodes(p, nearest, to, node, count);
            if (is_beyond) {
                to->way[node] = way_beyond(at, nearest, g->rows - 1, way_direction(to->way[node]));
                to->land[node] &= (uint16_t)(to->way[node] != 0 ? UINT16_MAX : ~NODE_RIVER);
            }
        }
    }
}

/* The plan's nodes are the cells. */
static void chain_from_plan(chain *c)
{
    node_window *l = c->nodes;
    node_planes copy = l->planes;
    copy.land = nodes_scratch(l, sizeof *copy.land);
    copy.climate = nodes_scratch(l, sizeof *copy.climate);
    copy_plan(c->plan, l, &copy);
    for (int node = 0, end = l->at.rows * l->stride; node < end; node++) {
        copy.land[node] = (uint16_t)((copy.land[node] & NODE_UNGRADED) |
                                     (copy.land[node] & NODE_WET ? FRESH_REACH << NODE_GRADE_SHIFT : 0));
    }
    add_raises(c, KEPT(l, copy.land), CELL_RAISES);
    add_tiles(c, KEPT(l, copy.climate));
}

/* A river's cells take their owner's height, so nothing but the ways need go to a device. */
static void chain_from_parent(chain *c, const node_window *parent)
{
    node_window *l = c->nodes;
    const pass_plane height = scratch(l, 2);
    const pass_plane land = scratch(l, 2);
    const pass_plane climate = scratch(l, 2);
    route_rivers(c->plan, parent, l, NULL);
    add_zoom(c, parent, height, land, climate);
    add_smooth(c, height, land);
    add_raises(c, land, CELL_RAISES);
    add_tiles(c, climate);
}

static hw_status make_cells(const plan *p, hw_engine *engine, const node_window *parent, node_window *l,
                            hw_error *error)
{
    chain c = {.plan = p, .nodes = l, .window = window_of(p, l, parent)};
    if (parent == NULL) {
        chain_from_plan(&c);
    } else {
        chain_from_parent(&c, parent);
    }
    const double start = machine_seconds();
    const hw_status status = engine_run_chain(engine, c.passes, c.count, error);
    l->pass_seconds = machine_seconds() - start;
    return status;
}

/* The levels above the cells have a third as many nodes in all, and rivers are traced between their passes,
 * so they stay on the CPU. */
static hw_status make_nodes(const plan *p, const node_window *parent, node_window *l, hw_error *error)
{
    uint16_t *bed = nodes_scratch(l, sizeof *bed);
    uint16_t *height = nodes_scratch(l, sizeof *height);
    uint16_t *land = nodes_scratch(l, sizeof *land);
    chain c = {.plan = p, .nodes = l, .window = window_of(p, l, parent)};
    route_rivers(p, parent, l, bed);
    add_zoom(&c, parent, KEPT(l, height), KEPT(l, land), KEPT(l, l->planes.climate));
    TRY(engine_run_chain(NULL, c.passes, c.count, error));

    FOR_EACH_WAY (node, l->planes.way, 0, l->at.rows * l->stride) {
        height[node] = bed[node];
    }
    c.count = 0;
    add_smooth(&c, KEPT(l, height), KEPT(l, land));
    add_raises(&c, KEPT(l, land), NODE_RAISES);
    TRY(engine_run_chain(NULL, c.passes, c.count, error));
    return add_water(p, l, NODE_MARGIN, error);
}

/* The columns after which a level repeats as it is made, which is before any is copied; or 0. */
static int period_at(const plan *p, int level)
{
    return !p->map.wrap ? 0 : level == p->levels ? p->nodes.cols : 2 * plan_cols_at(p, level + 1);
}

static bool is_stretched(const plan *p, int level)
{
    return p->map.wrap && period_at(p, level) != plan_cols_at(p, level);
}

/* The window to make, so that `wanted` comes out right. */
static hw_region window_for(const plan *p, int level, hw_region wanted)
{
    int first = wanted.col;
    int last = wanted.col + wanted.cols - 1;
    if (is_stretched(p, level)) {
        const int cols = plan_cols_at(p, level);
        first -= floor_div(first + 1, cols);
        last -= floor_div(last + 1, cols);
    }
    const int margin = is_stretched(p, level) + (level == 0           ? CELL_MARGIN + 1
                                                 : level == p->levels ? 0
                                                                      : NODE_MARGIN + water_margin(level));
    const int row = (wanted.row - margin) & ~1;
    return (hw_region){row, first - margin, wanted.row + wanted.rows + margin - row,
                       last - first + 1 + 2 * margin};
}

static hw_region parents_of(hw_region window)
{
    const int row = floor_div(window.row, 2) - PARENT_REACH;
    const int col = floor_div(window.col, 2) - PARENT_REACH;
    return (hw_region){row, col, ceil_div(window.row + window.rows, 2) + PARENT_REACH - row,
                       ceil_div(window.col + window.cols, 2) + PARENT_REACH - col};
}

hw_status nodes_refine(const plan *p, hw_engine *engine, hw_region region, node_window *out, hw_error *error)
{
    hw_region windows[MOST_LEVELS + 1];
    for (int level = 0; level <= p->levels; level++) {
        windows[level] = window_for(p, level, level == 0 ? region : parents_of(windows[level - 1]));
    }

    const double started = machine_seconds();
    *out = (node_window){0};
    hw_status status = HW_OK;
    for (int level = p->levels; status == HW_OK && level >= 0; level--) {
        const node_window parent = *out;
        status = nodes_create(level, windows[level], period_at(p, level), out, error);
        if (status == HW_OK && level == 0) {
            status = make_cells(p, engine, p->levels > 0 ? &parent : NULL, out, error);
        } else if (status == HW_OK && level == p->levels) {
            copy_plan(p, out, &out->planes);
        } else if (status == HW_OK) {
            status = make_nodes(p, &parent, out, error);
        }
        free(parent.memory);
        if (status == HW_OK && is_stretched(p, level)) {
            status = nodes_stretch(out, period_at(p, level), error);
        }
    }
    out->started = started;
    return status;
}

void nodes_free(node_window *l, hw_engine *engine)
{
    free(l->memory);
    if (engine != NULL) {
        runtime_add_detail(engine->rt, "passes", l->pass_seconds);
        runtime_add_detail(engine->rt, "cpu stages", machine_seconds() - l->started - l->pass_seconds);
    }
}

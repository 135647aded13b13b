/* Finds courses over windows of cells. */
#include "places/trace.h"

#include <stdlib.h>

#include "base/error.h"
#include "base/memory.h"
#include "base/numbers.h"
#include "places/leg_memo.h"
#include "places/places.h"
#include "places/settlement.h"
#include "world/recipes.h"

enum {
    TOLL_BRIDGE = 12,
    TOLL_BRIDGE_WIDTH = 8,
    TOLL_PORTAGE = 250,
    LUCK_MASK = 3,
    MOST_HALVINGS = 15 /* More than the longest leg needs. */
};

static const uint8_t tile_tolls[HW_TILE_COUNT] = {
    [HW_TILE_DEEP_WATER] = 10, [HW_TILE_WATER] = 9,       [HW_TILE_SHALLOW_WATER] = 11, [HW_TILE_SAND] = 11,
    [HW_TILE_DUNES] = 18,      [HW_TILE_GRASS] = 8,       [HW_TILE_WHEAT] = 8,          [HW_TILE_FOREST] = 11,
    [HW_TILE_JUNGLE] = 14,     [HW_TILE_TAIGA] = 11,      [HW_TILE_SNOW] = 18,          [HW_TILE_DIRT] = 8,
    [HW_TILE_CLAY] = 10,       [HW_TILE_HILLS] = 16,      [HW_TILE_MOUNTAINS] = 48,     [HW_TILE_SWAMP] = 24,
    [HW_TILE_SWAMP_PADS] = 28, [HW_TILE_SWAMP_REEDS] = 24};

tracer *tracer_new(void)
{
    return array_new(1, sizeof(tracer));
}

void tracer_free(tracer *t)
{
    if (t != NULL) {
        lattice_free(&t->window);
        frontier_free(&t->frontier);
        free(t->tolls);
        free(t->nodes.items);
        free(t->leg.items);
        free(t);
    }
}

tracer **tracers_new(const runtime *rt)
{
    const size_t count = (size_t)runtime_threads(rt);
    tracer **tracers = array_new(count + 1, sizeof(tracer *));
    for (size_t worker = 0; tracers != NULL && worker < count; worker++) {
        tracers[worker] = tracer_new();
        if (tracers[worker] == NULL) {
            tracers_free(tracers);
            return NULL;
        }
    }
    return tracers;
}

void tracers_free(tracer **tracers)
{
    for (size_t worker = 0; tracers != NULL && tracers[worker] != NULL; worker++) {
        tracer_free(tracers[worker]);
    }
    free(tracers);
}

void way_tolls(const lattice *ground, hw_way_type type, uint64_t salt, uint8_t *tolls)
{
    /* A little luck keeps ways over even ground from running dead straight. One hash serves many nodes. */
    const uint32_t nodes_per_hash = 16;
    const uint64_t corner = (uint64_t)ground->origin.row << 48 | (uint64_t)ground->origin.col << 32;
    uint32_t luck = 0;
    for (uint32_t node = 0; node < ground->count; node++) {
        const lattice_node *here = &ground->nodes[node];
        luck = node % nodes_per_hash == 0 ? place_hash(salt, PURPOSE_TOLLS, corner | node) : luck >> 2;
        const int bridge =
            here->river != 0 ? TOLL_BRIDGE + TOLL_BRIDGE_WIDTH * (here->river >> RIVER_WIDTH_SHIFT) : 0;
        const bool is_portage = type == HW_WAY_SEA_ROUTE && hw_tile_is_land(here->tile);
        tolls[node] =
            (uint8_t)(is_portage ? TOLL_PORTAGE : tile_tolls[here->tile] + bridge + (int)(luck & LUCK_MASK));
    }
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

bool ways_have_waypoints(const hw_world *world)
{
    return (world->recipes != NULL ? world->recipes->waypoint_step(world) : lattice_step(world)) > 1;
}

static bool splits_legs(const hw_world *world)
{
    return world->recipes == NULL || !world->recipes->takes_any_leg;
}

bool leg_reaches(const hw_world *world, const hw_offset ends[2], int reach, hw_region region)
{
    const grid *g = &world->grid;
    const hw_region spanned =
        region_spanning(g, ends[0], ends[1], splits_legs(world) ? leg_stray(g, ends, reach) : reach);
    bool touches = false;
    for (int lap = -g->wrap; lap <= g->wrap; lap++) {
        const hw_region shared = region_overlap(
            (hw_region){spanned.row, spanned.col + lap * g->cols, spanned.rows, spanned.cols}, region);
        touches |= shared.rows > 0 && shared.cols > 0;
    }
    return touches;
}

hw_status tracer_open(tracer *t, const hw_world *world, hw_way_type type, hw_region region,
                      window_cells cells, hw_error *error)
{
    TRY(lattice_window(world, region, cells, &t->window, error));
    if (!array_reserve(&t->tolls, &t->toll_capacity, t->window.count, sizeof *t->tolls)) {
        return FAIL_MEMORY(error, "a road");
    }
    way_tolls(&t->window, type, places_salt(world), t->tolls);
    return HW_OK;
}

/* Appends a course's cells, but not its first if that is the last there already; nothing if there is none. */
static hw_status cross_window(tracer *t, hw_way_type type, uint32_t from, uint32_t to, int rate, trail *cells,
                              hw_error *error)
{
    const lattice *window = &t->window;
    const frontier_rules rules = {t->tolls, .minds_slopes = type == HW_WAY_ROAD,
                                  .crosses_shores = type == HW_WAY_SEA_ROUTE};
    bool ok = frontier_find_way(&t->frontier, window, rules, from, to, rate, &t->nodes);
    for (size_t index = 0; ok && index < t->nodes.count; index++) {
        const hw_offset at = lattice_cell(window, (uint32_t)t->nodes.items[index]);
        ok = trail_go_to(cells, grid_index(&window->cells, at.row, at.col));
    }
    return ok ? HW_OK : FAIL_MEMORY(error, "a road");
}

/* A waypoint may have fallen in a pond, which the plan does not show. A road then takes the pond's east
 * shore. */
static uint32_t waypoint_node(const lattice *window, hw_way_type type, hw_offset waypoint, int reach)
{
    uint32_t node = lattice_node_at(window, waypoint);
    for (int steps = 0; type == HW_WAY_ROAD && !hw_tile_is_land(window->nodes[node].tile); steps++) {
        if (steps == reach || !((window->nodes[node].links | window->nodes[node].shores) >> HW_EAST & 1)) {
            return NO_NODE;
        }
        node = lattice_beside(window, node, HW_EAST);
    }
    return node;
}

/* No leg of ours is long, and another's is left as a gap. The narrow window nearly always does. */
static hw_status search_leg(tracer *t, const hw_world *world, hw_way_type type, const hw_offset ends[2],
                            hw_error *error)
{
    const grid *g = &world->grid;
    const int reach = min_int(leg_reach(world), PIECE_REACH) - 1;
    const int margins[] = {reach / 4, reach};
    if (grid_steps(g, ends[0], ends[1]) > 4 * reach) {
        return HW_OK;
    }
    for (size_t attempt = 0; attempt < COUNT_OF(margins) && t->leg.count == 0; attempt++) {
        TRY(tracer_open(t, world, type, region_spanning(g, ends[0], ends[1], margins[attempt]), AS_GENERATED,
                        error));
        const uint32_t from = waypoint_node(&t->window, type, ends[0], margins[attempt]);
        const uint32_t to = waypoint_node(&t->window, type, ends[1], margins[attempt]);
        TRY(from != NO_NODE && to != NO_NODE ? cross_window(t, type, from, to, HASTY_RATE, &t->leg, error)
                                             : HW_OK);
    }
    return HW_OK;
}

static hw_status follow_recipe(tracer *t, const hw_world *world, hw_way_type type, const hw_offset ends[2],
                               hw_error *error)
{
    hw_offset *cells = NULL;
    size_t count = 0;
    hw_status status = world->recipes->trace_leg(world, type, ends, &cells, &count, error);
    for (size_t index = 0; status == HW_OK && index < count; index++) {
        status = trail_add(&t->leg, grid_index(&world->grid, cells[index].row, cells[index].col))
                     ? HW_OK
                     : FAIL_MEMORY(error, "a road");
    }
    free(cells);
    return status;
}

static hw_status find_middle(tracer *t, const hw_world *world, hw_way_type type, const hw_offset ends[2],
                             hw_error *error)
{
    hw_offset middle;
    TRY(leg_middle(world, type, ends, &middle, error));
    return trail_add(&t->leg, grid_index(&world->grid, middle.row, middle.col))
               ? HW_OK
               : FAIL_MEMORY(error, "a road");
}

/* Sets the tracer's leg to a course, or for a leg that is split to its middle alone. */
static hw_status recall_or_find(tracer *t, const hw_world *world, leg_key key, const hw_offset ends[2],
                                bool is_split, hw_error *error)
{
    if (!leg_memo_recall(world->legs, &world->grid, key, &t->leg)) {
        t->leg.count = 0;
        TRY((is_split                 ? find_middle
             : world->recipes != NULL ? follow_recipe
                                      : search_leg)(t, world, key.type, ends, error));
        leg_memo_keep(world->legs, &world->grid, key, &t->leg);
    }
    return HW_OK;
}

/* Appends a leg's cells. A piece that has no course, as when it finds no land, is left as a gap, and so is
 * one that keeps clear of `region`. */
static hw_status trace_leg(tracer *t, const hw_world *world, hw_way_type type, const cell_id ends[2],
                           hw_region region, trail *cells, hw_error *error)
{
    const grid *g = &world->grid;
    cell_id ahead[MOST_HALVINGS + 1] = {ends[1]}; /* The ends of the pieces to come; the next is the last. */
    size_t count = 1;
    for (cell_id from = ends[0]; count > 0;) {
        const leg_key key = {{from, ahead[count - 1]}, type};
        const hw_offset places[2] = {grid_offset(g, key.ends[0]), grid_offset(g, key.ends[1])};
        t->leg.count = 0;
        if (grid_steps(g, places[0], places[1]) > 1 && ways_have_waypoints(world) &&
            leg_reaches(world, places, leg_reach(world), region)) {
            const bool is_split =
                splits_legs(world) && count <= MOST_HALVINGS && leg_is_split(g, places, leg_reach(world));
            TRY(recall_or_find(t, world, key, places, is_split, error));
            if (is_split) {
                ahead[count++] = t->leg.items[0];
                continue;
            }
        }

        const cell_id *course = t->leg.count > 0 ? t->leg.items : key.ends;
        for (size_t index = 0; index < (t->leg.count > 0 ? t->leg.count : 2); index++) {
            TRY(trail_go_to(cells, course[index]) ? HW_OK : FAIL_MEMORY(error, "a road"));
        }
        from = ahead[--count];
    }
    return HW_OK;
}

static hw_status trace_legs(tracer *t, const hw_world *world, hw_way_type type, const cell_id *waypoints,
                            size_t count, hw_region region, trail *cells, hw_error *error)
{
    cells->count = 0;
    for (size_t index = 1; index < count; index++) {
        TRY(trace_leg(t, world, type, waypoints + index - 1, region, cells, error));
    }
    /* A way has two cells, even if they have come to be the same. */
    return cells->count != 1 || trail_add(cells, cells->items[0]) ? HW_OK : FAIL_MEMORY(error, "a road");
}

hw_status trace_waypoints(tracer *t, const hw_world *world, hw_way_type type, const cell_id *waypoints,
                          size_t count, trail *cells, hw_error *error)
{
    return trace_legs(t, world, type, waypoints, count, grid_region(&world->grid), cells, error);
}

hw_status trace_leg_in(tracer *t, const hw_world *world, hw_way_type type, const cell_id ends[2],
                       hw_region region, trail *cells, hw_error *error)
{
    return trace_legs(t, world, type, ends, 2, region, cells, error);
}

hw_status way_course(const hw_world *world, hw_way_type type, size_t index, trail *cells, hw_error *error)
{
    if (index >= hw_world_way_count(world, type)) {
        return FAIL(error, HW_ERROR_ARGUMENT, "there is no %s %zu",
                    type == HW_WAY_ROAD ? "road" : "sea route", index);
    }
    const feature *stored = &world->features[feature_of_way(type)].list[index];
    tracer *t = tracer_new();
    const hw_status status =
        t != NULL ? trace_waypoints(t, world, type, stored->cells, stored->cell_count, cells, error)
                  : FAIL_MEMORY(error, "a road");
    tracer_free(t);
    return status;
}

/* A ship leaves land only at its ends, and a road follows those that are there. */
static void adjust_tolls(tracer *t, const hw_world *world, hw_way_type type, hw_offset from, hw_offset to)
{
    for (uint32_t node = 0; node < t->window.count; node++) {
        const hw_offset at = lattice_cell(&t->window, node);
        if (type == HW_WAY_SEA_ROUTE && hw_tile_is_land(t->window.nodes[node].tile)) {
            const bool is_end =
                (at.row == from.row && at.col == from.col) || (at.row == to.row && at.col == to.col);
            t->tolls[node] = is_end ? 1 : TOLL_CLOSED;
        } else if (cell_road(world, grid_index(&world->grid, at.row, at.col)) != 0) {
            t->tolls[node] = TOLL_BUILT;
        }
    }
}

hw_status trace_new_way(tracer *t, const hw_world *world, hw_way_type type, hw_offset from, hw_offset to,
                        int margin, trail *cells, hw_error *error)
{
    const hw_region region = region_spanning(&world->grid, from, to, margin);
    const hw_region held = region_grown(region, 1);
    const size_t count = cells->count;
    TRY(world_hold(world, NULL, held, error));
    hw_status status = tracer_open(t, world, type, region, AS_EDITED, error);
    if (status == HW_OK) {
        adjust_tolls(t, world, type, from, to);
        status = cross_window(t, type, lattice_node_at(&t->window, from), lattice_node_at(&t->window, to),
                              PLAIN_RATE, cells, error);
    }
    world_release(world, held);
    if (status == HW_OK && cells->count == count) {
        return FAIL(error, HW_ERROR_NOT_FOUND, "there is no way %s from %d,%d to %d,%d",
                    type == HW_WAY_ROAD ? "over land" : "by water", from.row, from.col, to.row, to.col);
    }
    return status;
}

/* Takes ways from the district that a sheet lies in, which has them as waypoints. */
#include "route/far_ways.h"

#include <hexworld/route.h>

#include "base/error.h"
#include "places/lesser/districts.h"
#include "places/lesser/gather.h"
#include "places/lesser/waypoints.h"

enum {
    SETTLED_REACH = 4 /* In nodes. */
};

bool world_has_lanes(const hw_world *world)
{
    return world_has_lesser(world) && (district_plan_of(world).types >> HW_PLACE_TOWN & 1);
}

static void mark_node(const tier *t, const sheet *s, hw_offset node, uint8_t way)
{
    if (tier_holds(t, &node) && region_has(sheet_region(t, s), node)) {
        s->ground->ways[place_in_sheet(node)] |= way;
    }
}

static void mark_leg(const tier *t, const sheet *s, hw_offset from, hw_offset to)
{
    from = node_over(t, from);
    to = node_over(t, to);
    const int steps = grid_steps(&t->grid, from, to);
    if (regions_meet(&t->grid, region_spanning(&t->grid, from, to, 1), sheet_region(t, s))) {
        mark_node(t, s, from, WAY_MAIN);
        for (int step = 1; step <= steps; step++) {
            mark_node(t, s, cell_between(&t->grid, from, to, step), WAY_MAIN);
        }
    }
}

static hw_status mark_district(const tier *t, const sheet *s, int level, hw_error *error)
{
    const hw_offset corner = cell_under(&t->world->grid, t->level, s->corner);
    district *d = NULL;
    TRY(district_obtain(t->world, district_key_at(level, corner), false, NULL, &d, error));
    for (const passage *way = d->passages; way < END_OF(d->passages, d->passage_count); way++) {
        for (uint32_t point = way->first + 1; point < way->first + way->count; point++) {
            mark_leg(t, s, d->points[point - 1], d->points[point]);
        }
    }
    district_release(d);
    return HW_OK;
}

static void mark_listed(const tier *t, const sheet *s, const feature_set *ways, bool only_users)
{
    const grid *g = &t->world->grid;
    for (const feature *way = ways->list; way < END_OF(ways->list, ways->count); way++) {
        for (size_t index = 1; (way->made_by_user || !only_users) && index < way->cell_count; index++) {
            mark_leg(t, s, grid_offset(g, way->cells[index - 1]), grid_offset(g, way->cells[index]));
        }
    }
}

static hw_status mark_ways(const tier *t, const sheet *s, hw_error *error)
{
    const hw_world *world = t->world;
    const int level = t->level / LEVEL_GAP * LEVEL_GAP;
    const bool has_district =
        world_has_lesser(world) && level > 0 && level <= district_plan_of(world).top_level;
    mark_listed(t, s, &world->features[FEATURE_road], has_district);
    mark_listed(t, s, &world->features[FEATURE_sea_route], has_district);
    return has_district ? mark_district(t, s, level, error) : HW_OK;
}

/* The land at a bridge's end may have grown from any node around. */
static void mark_amendment(const tier *t, const sheet *s, const amendment *change)
{
    const hw_offset node = node_over(t, change->cell);
    if (change->may_bridge) {
        mark_node(t, s, node, WAY_DOUBTFUL);
        for (int direction = 0; direction < HW_DIRECTION_COUNT; direction++) {
            mark_node(t, s, node_beside(node, direction), WAY_DOUBTFUL);
        }
    }
    if (change->tile != HW_TILE_NONE && region_has(sheet_region(t, s), node) &&
        same_cell(cell_under(&t->world->grid, t->level, node), change->cell)) {
        s->ground->kinds[place_in_sheet(node)] = change->tile;
    }
}

static void mark_settled(sheet_ground *ground)
{
    for (uint32_t place = 0; place < SHEET_NODES; place++) {
        const uint8_t kind = ground->kinds[place];
        if (kind >= HW_TILE_COUNT || !tile_is_in(TILES_HABITABLE, kind)) {
            continue;
        }
        const hw_offset at = {(int)place / SHEET_SIDE, (int)place % SHEET_SIDE};
        const hw_region near =
            region_overlap(region_around(at, SETTLED_REACH), (hw_region){0, 0, SHEET_SIDE, SHEET_SIDE});
        for (int row = near.row; row < near.row + near.rows; row++) {
            for (int col = near.col; col < near.col + near.cols; col++) {
                ground->ways[row * SHEET_SIDE + col] |= WAY_SETTLED;
            }
        }
    }
}

hw_status far_ways_mark(const tier *t, const amendment_list *amendments, const sheet *s, hw_error *error)
{
    *t->work += SLICE_WORK;
    s->ground->is_as_generated = false;
    for (size_t index = 0; index < amendments->count; index++) {
        mark_amendment(t, s, &amendments->items[index]);
    }
    if (world_has_lanes(t->world)) {
        mark_settled(s->ground);
    }
    const bool roads_count = hw_world_road_cost(t->world) != HW_IMPASSABLE;
    return roads_count && world_source(t->world) != NULL ? mark_ways(t, s, error) : HW_OK;
}

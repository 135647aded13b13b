/* Guesses from a node's tile how much of the way across it lesser roads will serve. */
#include "route/fares.h"

#include "places/lattice.h"
#include "route/far_ways.h"
#include "world/terrain.h"

/* How much longer than the straight line lesser roads are. */
#define LANE_WINDING 1.06

/* To expect so much more than the least costs a route at most that, and spares many ties. */
#define HASTE 1.02

enum {
    DOUBT_FACTOR = 4,  /* Times the dearest tile. */
    OFF_ROAD_STEPS = 8 /* A hasty search would rather go so much further by road than leave it. */
};

/* Of the way across such land, as it was measured on routes. */
static double share_off_road(uint8_t tile, bool is_settled)
{
    if (tile_is_in(TILES_HABITABLE, tile)) {
        return tile_is_in(TILES_DESERT, tile) ? 0.08 : 0.03;
    }
    return is_settled ? 0.025 : 0.14;
}

static double fare_with_lanes(const fares *f, int code, double share)
{
    const double road = f->by_road[code];
    return fmin(f->plain[code], road * LANE_WINDING + (f->plain[code] - road) * share);
}

/* A range that cannot be entered has valleys that can, unless no land can. */
static void estimate(const hw_world *world, fares *f)
{
    const shared_ground *costs = &world->hextille->ground;
    double dearest = 1;
    bool may_walk = false;
    for (int code = 0; code < costs->kind_count; code++) {
        const bool is_passable = costs->costs[code] != HW_IMPASSABLE;
        dearest = is_passable ? fmax(dearest, costs->costs[code]) : dearest;
        may_walk |= is_passable && hw_tile_is_land(costs->bases[code]);
    }
    f->doubtful = DOUBT_FACTOR * dearest;

    for (int code = 0; code < costs->kind_count; code++) {
        const uint8_t tile = costs->bases[code];
        if (!may_walk || !hw_tile_is_land(tile)) {
            continue;
        }
        if (f->plain[code] == HW_IMPASSABLE) {
            f->plain[code] = f->settled[code] = f->by_road[code] = f->doubtful;
        } else if (world_has_lanes(world)) {
            f->settled[code] = fare_with_lanes(f, code, share_off_road(tile, true));
            f->plain[code] = fare_with_lanes(f, code, share_off_road(tile, false));
        }
    }
}

fares fares_on(const tier *t)
{
    const hw_hextille *map = t->world->hextille;
    const double road_cost = ground_has_roads(map) ? map->ground.road_cost : HW_IMPASSABLE;
    fares f = {.doubtful = HW_IMPASSABLE, .rate = HW_MAX_COST};
    for (int code = 0; code < MAX_GROUND_KINDS; code++) {
        const double cost = code < map->ground.kind_count ? map->ground.costs[code] : HW_IMPASSABLE;
        f.plain[code] = f.settled[code] = cost;
        f.by_road[code] = cost == HW_IMPASSABLE ? cost : fmin(cost, road_cost);
        f.rate = fmin(f.rate, f.by_road[code]);
    }
    if (t->level > 0) {
        estimate(t->world, &f);
    } else {
        f.rate = hextille_least_cost(map) * HASTE;
        f.off_road_delay =
            world_has_lanes(t->world) && road_cost < f.plain[HW_TILE_GRASS] ? OFF_ROAD_STEPS * road_cost : 0;
        f.has_rules = map->rules[TABLE_COST].pages.count + map->rules[TABLE_EDGE_COST].pages.count +
                          map->rules[TABLE_WALLS].pages.count >
                      0;
    }
    return f;
}

static bool has_rules(const hw_hextille *map, hw_node node)
{
    const uint64_t index = (uint64_t)hw_hextille_index(map, node);
    bool has_any = false;
    for (rule_table table = TABLE_COST; table <= TABLE_WALLS; table++) {
        const void *value = table_find(&map->rules[table], index);
        has_any |= value != NULL && !is_all_zeros(value, table_value_bytes(&map->rules[table]));
    }
    return has_any;
}

double fare_by_rules(const hw_world *world, hw_offset from, int direction, hw_offset to, double usual)
{
    const hw_hextille *map = world->hextille;
    const hw_node node = hw_offset_to_node(from, 0);
    return has_rules(map, node) || has_rules(map, hw_offset_to_node(to, 0))
               ? hw_hextille_step_cost(map, node, (hw_direction)direction)
               : usual;
}

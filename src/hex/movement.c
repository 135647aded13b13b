/* The costs, walls and opacity of nodes and edges. */
#include "base/error.h"
#include "hex/hextille.h"

hw_status cost_check(double cost, hw_error *error)
{
    if ((cost >= 0 && cost <= HW_MAX_COST) || cost == HW_IMPASSABLE) {
        return HW_OK;
    }
    return FAIL(error, HW_ERROR_ARGUMENT, "a cost must be 0 to %.0f, or impassable", HW_MAX_COST);
}

double hextille_least_cost(const hw_hextille *map)
{
    const bool has_plain_nodes = map->ground.kinds == NULL || map->patches.count > 1;
    double least = fmin(map->least_set_cost, has_plain_nodes ? 1 : HW_MAX_COST);
    for (int kind = 0; kind < map->ground.kind_count; kind++) {
        least = fmin(least, map->ground.costs[kind]);
    }
    return ground_has_roads(map) ? fmin(least, map->ground.road_cost) : least;
}

static bool is_direction(hw_direction direction)
{
    return (unsigned)direction < HW_DIRECTION_COUNT;
}

static hw_status require_direction(hw_direction direction, hw_error *error)
{
    if (!is_direction(direction)) {
        return FAIL(error, HW_ERROR_ARGUMENT, "a direction must be 0 to %d, not %d", HW_DIRECTION_COUNT - 1,
                    (int)direction);
    }
    return HW_OK;
}

/* A node's value in a table, to write. */
static hw_status obtain(hw_hextille *map, rule_table table, hw_node node, void **value, hw_error *error)
{
    site at;
    TRY(hextille_require(map, node, &at, error));
    *value = table_obtain(&map->rules[table], at.index);
    return *value == NULL ? FAIL_MEMORY(error, "a hextille's costs and walls") : HW_OK;
}

static hw_status store_cost(hw_hextille *map, rule_table table, hw_node node, size_t which, double cost,
                            hw_error *error)
{
    if (cost != HW_DEFAULT_COST) {
        TRY(cost_check(cost, error));
    }
    void *costs = NULL;
    TRY(obtain(map, table, node, &costs, error));
    map->rule_changes++;
    ((double *)costs)[which] = cost_to_store(cost);
    if (cost != HW_DEFAULT_COST) {
        map->least_set_cost = fmin(map->least_set_cost, cost);
    }
    return HW_OK;
}

double hw_hextille_cost(const hw_hextille *map, hw_node node)
{
    site at;
    return patches_locate(&map->patches, node, &at) ? site_cost(map, &at) : HW_IMPASSABLE;
}

hw_status hw_hextille_set_cost(hw_hextille *map, hw_node node, double cost, hw_error *error)
{
    return store_cost(map, TABLE_COST, node, 0, cost, error);
}

double hw_hextille_edge_cost(const hw_hextille *map, hw_node node, hw_direction direction)
{
    site at;
    if (!is_direction(direction) || !patches_locate(&map->patches, node, &at)) {
        return HW_DEFAULT_COST;
    }
    const double *edges = table_find(&map->rules[TABLE_EDGE_COST], at.index);
    return edges != NULL && cost_is_set(&edges[direction]) ? -edges[direction] : HW_DEFAULT_COST;
}

hw_status hw_hextille_set_edge_cost(hw_hextille *map, hw_node node, hw_direction direction, double cost,
                                    hw_error *error)
{
    TRY(require_direction(direction, error));
    return store_cost(map, TABLE_EDGE_COST, node, direction, cost, error);
}

bool hw_hextille_has_wall(const hw_hextille *map, hw_node node, hw_direction direction)
{
    site from;
    site to;
    if (!is_direction(direction) || !patches_locate(&map->patches, node, &from)) {
        return false;
    }
    return patches_step(&map->patches, &from, direction_vectors[direction], &to)
               ? wall_between(map, &from, direction, &to)
               : site_has_wall(map, &from, direction);
}

static void clear_wall(hw_hextille *map, const site *at, hw_direction direction)
{
    uint8_t *walls = table_find(&map->rules[TABLE_WALLS], at->index);
    if (walls != NULL) {
        *walls &= (uint8_t) ~(1U << direction);
    }
}

hw_status hw_hextille_set_wall(hw_hextille *map, hw_node node, hw_direction direction, bool wall,
                               hw_error *error)
{
    TRY(require_direction(direction, error));
    map->rule_changes++;
    if (wall) {
        void *walls = NULL;
        TRY(obtain(map, TABLE_WALLS, node, &walls, error));
        *(uint8_t *)walls |= (uint8_t)(1U << direction);
        return HW_OK;
    }

    site from;
    site to;
    TRY(hextille_require(map, node, &from, error));
    clear_wall(map, &from, direction);
    if (patches_step(&map->patches, &from, direction_vectors[direction], &to)) {
        clear_wall(map, &to, opposite_direction(direction));
    }
    return HW_OK;
}

double hw_hextille_step_cost(const hw_hextille *map, hw_node node, hw_direction direction)
{
    site from;
    site to;
    if (!is_direction(direction) || !patches_locate(&map->patches, node, &from) ||
        !patches_step(&map->patches, &from, direction_vectors[direction], &to) ||
        wall_between(map, &from, direction, &to)) {
        return HW_IMPASSABLE;
    }
    return step_cost(map, &from, site_roads(map, &from), direction, &to);
}

bool hw_hextille_is_opaque(const hw_hextille *map, hw_node node)
{
    site at;
    return !patches_locate(&map->patches, node, &at) || site_is_opaque(map, &at);
}

hw_status hw_hextille_set_opaque(hw_hextille *map, hw_node node, bool opaque, hw_error *error)
{
    void *sight = NULL;
    TRY(obtain(map, TABLE_SIGHT, node, &sight, error));
    *(uint8_t *)sight = opaque ? SIGHT_OPAQUE : SIGHT_CLEAR;
    return HW_OK;
}

/* The inside of an hw_hextille. */
#pragma once

#include <stdatomic.h>

#include <hexworld/movement.h>
#include <hexworld/node_fields.h>

#include "hex/node_table.h"
#include "hex/patches.h"

#define NODE_FORMAT "(%d, %d, %d)"
#define NODE_VALUES(node) (node).q, (node).r, (node).z

/* These numbers are stored in .hexw files and never change. */
typedef enum rule_table {
    TABLE_COST = 0,      /* A stored cost. */
    TABLE_EDGE_COST = 1, /* A stored cost for each direction. */
    TABLE_WALLS = 2,     /* A byte with a bit for each direction. Either side's bit makes a wall. */
    TABLE_SIGHT = 3,     /* A byte: a stored_sight. */
    RULE_TABLE_COUNT
} rule_table;

static inline bool table_holds_costs(rule_table table)
{
    return table == TABLE_COST || table == TABLE_EDGE_COST;
}

typedef enum stored_sight {
    SIGHT_DEFAULT = 0,
    SIGHT_CLEAR = 1,
    SIGHT_OPAQUE = 2
} stored_sight;

/* A cost is stored negated, so that its sign bit tells it from the zero of one that was never set. */
static inline bool cost_is_set(const double *stored)
{
    return stored != NULL && signbit(*stored);
}

static inline double cost_to_store(double cost)
{
    return cost == HW_DEFAULT_COST ? 0.0 : -fabs(cost);
}

typedef struct node_field {
    hw_field_info info;
    node_table table;
    const void
        *borrowed; /* If read-only: the address of the owner's pointer to an array like the ground's. */
} node_field;

#define MAX_GROUND_KINDS 128

/* How to read the arrays of an owner that makes its cells on demand. `borrowed` is the address of its
 * pointer. */
typedef struct lazy_ground {
    hw_status (*read)(struct lazy_ground *self, const void *borrowed, hw_offset at, uint32_t *value,
                      hw_error *error);
    const void *owner;
    atomic_uint failure_count;       /* Of the reads that could not report it, and so gave kind 0. */
    bool has_finer_kinds, has_roads; /* The owner's pointers to its arrays are all NULL. */
} lazy_ground;

/* What an owner shares with the first shape: by row and column, a kind that gives each node's defaults. */
typedef struct shared_ground {
    uint8_t *const *kinds; /* The address of the owner's pointer; NULL if there is no owner. */
    /* Likewise, a finer kind that stands in for a node's if that is its base. The owner's pointer may be
     * NULL. */
    uint8_t *const *finer_kinds;
    /* Likewise, a bit for each hw_direction in which a road leaves a node, along which a step costs at most
     * `road_cost`. */
    uint8_t *const *roads;
    double road_cost;
    lazy_ground *lazy; /* NULL if the arrays can be read in place. */
    int32_t cols;
    int kind_count;
    uint8_t bases[MAX_GROUND_KINDS];
    double costs[MAX_GROUND_KINDS];
    bool opaque[MAX_GROUND_KINDS];
} shared_ground;

static inline void ground_add_kind(shared_ground *borrowed, uint8_t base, double cost, bool opaque)
{
    borrowed->bases[borrowed->kind_count] = base;
    borrowed->costs[borrowed->kind_count] = cost;
    borrowed->opaque[borrowed->kind_count++] = opaque;
}

typedef struct chained_link {
    hw_link link;  /* A removed one is impassable, until its node needs the room. */
    uint32_t next; /* The number, from 1, of the next link from the same node; 0 ends the chain. */
} chained_link;

typedef struct link_set {
    chained_link *list;
    size_t count, capacity;
    block_table heads; /* By a node's index, the number of its first link. */
} link_set;

struct hw_hextille {
    patch_set patches;
    shared_ground ground;
    node_table rules[RULE_TABLE_COUNT];
    link_set links;
    node_field *fields;
    size_t field_count, field_capacity;

    uint64_t rule_changes; /* Counts those to costs, walls and links. */

    /* Bounds for A*, which only ever loosen. */
    double least_set_cost;  /* Of nodes and edges. */
    double least_link_rate; /* A link's cost for each step of the distance that it spans. */
    int32_t longest_link;   /* In steps. */
};

/* hw_hextille_create_wrapped with any origin; `wrap_cols` may be 0. */
hw_status hextille_create_at(hw_shape shape, hw_node origin, int32_t wrap_cols, hw_hextille **out,
                             hw_error *error);

/* Frees even a hextille that has an owner. Takes NULL. */
void hextille_destroy(hw_hextille *map);

/* Finds a node, or says that there is none. */
hw_status hextille_require(const hw_hextille *map, hw_node node, site *out, hw_error *error);

/* Accepts 0 to HW_MAX_COST, and HW_IMPASSABLE. */
hw_status cost_check(double cost, hw_error *error);

/* No step to a neighbour costs less. */
double hextille_least_cost(const hw_hextille *map);

/* Adds a read-only field; `pointer` is the address of the owner's pointer to its array. */
hw_status hextille_borrow_field(hw_hextille *map, const char *name, hw_type type, const void *pointer,
                                hw_error *error);

/* A node's values; NULL stands for zeros. Not for the borrowed fields of a lazy ground. */
const void *field_values(const hw_hextille *map, const node_field *field, const site *at);

/* Gives `to` the fields, costs, walls and links of the cells from `first` up to `end`. Its cell (0, 0) is
 * `corner` of `from`. */
hw_status hextille_copy_block(const hw_hextille *from, hw_offset first, hw_offset end, hw_offset corner,
                              hw_hextille *to, hw_error *error);

/* Removes all but the first `count` fields. */
void fields_truncate(hw_hextille *map, size_t count);

/* Makes sure that `count` more links fit, and that one can leave the node at `index`. */
bool links_reserve(link_set *links, size_t count, uint64_t index);

static inline bool site_is_on_ground(const hw_hextille *map, const site *at)
{
    return map->ground.kinds != NULL && at->patch == map->patches.list;
}

static inline size_t ground_index(const hw_hextille *map, const site *at)
{
    return (size_t)at->node.r * (size_t)map->ground.cols + (size_t)(at->node.q + at->node.r / 2);
}

/* A node's value in a borrowed array of a lazy ground; 0 after a failure, which is counted. */
uint32_t lazy_ground_value(const hw_hextille *map, const void *borrowed, const site *at);

static inline int ground_byte(const hw_hextille *map, uint8_t *const *borrowed, const site *at)
{
    return __builtin_expect(map->ground.lazy != NULL, false) ? (int)lazy_ground_value(map, borrowed, at)
                                                             : (*borrowed)[ground_index(map, at)];
}

static inline int ground_kind(const hw_hextille *map, const site *at)
{
    const shared_ground *borrowed = &map->ground;
    const int kind = ground_byte(map, borrowed->kinds, at) % MAX_GROUND_KINDS;
    const bool has_finer =
        borrowed->lazy != NULL ? borrowed->lazy->has_finer_kinds : *borrowed->finer_kinds != NULL;
    const int finer = has_finer ? ground_byte(map, borrowed->finer_kinds, at) : 0;
    return finer != 0 && finer < borrowed->kind_count && borrowed->bases[finer] == kind ? finer : kind;
}

static inline double site_cost(const hw_hextille *map, const site *at)
{
    const double *stored = table_find(&map->rules[TABLE_COST], at->index);
    if (cost_is_set(stored)) {
        return -*stored;
    }
    return site_is_on_ground(map, at) ? map->ground.costs[ground_kind(map, at)] : 1;
}

static inline bool site_is_opaque(const hw_hextille *map, const site *at)
{
    const uint8_t *sight = table_find(&map->rules[TABLE_SIGHT], at->index);
    if (sight != NULL && *sight != SIGHT_DEFAULT) {
        return *sight == SIGHT_OPAQUE;
    }
    return site_is_on_ground(map, at) && map->ground.opaque[ground_kind(map, at)];
}

static inline hw_direction opposite_direction(hw_direction direction)
{
    return direction < HW_WEST ? direction + HW_WEST : direction - HW_WEST;
}

/* Only this side's bit. */
static inline bool site_has_wall(const hw_hextille *map, const site *at, hw_direction direction)
{
    const uint8_t *walls = table_find(&map->rules[TABLE_WALLS], at->index);
    return walls != NULL && (*walls >> direction & 1);
}

/* `to` is the neighbour of `from` in `direction`, here and below. */
static inline bool wall_between(const hw_hextille *map, const site *from, hw_direction direction,
                                const site *to)
{
    return site_has_wall(map, from, direction) || site_has_wall(map, to, opposite_direction(direction));
}

static inline bool ground_has_roads(const hw_hextille *map)
{
    const shared_ground *borrowed = &map->ground;
    return borrowed->lazy != NULL ? borrowed->lazy->has_roads
                                  : borrowed->roads != NULL && *borrowed->roads != NULL;
}

static inline int site_roads(const hw_hextille *map, const site *at)
{
    return ground_has_roads(map) && site_is_on_ground(map, at) ? ground_byte(map, map->ground.roads, at) : 0;
}

/* Walls aside. `roads` are the site_roads of `from`. A road does not lower a cost that was set on the node or
 * the edge. */
static inline double step_cost(const hw_hextille *map, const site *from, int roads, hw_direction direction,
                               const site *to)
{
    const double entry = site_cost(map, to);
    const double *edges = table_find(&map->rules[TABLE_EDGE_COST], from->index);
    if (entry == HW_IMPASSABLE) {
        return entry;
    }
    if (edges != NULL && cost_is_set(&edges[direction])) {
        return -edges[direction];
    }
    const bool is_road =
        (roads >> direction & 1) && !cost_is_set(table_find(&map->rules[TABLE_COST], to->index));
    return is_road ? fmin(entry, map->ground.road_cost) : entry;
}

/* The links that leave a node, removed ones included: NULL ends them. */
static inline chained_link *link_numbered(const link_set *links, uint32_t number)
{
    return number == 0 ? NULL : &links->list[number - 1];
}

static inline chained_link *first_link(const link_set *links, uint64_t index)
{
    const uint32_t head = block_find(&links->heads, index);
    return head == NO_BLOCK ? NULL : link_numbered(links, *(const uint32_t *)block_at(&links->heads, head));
}

/* The rivers of a plan that is its own cells, or whose rivers have a count or a length. The largest flows are
 * traced upstream first. A lake is fed only once its outlet has a river, no other river rises beside a lake,
 * and few cross desert or ice.
 */
#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "base/heap.h"
#include "base/memory.h"
#include "base/numbers.h"
#include "generate/plan/shaping.h"

enum {
    /* Only a large river gets across desert or ice. On a coarse plan more do, since all that lies above one
     * that does not is left without streams. */
    HARSH_FLOW_PER_SIDE = 2,
    LEAST_BROOK_FLOW = 6 * FLOW_PER_CELL,
    CELLS_PER_STEP = 3 /* In halves: how much longer than straight a refined course is. */
};

/* What a river must gather at its source and at its mouth, in nodes of middling rain times FLOW_PER_CELL. */
enum {
    SOURCE_FLOW = 30,
    MOUTH_FLOW = 160,
    /* On a map of less than this side a cell stands for more land, so they gather less, down to these. */
    USUAL_SIDE = 200,
    SMALL_SIDE = 50,
    SMALL_SOURCE_FLOW = 10,
    SMALL_MOUTH_FLOW = 44,
    SIDE_PER_RIVER = 5 /* Such a map has at least so many, if it has the streams. */
};

typedef struct tracing {
    watershed land;
    uint8_t *size;
    uint32_t source_flow, mouth_flow, harsh_flow;
    size_t most_nodes, river_count;
    int least_temperature, desert_humidity;
    heap mouths;    /* Keys have the flow above the node. */
    uint32_t *stem; /* The river being traced, from its mouth up. */
    size_t stem_count, stem_capacity;
    bool failed;
} tracing;

static void offer_mouth(tracing *t, uint32_t node)
{
    if (t->land.flow[node] >= t->mouth_flow) {
        t->failed |= !heap_push(&t->mouths, (uint64_t)t->land.flow[node] << 32 | node);
    }
}

static void add_to_stem(tracing *t, uint32_t node)
{
    t->failed = t->failed || !array_reserve(&t->stem, &t->stem_capacity, t->stem_count + 1, sizeof node);
    if (!t->failed) {
        t->stem[t->stem_count++] = node;
    }
}

typedef struct inflows {
    uint32_t nodes[HW_DIRECTION_COUNT];
    int count;
    uint32_t largest, lake; /* Or NO_INDEX. */
    bool is_beside_lake;
} inflows;

static inflows inflows_of(const tracing *t, uint32_t node)
{
    uint32_t around[HW_DIRECTION_COUNT];
    flat_neighbours(&t->land.world->grid, node, around);
    inflows found = {.largest = NO_INDEX, .lake = NO_INDEX};
    for (int direction = 0; direction < HW_DIRECTION_COUNT; direction++) {
        const uint32_t near = around[direction];
        const bool is_lake = near != NO_INDEX && t->land.world->cells.tile[near] == GROUND_LAKE;
        found.is_beside_lake |= is_lake;
        if (near != NO_INDEX && t->land.drain[near] == opposite_of(direction)) {
            found.nodes[found.count++] = near;
            found.lake = is_lake ? near : found.lake;
            found.largest = found.largest == NO_INDEX || t->land.flow[near] > t->land.flow[found.largest]
                                ? near
                                : found.largest;
        }
    }
    return found;
}

static uint32_t receiver_of(const tracing *t, uint32_t node)
{
    return drain_receiver(&t->land.world->grid, t->land.drain, node);
}

static void mark_river(tracing *t, uint32_t node, int most_size)
{
    const int size = log_of_count(t->land.flow[node] / FLOW_PER_CELL | 1) * SIZES_PER_DOUBLING / DOUBLING;
    t->size[node] = (uint8_t)clamp_int(size, 1, most_size);
}

/* Walks the lake from its outlet, with the stem as a stack. */
static void open_lake(tracing *t, uint32_t outlet, int most_size)
{
    mark_river(t, outlet, most_size);
    t->stem_count = 0;
    add_to_stem(t, outlet);
    while (t->stem_count > 0 && (t->land.plan->levels == 0 || rivers_may_feed_lakes(&t->land.plan->config))) {
        const inflows in = inflows_of(t, t->stem[--t->stem_count]);
        for (int index = 0; index < in.count; index++) {
            (t->land.world->cells.tile[in.nodes[index]] == GROUND_LAKE ? add_to_stem
                                                                       : offer_mouth)(t, in.nodes[index]);
        }
    }
}

/* A tributary is smaller than the river that it joins, so that the cells can tell which runs on. Less than 1
 * where there is no such river: at a source. */
static int most_size_into(const tracing *t, uint32_t joined)
{
    if (joined == NO_INDEX || t->land.world->cells.tile[joined] != GROUND_LAND) {
        return UINT8_MAX;
    }
    const inflows in = inflows_of(t, joined);
    int largest = 0;
    for (int index = 0; index < in.count; index++) {
        largest =
            max_int(largest, in.nodes[index] == in.lake ? t->size[joined] + 1 : t->size[in.nodes[index]]);
    }
    return largest - 1;
}

/* Follows the largest inflows from `mouth`, and says whether they led to a lake. */
static bool find_stem(tracing *t, uint32_t mouth)
{
    t->stem_count = 0;
    size_t kept = 0;
    for (uint32_t node = mouth; node != NO_INDEX && t->stem_count < t->most_nodes && !t->failed;) {
        const hw_world *world = t->land.world;
        const bool is_harsh = world->cells.humidity[node] < t->desert_humidity ||
                              world->cells.temperature[node] < t->least_temperature;
        if (t->land.flow[node] < t->source_flow || (is_harsh && t->land.flow[node] < t->harsh_flow)) {
            break;
        }
        add_to_stem(t, node);
        const inflows in = inflows_of(t, node);
        if (in.lake != NO_INDEX) {
            return true;
        }
        kept = in.is_beside_lake ? kept : t->stem_count;
        node = in.largest;
    }
    t->stem_count = kept;
    return false;
}

static void trace_from(tracing *t, uint32_t mouth)
{
    const uint32_t joined = receiver_of(t, mouth);
    const int most_size = most_size_into(t, joined);
    const bool is_outlet = find_stem(t, mouth);
    if (t->failed || most_size < 1 || t->stem_count < (joined == NO_INDEX ? 2 : 1)) {
        return;
    }

    t->river_count++;
    const uint32_t source = t->stem[t->stem_count - 1];
    for (size_t step = 0; step < t->stem_count; step++) {
        mark_river(t, t->stem[step], most_size);
        const inflows in = inflows_of(t, t->stem[step]);
        for (int index = 0; index < in.count; index++) {
            const bool is_stem = step + 1 < t->stem_count && in.nodes[index] == t->stem[step + 1];
            if (!is_stem && t->land.world->cells.tile[in.nodes[index]] == GROUND_LAND) {
                offer_mouth(t, in.nodes[index]);
            }
        }
    }
    if (is_outlet) {
        open_lake(t, inflows_of(t, source).lake, t->size[source]);
    }
}

static void trace_largest(tracing *t, size_t wanted)
{
    const hw_world *world = t->land.world;
    memset(t->size, 0, grid_array_length(&world->grid));
    t->river_count = t->mouths.count = 0;
    for (uint32_t node = 0; node < grid_cell_count(&world->grid); node++) {
        if (world->cells.tile[node] == GROUND_LAND && t->land.flow[node] >= t->mouth_flow) {
            const uint32_t below = receiver_of(t, node);
            if (below == NO_INDEX || world->cells.tile[below] == GROUND_SEA) {
                offer_mouth(t, node);
            }
        }
    }
    while (!t->failed && t->mouths.count > 0 && t->river_count < wanted) {
        trace_from(t, (uint32_t)heap_pop(&t->mouths));
    }
}

/* lift_solve reads these. */
static void mark_edges(const tracing *t)
{
    hw_world *world = t->land.world;
    for (uint32_t node = 0; node < grid_cell_count(&world->grid); node++) {
        if (t->size[node] != 0 && t->land.drain[node] != DRAIN_OFF_MAP) {
            world->cells.river[node] |= (uint8_t)(1 << t->land.drain[node]);
            world->cells.river[receiver_of(t, node)] |= (uint8_t)(1 << opposite_of(t->land.drain[node]));
        }
    }
}

static uint32_t flow_at_side(int side, int small, int usual)
{
    return (uint32_t)(small + (usual - small) * max_int(side - SMALL_SIDE, 0) / (USUAL_SIDE - SMALL_SIDE));
}

hw_status trace_channels(const watershed *land, bool is_given, uint8_t *sizes, hw_error *error)
{
    const plan *p = land->plan;
    const int64_t longest = p->config.river_max_len;
    const int64_t steps = p->levels == 0 ? longest - 1 : (2 * longest / CELLS_PER_STEP) >> p->levels;
    const int side = (int)root_of((int64_t)p->map.rows * p->map.cols);
    const bool is_small = p->levels == 0 && !is_given && side < USUAL_SIDE;
    tracing t = {.land = *land,
                 .size = sizes,
                 .source_flow = is_small ? flow_at_side(side, SMALL_SOURCE_FLOW, SOURCE_FLOW)
                                         : (uint32_t)SOURCE_FLOW >> min_int(p->levels, 2),
                 .mouth_flow = is_small ? flow_at_side(side, SMALL_MOUTH_FLOW, MOUTH_FLOW)
                                        : (uint32_t)MOUTH_FLOW >> min_int(p->levels, 2),
                 .harsh_flow = (uint32_t)root_of((int64_t)grid_cell_count(&p->base.nodes)) *
                               HARSH_FLOW_PER_SIDE / (uint32_t)max_int(2 * p->levels - 1, 1),
                 .desert_humidity =
                     setting_as_byte(p->config.very_dry_humid * p->config.rainfall * 2 / SETTING_ONE),
                 .most_nodes = longest == SETTING_AUTO ? SIZE_MAX : (size_t)clamp_int64(steps, 1, longest),
                 .least_temperature = setting_as_byte(p->config.snow_temp) + FROST_MARGIN};

    /* A count that the user asked for is met with ever smaller streams, as long as there are any. */
    const bool is_counted = p->config.river_count != SETTING_AUTO;
    const size_t wanted = is_counted ? (size_t)p->config.river_count : SIZE_MAX;
    trace_largest(&t, wanted);
    while (is_counted && t.river_count < wanted && t.mouth_flow > 0) {
        t.mouth_flow /= 2;
        t.source_flow /= 2;
        t.harsh_flow /= 4;
        trace_largest(&t, wanted);
    }
    /* Small islands gather too little for the usual river, but should have their largest streams. */
    const size_t fewest = is_small ? (size_t)max_int(side / SIDE_PER_RIVER, 1) : 1;
    while (!is_counted && t.river_count < fewest && t.mouth_flow > LEAST_BROOK_FLOW) {
        t.mouth_flow /= 2;
        t.source_flow /= 2;
        trace_largest(&t, wanted);
    }
    mark_edges(&t);
    free(t.mouths.items);
    free(t.stem);
    return t.failed ? FAIL_MEMORY(error, "rivers") : HW_OK;
}

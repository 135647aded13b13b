/* Drainage by a search that climbs from the sea, always into the lowest cell that it has reached. Once over a
 * pass it runs down into the hollow behind, so a river crosses a hollow by its valleys. */
#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "base/hash.h"
#include "base/memory.h"
#include "base/numbers.h"
#include "generate/plan/shaping.h"

enum {
    BUCKET_SHIFT = 2,
    BUCKET_COUNT = 1 << (16 - BUCKET_SHIFT),
    WORD_BITS = 64,
    WORD_COUNT = BUCKET_COUNT / WORD_BITS,
    MEANDER_BANK = 700, /* The highest that a river swings into. */
    SILT_RISE = 14,     /* A filled hollow rises by less than this at each step upstream. */
    DEPTH_UNIT = 4,
    CELLS_BETWEEN_CHECKS = 1 << 20
};

/* Cells by height, first come first served within a bucket, so that a flat drains to its nearest way out. */
typedef struct queue {
    uint32_t first[BUCKET_COUNT], last[BUCKET_COUNT];
    uint64_t filled[WORD_COUNT];
    int lowest_word; /* None below it is filled. */
    uint32_t *next;
} queue;

static inline void queue_push(queue *q, uint32_t cell, int elevation)
{
    const int bucket = elevation >> BUCKET_SHIFT;
    const uint64_t bit = UINT64_C(1) << bucket % WORD_BITS;
    *(q->filled[bucket / WORD_BITS] & bit ? &q->next[q->last[bucket]] : &q->first[bucket]) = cell;
    q->last[bucket] = cell;
    q->filled[bucket / WORD_BITS] |= bit;
    q->lowest_word = min_int(q->lowest_word, bucket / WORD_BITS);
}

static inline uint32_t queue_pop(queue *q)
{
    while (q->lowest_word < WORD_COUNT && q->filled[q->lowest_word] == 0) {
        q->lowest_word++;
    }
    if (q->lowest_word == WORD_COUNT) {
        return NO_INDEX;
    }
    uint64_t *word = &q->filled[q->lowest_word];
    const int bucket = q->lowest_word * WORD_BITS + __builtin_ctzll(*word);
    const uint32_t cell = q->first[bucket];
    q->first[bucket] = q->next[cell];
    *word &= *word - (cell == q->last[bucket]);
    return cell;
}

/* Water runs into the deepest sea beside a cell, or else off the map. */
static void start_at(const hw_world *world, drain_tree *tree, queue *q, int row, int col)
{
    uint32_t around[HW_DIRECTION_COUNT];
    flat_neighbours_at(&world->grid, row, col, around);
    int way = DRAIN_NOWHERE;
    int lowest = SEA_ELEVATION;
    for (int direction = 0; direction < HW_DIRECTION_COUNT; direction++) {
        if (around[direction] == NO_INDEX) {
            way = min_int(way, DRAIN_OFF_MAP);
        } else if (world->cells.elevation[around[direction]] < lowest) {
            lowest = world->cells.elevation[around[direction]];
            way = direction;
        }
    }

    const uint32_t cell = flat_index(&world->grid, row, col);
    if (way != DRAIN_NOWHERE) {
        tree->drain[cell] = (uint8_t)way;
        tree->receiver[cell] = way == DRAIN_OFF_MAP ? NO_INDEX : around[way];
        queue_push(q, cell, world->cells.elevation[cell]);
    }
}

/* Where a way has run straight and the ground is level, the cell straight ahead is left to one at its side,
 * so rivers meander on plains. Gives that cell's bit among the `unreached`, or 0. */
static inline unsigned straight_on(const hw_world *world, const drain_tree *tree, uint32_t cell,
                                   const uint32_t *around, unsigned unreached)
{
    const int way = tree->drain[cell];
    const int ahead = opposite_of(way);
    if (way == DRAIN_OFF_MAP || !(unreached >> ahead & 1) || tree->drain[tree->receiver[cell]] != way) {
        return 0;
    }
    const uint32_t third = tree->receiver[tree->receiver[cell]];
    if (tree->drain[third] != way) {
        return 0;
    }
    const int highest = world->cells.elevation[around[ahead]] + MEANDER_BANK;
    for (int turn = 1; turn < HW_DIRECTION_COUNT; turn += HW_DIRECTION_COUNT - 2) {
        const int side = (ahead + turn) % HW_DIRECTION_COUNT;
        if ((unreached >> side & 1) && world->cells.elevation[around[side]] < highest) {
            return 1U << ahead;
        }
    }
    return 0;
}

static hw_status rise(runtime *rt, const hw_world *world, drain_tree *tree, queue *q, hw_error *error)
{
    const grid g = world->grid;
    const uint16_t *elevation = world->cells.elevation;
    for (uint32_t cell = queue_pop(q); cell != NO_INDEX; cell = queue_pop(q)) {
        tree->order[tree->count++] = cell;
        uint32_t around[HW_DIRECTION_COUNT];
        flat_neighbours(&g, cell, around);

        /* Listing them first spares a branch that cannot be predicted. */
        unsigned unreached = 0;
        for (int direction = 0; direction < HW_DIRECTION_COUNT; direction++) {
            const uint32_t near = around[direction] != NO_INDEX ? around[direction] : cell;
            unreached |= (unsigned)((tree->drain[near] == DRAIN_NOWHERE) & (elevation[near] >= SEA_ELEVATION))
                         << direction;
        }
        unreached &= ~straight_on(world, tree, cell, around, unreached);
        for (; unreached != 0; unreached &= unreached - 1) {
            const int direction = __builtin_ctz(unreached);
            tree->drain[around[direction]] = (uint8_t)opposite_of(direction);
            tree->receiver[around[direction]] = cell;
            queue_push(q, around[direction], elevation[around[direction]]);
        }
        if (tree->count % CELLS_BETWEEN_CHECKS == 0) {
            TRY(runtime_check_cancel(rt, error));
        }
    }
    return HW_OK;
}

static inline bool is_inland(const grid *g, const uint8_t *ground, int row, int col)
{
    if (row == 0 || row == g->rows - 1 || col == 0 || col == g->cols - 1) {
        return false;
    }
    const uint8_t *north = ground - g->cols + (row & 1);
    const uint8_t *south = ground + g->cols + (row & 1);
    return ground[-1] + ground[1] + north[-1] + north[0] + south[-1] + south[0] ==
           HW_DIRECTION_COUNT * GROUND_LAND;
}

hw_status drain_land(runtime *rt, const hw_world *world, drain_tree *tree, uint32_t *links, hw_error *error)
{
    queue *q = array_new(1, sizeof *q);
    if (q == NULL) {
        return FAIL_MEMORY(error, "drainage");
    }
    q->next = links;
    tree->count = 0;

    const grid *g = &world->grid;
    memset(tree->drain, DRAIN_NOWHERE, grid_cell_count(g));
    for (int row = 0; row < g->rows; row++) {
        const uint8_t *here = world->cells.tile + flat_index(g, row, 0);
        for (int col = 0; col < g->cols; col++) {
            if (here[col] == GROUND_LAND && !is_inland(g, here + col, row, col)) {
                start_at(world, tree, q, row, col);
            }
        }
    }
    const hw_status status = rise(rt, world, tree, q, error);
    free(q);
    return status;
}

void fill_hollows(hw_world *world, const drain_tree *tree, uint8_t *depth)
{
    const uint64_t salt = hash_salt(world->config.seed, HASH_EROSION) - 1;
    memset(depth, 0, grid_cell_count(&world->grid));
    for (const uint32_t *cell = tree->order; cell < tree->order + tree->count; cell++) {
        const uint32_t below = tree->receiver[*cell];
        const int short_by =
            below != NO_INDEX ? max_int(world->cells.elevation[below] - world->cells.elevation[*cell], 0) : 0;
        const int silt = short_by > 0 ? (int)hash_below(hash_at(salt, *cell), SILT_RISE) : 0;
        world->cells.elevation[*cell] =
            (uint16_t)min_int(world->cells.elevation[*cell] + short_by + silt, UINT16_MAX);
        depth[*cell] = (uint8_t)min_int(ceil_div(short_by, DEPTH_UNIT), UINT8_MAX);
    }
}

void count_catchments(const drain_tree *tree, uint32_t *area)
{
    for (uint32_t index = 0; index < tree->count; index++) {
        area[tree->order[index]] = 1;
    }
    for (uint32_t index = tree->count; index-- > 0;) {
        const uint32_t cell = tree->order[index];
        if (tree->receiver[cell] != NO_INDEX) {
            area[tree->receiver[cell]] += area[cell];
        }
    }
}

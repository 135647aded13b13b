/* Drainage by a search that climbs from the sea, always into the lowest cell that it has reached. Once over a
 * pass it runs down into the hollow behind, so a river crosses a hollow by its valleys. */
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "base/hash.h"
#include "base/memory.h"
#include "base/numbers.h"
#include "generate/plan/shaping.h"
#include "world/components.h"

enum {
    BUCKET_SHIFT = 2,
    BUCKET_COUNT = 1 << (16 - BUCKET_SHIFT),
    WORD_BITS = 64,
    WORD_COUNT = BUCKET_COUNT / WORD_BITS,
    MEANDER_BANK = 700, /* The highest that a river swings into. */
    SILT_RISE = 14,     /* A filled hollow rises by less than this at each step upstream. */
    DEPTH_UNIT = 4,
    LEAST_TASK_CELLS = 2048,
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
    uint32_t *const ends[] = {&q->first[bucket],
                              &q->next[q->last[bucket]]}; /* A branch would be mispredicted. */
    *ends[(q->filled[bucket / WORD_BITS] & bit) != 0] = cell;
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
    int lowest = INT_MAX;
    for (int direction = 0; direction < HW_DIRECTION_COUNT; direction++) {
        if (around[direction] == NO_INDEX) {
            way = min_int(way, DRAIN_OFF_MAP);
        } else if (world->cells.tile[around[direction]] != GROUND_LAND &&
                   world->cells.elevation[around[direction]] < lowest) {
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
    if (way == DRAIN_OFF_MAP) {
        return 0;
    }
    const int ahead = opposite_of(way);
    const uint32_t second = tree->receiver[cell];
    const bool runs_on = tree->drain[second] == way;
    const uint32_t third = tree->receiver[(const uint32_t[]){cell, second}[runs_on]];
    if (!(unreached >> ahead & runs_on & (tree->drain[third] == way))) {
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
    const uint8_t *ground = world->cells.tile;
    for (uint32_t cell = queue_pop(q); cell != NO_INDEX; cell = queue_pop(q)) {
        tree->order[tree->count++] = cell;
        uint32_t around[HW_DIRECTION_COUNT];
        flat_neighbours(&g, cell, around);

        /* Listing them first spares a branch that cannot be predicted. */
        unsigned unreached = 0;
        for (int direction = 0; direction < HW_DIRECTION_COUNT; direction++) {
            const uint32_t near = around[direction] != NO_INDEX ? around[direction] : cell;
            unreached |= (unsigned)((tree->drain[near] == DRAIN_NOWHERE) & (ground[near] == GROUND_LAND))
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

typedef struct draining {
    runtime *rt;
    const hw_world *world;
    const drain_tree *tree;
    uint32_t *links;
    drained_work then;
    component_set land;
    struct first_of_task {
        uint32_t landmass, cell;
    } * tasks;
    queue *queues[HW_MAX_THREADS];
} draining;

static void start_landmass(const hw_world *world, const component *land, drain_tree *tree, queue *q)
{
    const grid *g = &world->grid;
    for (const cell_run *run = land->runs; run < land->runs + land->run_count; run++) {
        memset(tree->drain + run->first, DRAIN_NOWHERE, (size_t)(run->end - run->first));
        hw_offset at = flat_offset(g, (uint32_t)run->first);
        for (cell_id cell = run->first; cell < run->end; cell++, at.col++) {
            if (!is_inland(g, world->cells.tile + cell, at.row, at.col)) {
                start_at(world, tree, q, at.row, at.col);
            }
        }
    }
}

static hw_status drain_landmasses(void *context, task work)
{
    draining *job = context;
    queue **q = &job->queues[work.worker];
    if (*q == NULL && (*q = array_new(1, sizeof **q)) == NULL) {
        return FAIL_MEMORY(work.error, "drainage");
    }
    (*q)->next = job->links;
    drain_tree own = *job->tree;
    own.order += job->tasks[work.index].cell;
    for (uint32_t index = job->tasks[work.index].landmass; index < job->tasks[work.index + 1].landmass;
         index++) {
        for (int round = 0; round < max_int(job->then.rounds, 1); round++) {
            own.count = 0;
            start_landmass(job->world, &job->land.list[index], &own, *q);
            TRY(rise(job->rt, job->world, &own, *q, work.error));
            if (job->then.run != NULL) {
                job->then.run(job->then.context, &own, round);
            }
        }
        own.order += own.count;
    }
    return HW_OK;
}

/* Landmasses share no water, so each is a task, or a part of one. */
static hw_status drain_each(draining *job, uint32_t *count, hw_error *error)
{
    job->tasks = array_new(job->land.count + 1, sizeof *job->tasks);
    if (job->tasks == NULL) {
        return FAIL_MEMORY(error, "drainage");
    }
    size_t tasks = 0;
    *count = 0;
    for (uint32_t index = 0; index < job->land.count; index++) {
        *count += job->land.list[index].area;
        if (*count - job->tasks[tasks].cell >= LEAST_TASK_CELLS || index + 1 == job->land.count) {
            job->tasks[++tasks] = (struct first_of_task){index + 1, *count};
        }
    }
    return runtime_parallel(job->rt, tasks, drain_landmasses, job, error);
}

hw_status drain_land(runtime *rt, const hw_world *world, drain_tree *tree, uint32_t *links, drained_work then,
                     hw_error *error)
{
    memset(tree->drain, DRAIN_NOWHERE, grid_array_length(&world->grid));
    draining job = {.rt = rt, .world = world, .tree = tree, .links = links, .then = then};
    hw_status status =
        components_find(rt, &world->grid, world->cells.tile, GROUND_LAND, GROUND_LAND, &job.land, error);
    status = status == HW_OK ? drain_each(&job, &tree->count, error) : status;
    for (size_t worker = 0; worker < COUNT_OF(job.queues); worker++) {
        free(job.queues[worker]);
    }
    free(job.tasks);
    components_free(&job.land);
    return status;
}

void fill_hollows(hw_world *world, const drain_tree *tree, uint8_t *depth)
{
    const uint64_t salt = hash_salt(world->config.seed, HASH_EROSION) - 1;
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
        /* Another landmass may drain into the same cell of the sea. */
        if (tree->receiver[cell] != NO_INDEX && tree->drain[tree->receiver[cell]] != DRAIN_NOWHERE) {
            area[tree->receiver[cell]] += area[cell];
        }
    }
}

/* Where water goes. Landmasses share none, so each is a task.
 *
 * A flood climbs from the shore, always from the lowest cell that it has reached, and each cell drains to the
 * one that reached it. Past a hollow's rim the flood goes by the floor's own heights, not the raised ones, so
 * a river crosses the filled flat along its old valleys and not in a straight line. */
#include <string.h>

#include "base/error.h"
#include "world/bucket_queue.h"
#include "world/stages.h"

enum {
    CELLS_BETWEEN_CHECKS = 1 << 18
};

typedef struct flood {
    runtime *rt;
    grid g;
    const region_set *landmasses;
    const uint8_t *ground;
    uint16_t *elevation, *depth;
    uint8_t *drain;
    bucket_queue **queues; /* One for each worker. */
} flood;

/* Water counts as known, so the flood need not look at the ground. */
static void clear_rows(void *context, int first_row, int end_row, int worker)
{
    (void)worker;
    const flood f = *(const flood *)context;
    const size_t first = grid_index(&f.g, first_row, 0);
    const size_t end = grid_index(&f.g, end_row, 0);
    for (size_t cell = first; cell < end; cell++) {
        f.drain[cell] = f.ground[cell] == GROUND_LAND ? 0 : DRAIN_KNOWN | DRAIN_NOWHERE;
    }
    memset(f.depth + first, 0, (end - first) * sizeof *f.depth);
}

/* The way to the deepest sea beside a cell, else off the map if it is on the border, else -1. */
static int outlet_of(const flood *f, int row, int col)
{
    uint32_t around[HW_DIRECTION_COUNT];
    grid_neighbours_at(&f->g, row, col, around);
    int way = -1;
    int lowest = INT32_MAX;
    for (int direction = 0; direction < HW_DIRECTION_COUNT; direction++) {
        const uint32_t near = around[direction];
        if (near == NO_CELL) {
            way = way < 0 ? DRAIN_OFF_MAP : way;
        } else if (f->ground[near] == GROUND_SEA && f->elevation[near] < lowest) {
            lowest = f->elevation[near];
            way = direction;
        }
    }
    return way;
}

/* The first cell from `cell` on that might be an outlet, passing over those with only land near them. */
static uint32_t skip_inland(const flood *f, cell_run run, uint32_t cell)
{
    const uint32_t cols = (uint32_t)f->g.cols;
    if (cell == run.first || cell <= cols || run.end + cols >= grid_cell_count(&f->g)) {
        return cell;
    }

    enum {
        STRIDE = sizeof(uint64_t) - 2
    };
    const uint64_t all_land = UINT64_MAX / UINT8_MAX * GROUND_LAND;
    for (; cell + STRIDE < run.end; cell += STRIDE) {
        uint64_t north = 0;
        uint64_t south = 0;
        memcpy(&north, f->ground + cell - cols - 1, sizeof north);
        memcpy(&south, f->ground + cell + cols - 1, sizeof south);
        if (north != all_land || south != all_land) {
            break;
        }
    }
    return cell;
}

static bool start_at_shore(const flood *f, const region *landmass, bucket_queue *queue)
{
    for (const cell_run *run = landmass->runs; run < landmass->runs + landmass->run_count; run++) {
        const hw_offset start = grid_offset(&f->g, run->first);
        for (uint32_t cell = run->first; cell < run->end; cell = skip_inland(f, *run, cell + 1)) {
            const int way = outlet_of(f, start.row, start.col + (int)(cell - run->first));
            if (way >= 0) {
                f->drain[cell] = (uint8_t)(DRAIN_KNOWN | way);
                if (!queue_push(queue, f->elevation[cell], cell)) {
                    return false;
                }
            }
        }
    }
    return true;
}

static inline bool spread_from(const flood *f, uint32_t cell, bucket_queue *queue)
{
    uint32_t around[HW_DIRECTION_COUNT];
    grid_neighbours(&f->g, cell, around);
    unsigned unknown = 0;
    for (int direction = 0; direction < HW_DIRECTION_COUNT; direction++) {
        unknown |= (unsigned)(f->drain[around[direction] != NO_CELL ? around[direction] : cell] == 0)
                   << direction;
    }

    const uint16_t level = f->elevation[cell];
    int inflows = 0;
    for (; unknown != 0; unknown &= unknown - 1, inflows++) {
        const int direction = __builtin_ctz(unknown);
        const uint32_t near = around[direction];
        const uint16_t floor = f->elevation[near];
        f->drain[near] = (uint8_t)(DRAIN_KNOWN | opposite_of(direction));
        if (floor < level) {
            f->depth[near] = (uint16_t)(level - floor);
            f->elevation[near] = level;
        }
        if (!queue_push(queue, floor, near)) {
            return false;
        }
    }
    f->drain[cell] |= (uint8_t)(inflows << DRAIN_INFLOW_SHIFT);
    return true;
}

static hw_status flood_landmass(void *context, task work)
{
    const flood f = *(const flood *)context;
    if (f.queues[work.worker] == NULL) {
        f.queues[work.worker] = queue_new();
    }
    bucket_queue *queue = f.queues[work.worker];

    bool has_memory = queue != NULL && start_at_shore(&f, &f.landmasses->list[work.index], queue);
    for (uint32_t count = 1; has_memory && !queue_is_empty(queue); count++) {
        has_memory = spread_from(&f, queue_pop(queue, queue_lowest_key(queue)), queue);
        if (count % CELLS_BETWEEN_CHECKS == 0) {
            TRY(runtime_check_cancel(f.rt, work.error));
        }
    }
    return has_memory ? HW_OK : FAIL_MEMORY(work.error, "drainage");
}

hw_status drainage_route(runtime *rt, hw_world *world, const region_set *landmasses, uint8_t *drain,
                         uint16_t *depth, hw_error *error)
{
    bucket_queue *queues[HW_MAX_THREADS] = {NULL};
    flood f = {.rt = rt,
               .g = world->grid,
               .landmasses = landmasses,
               .ground = world->tile,
               .elevation = world->elevation,
               .depth = depth,
               .drain = drain,
               .queues = queues};
    TRY(runtime_bands(rt, f.g.rows, f.g.cols, clear_rows, &f, error));

    const hw_status status = runtime_parallel(rt, landmasses->count, flood_landmass, &f, error);
    for (int worker = 0; worker < runtime_threads(rt); worker++) {
        queue_free(queues[worker]);
    }
    return status;
}

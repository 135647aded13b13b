/* Where water goes. Landmasses share none, so each is a task.
 *
 * A flood climbs from the shore, always from the lowest cell that it has reached, and each cell drains to the
 * one that reached it. Past a hollow's rim it goes by the floor's own heights, so a river crosses a hollow
 * along its valleys and not in a straight line.
 *
 * There are two floods. The first cuts a gorge through the rim of each deep hollow, which would otherwise
 * fill to a plateau as high as the ranges around it. The second fills the shallow hollows that are left. */
#include <string.h>

#include "base/error.h"
#include "base/numbers.h"
#include "world/bucket_queue.h"
#include "world/stages.h"

enum {
    CELLS_BETWEEN_CHECKS = 1 << 18,
    DEEPEST_HOLLOW = 2200
};

typedef struct flood {
    runtime *rt;
    grid g;
    const region_set *landmasses;
    const uint8_t *ground;
    uint16_t *elevation;
    union {
        uint16_t *rim;   /* While cutting: at least the highest ground on the way down, or 0 on the shore. */
        uint16_t *depth; /* While filling. */
    };
    bool cutting;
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

/* Lowers the way down from the bottom of a hollow until the hollow is shallow. */
static void cut_gorge(const flood *f, uint32_t bottom)
{
    const uint16_t level = (uint16_t)(f->elevation[bottom] + DEEPEST_HOLLOW);
    for (uint32_t cell = bottom;; cell = grid_step(&f->g, cell, f->drain[cell] & DRAIN_WAY_MASK)) {
        f->elevation[cell] = (uint16_t)min_int(f->elevation[cell], level);
        if (f->rim[cell] <= level) {
            return;
        }
        f->rim[cell] = level;
    }
}

static inline __attribute__((always_inline)) bool spread_from(const flood *f, bool cutting, uint32_t cell,
                                                              bucket_queue *queue)
{
    uint32_t around[HW_DIRECTION_COUNT];
    grid_neighbours(&f->g, cell, around);
    unsigned unknown = 0;
    for (int direction = 0; direction < HW_DIRECTION_COUNT; direction++) {
        unknown |= (unsigned)(f->drain[around[direction] != NO_CELL ? around[direction] : cell] == 0)
                   << direction;
    }

    const int height = f->elevation[cell];
    const int level = cutting ? max_int(height, f->rim[cell]) : height;
    int lowest = height;
    int inflows = 0;
    for (; unknown != 0; unknown &= unknown - 1, inflows++) {
        const int direction = __builtin_ctz(unknown);
        const uint32_t near = around[direction];
        const uint16_t floor = f->elevation[near];
        f->drain[near] = (uint8_t)(DRAIN_KNOWN | opposite_of(direction));
        lowest = min_int(lowest, floor);
        if (cutting) {
            f->rim[near] = (uint16_t)max_int(level, floor);
        } else if (floor < level) {
            f->depth[near] = (uint16_t)(level - floor);
            f->elevation[near] = (uint16_t)level;
        }
        if (!queue_push(queue, floor, near)) {
            return false;
        }
    }

    f->drain[cell] |= (uint8_t)(inflows << DRAIN_INFLOW_SHIFT);
    if (cutting && lowest == height && level > height + DEEPEST_HOLLOW) {
        cut_gorge(f, cell);
    }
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
        const uint32_t cell = queue_pop(queue, queue_lowest_key(queue));
        has_memory = f.cutting ? spread_from(&f, true, cell, queue) : spread_from(&f, false, cell, queue);
        if (count % CELLS_BETWEEN_CHECKS == 0) {
            TRY(runtime_check_cancel(f.rt, work.error));
        }
    }
    return has_memory ? HW_OK : FAIL_MEMORY(work.error, "drainage");
}

static hw_status flood_all(flood *f, bool cutting, hw_error *error)
{
    f->cutting = cutting;
    TRY(runtime_bands(f->rt, f->g.rows, f->g.cols, clear_rows, f, error));
    return runtime_parallel(f->rt, f->landmasses->count, flood_landmass, f, error);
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
    hw_status status = flood_all(&f, true, error);
    if (status == HW_OK) {
        status = flood_all(&f, false, error);
    }
    for (int worker = 0; worker < runtime_threads(rt); worker++) {
        queue_free(queues[worker]);
    }
    return status;
}

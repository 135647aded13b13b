/* A source makes any window of a world's cells on demand: the same cells, whatever the window. */
#pragma once

#include "world/cells.h"

/* A source does least needless work for blocks of this side that start at multiples of it. */
#define SOURCE_BLOCK_SIDE 256

/* The widest rows of which a block's height is kept at once. Work on wider ones takes fewer, or a part. */
#define WIDEST_BAND_COLS 65536

/* What every source makes. */
#define SOURCE_PLANES                                                                                        \
    (PLANE_BIT(tile) | PLANE_BIT(elevation) | PLANE_BIT(lift) | PLANE_BIT(number) | PLANE_BIT(temperature) | \
     PLANE_BIT(humidity) | PLANE_BIT(river) | PLANE_BIT(course))

typedef struct cell_source cell_source;

/* A window that a GPU has started to make. One of its calls must end it, and frees it. */
typedef struct cell_order cell_order;
struct cell_order {
    /* Finishes the window. `rt` may be NULL. */
    hw_status (*collect)(cell_order *self, runtime *rt, hw_error *error);
    void (*drop)(cell_order *self);
};

struct cell_source {
    /* Sets every cell of a window that lies within one block and has SOURCE_PLANES but for any
     * `optional_planes`, on the calling thread. Any number of threads may call it at once. With an `engine`
     * its passes may go to that engine's GPU; it may be NULL. */
    hw_status (*fill)(cell_source *self, hw_engine *engine, const cell_window *window, hw_error *error);

    /* While the first says so, the second does as `fill` for a window of any size, with the engine's GPU, and
     * returns at once. Both may be NULL. A source that has them also fills any window. */
    bool (*takes_orders)(const cell_source *self, const hw_engine *engine);
    hw_status (*order)(cell_source *self, hw_engine *engine, const cell_window *window, cell_order **out,
                       hw_error *error);

    /* The plan as a small world of its own, with a course plane and no dice; the caller frees `*out`. Its
     * cell (r, c) stands for the cell (r * step, c * step + (r odd) * step / 2), which may lie just off the
     * map. That cell is water if the node is, and otherwise land or a pond. The cells that grow from a node
     * are within `step` of it, and touch those of its neighbours. `rt` may be NULL. May itself be NULL. */
    hw_status (*outline)(const cell_source *self, runtime *rt, hw_world **out, int *step, hw_error *error);

    /* As `fill` for any window of a level up to `far_levels`, whose cells stand for others as the outline's
     * do. The window has only tiles, elevations and rivers. May be NULL. */
    hw_status (*fill_far)(const cell_source *self, int level, const cell_window *window, hw_error *error);
    int far_levels;

    /* A region outside which `fill` makes no cell explored. May be NULL. */
    hw_status (*bound_fog)(const cell_source *self, runtime *rt, hw_region *out, hw_error *error);

    void (*destroy)(cell_source *self);

    plane_set further_planes; /* Those that `fill` sets too, where the window has them. */
    plane_set optional_planes;

    /* Where the 7 is, if `has_robber`, and the cells of its desert. */
    bool has_robber;
    hw_offset robber;
    uint64_t robber_desert_cells;
};

/* A world whose cells `source` makes as they are needed. It owns the source, even after a failure. */
hw_status world_create_from(const hw_config *config, cell_source *source, hw_world **out, hw_error *error);

/* NULL for a world that was given all its cells. */
cell_source *world_source(const hw_world *world);

/* The blocks that a region of the map touches, and the part of the region in each. */
size_t source_block_count(hw_region region);
hw_region source_block_part(hw_region region, size_t index);

/* The rows to take at once of that many columns: a block's, or a power of two fewer. */
int source_band_rows(int cols);

/* A value that an edit has put in place of the source's. */
typedef struct changed_value {
    cell_id cell;
    uint32_t plane, value;
} changed_value;

/* Lists them block by block; a world with no source has none. The caller frees `*values`. */
hw_status world_list_changes(const hw_world *world, changed_value **values, size_t *count, hw_error *error);

/* What an edit has put at a cell in place of `made`, or else that. It makes no cell. */
uint32_t world_changed_value(const hw_world *world, plane_id id, cell_id cell, uint32_t made);

/* Brings back a listed value, before any cell is read. */
hw_status world_restore_change(hw_world *world, changed_value change, hw_error *error);

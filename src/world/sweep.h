/* One pass over a world from north to south, which any number of readers share. A large world comes a band at
 * a time, in memory that is used again, so its size does not matter. */
#pragma once

#include "world/cells.h"

/* Work that makes every cell of a larger region would take hours or days, so it is refused. */
#define MOST_SWEPT_CELLS (INT64_C(1) << 36)

typedef struct band_reader {
    /* `band` may be read only during the call. Each call has the rows after the last, at the region's full
     * width. It is called on the sweeping thread, so it may use the pool. */
    hw_status (*take)(void *context, const cell_window *band, hw_error *error);
    void *context;
    plane_set ignored; /* Planes that it does not read, which the band may then lack. */
} band_reader;

/* The cells that a sweep of `region` has to make. Where that is none, readers gain nothing by sharing one. */
int64_t world_sweep_cost(const hw_world *world, hw_region region);

/* `region` lies inside the map. */
hw_status world_sweep(const hw_world *world, cell_makers makers, hw_region region, const band_reader *readers,
                      size_t reader_count, hw_error *error);

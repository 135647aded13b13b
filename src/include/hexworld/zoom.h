/* The same land at another scale, as a world of its own.
 *
 * A zoom is 2, 4 and so on up to 64, for that many times the rows and columns; 0.5, 0.25 and so on down to
 * 1.0 / 1024, for that share of them, rounded up; or 1. Zoomed in by N, cell (r, c) becomes cell
 * (r * N, c * N + (r odd) * N / 2). Zoomed out, it is the reverse. */
#ifndef HEXWORLD_ZOOM_H
#define HEXWORLD_ZOOM_H

#include <hexworld/blocks.h>

#define HW_MOST_ZOOM 64
#define HW_LEAST_ZOOM (1.0 / 1024)

/* Zooms `region`, which counts in the cells of `world`, with its places, roads and realms but not its fields.
 * Any region but all zeros gives a crop, whose origin counts in the new cells. Two crops at one zoom agree
 * where they overlap. The caller frees `*out` with hw_world_free.
 *
 * A result of up to HW_MOST_HELD_CELLS is an ordinary world that stands alone. A larger one is as from
 * hw_world_zoom_sparse, which hw_world_is_sparse tells. */
HW_API hw_status hw_world_zoom(hw_engine *engine, const hw_world *world, double zoom, hw_region region,
                               hw_world **out, hw_error *error);

/* The same cells, made on demand at any size. The result borrows `world`, which must outlive it and not
 * change meanwhile. It has no plan, so it cannot be saved as HW_FORMAT_SPARSE. */
HW_API hw_status hw_world_zoom_sparse(hw_engine *engine, const hw_world *world, double zoom, hw_region region,
                                      hw_world **out, hw_error *error);

/* The new cells that those calls give for `region` of a world of `rows` and `cols`. It fails as they would
 * for a zoom that is none, a region outside the world, or a result past HW_MAX_SIDE. */
HW_API hw_status hw_zoom_region(double zoom, int32_t rows, int32_t cols, hw_region region, hw_region *out,
                                hw_error *error);

/* The product of the zooms that led to this world; 1 for one that was never zoomed. */
HW_API double hw_world_zoom_factor(const hw_world *world);

#endif

/* Chooses how far to zoom out for a picture, and places the result over the world. */
#include "draw/afar.h"

#include <hexworld/blocks.h>

#include "generate/refine/refiner.h"
#include "generate/zoom/view.h"
#include "generate/zoom/zoom.h"
#include "world/source.h"

enum {
    /* A world of no more cells is quick to draw, and averaging them looks better than zooming further. */
    FEW_CELLS = 1 << 20
};

/* Any other is zoomed out by reading all its cells, which pays only once, for all the smallest pictures. */
static bool has_levels(const hw_world *given)
{
    const cell_source *source = world_source(given);
    return refiner_of(source) != NULL || view_of(given) != NULL ||
           (source->outline != NULL && !world_is_searchable(given));
}

int afar_halvings(const hw_world *given, int wanted)
{
    if (world_source(given) == NULL || given->is_partial || wanted <= 0) {
        return 0;
    }
    int most = 0;
    while (grid_cell_count(&given->grid) >> 2 * most > FEW_CELLS) {
        most++;
    }
    return wanted >= most ? most : has_levels(given) ? wanted : 0;
}

hw_status afar_create(hw_engine *engine, const hw_world *given, int halvings, bool has_ways, afar *out,
                      hw_error *error)
{
    *out = (afar){0};
    const hw_status status =
        halvings > 0 ? zoom_world(engine, given, -halvings, has_ways, &out->world, error) : HW_OK;
    if (out->world == NULL) {
        return status != HW_ERROR_LIMIT ? status : HW_OK;
    }

    out->halvings = halvings;
    hw_world_set_cache_size(
        out->world, min_size(hw_world_cache(out->world).most_bytes, hw_world_cache(given).most_bytes));
    if (view_of(given) != NULL) {
        const hw_offset own = offset_zoomed(world_whole_offset(out->world, (hw_offset){0, 0}), halvings);
        const hw_offset corner = world_whole_offset(given, (hw_offset){0, 0});
        out->first = (hw_offset){own.row - corner.row, own.col - corner.col};
    }
    return HW_OK;
}

static span span_under(int first, int count, int halvings, span limits)
{
    const int start = clamp_int(floor_div(first, 1 << halvings), limits.first, limits.end - 1);
    return (span){start, clamp_int(ceil_div(first + count, 1 << halvings), start + 1, limits.end)};
}

hw_region afar_region(const afar *far, hw_region given)
{
    const hw_region own = world_own_region(far->world);
    const span rows = span_under(given.row - far->first.row, given.rows, far->halvings,
                                 (span){own.row, own.row + own.rows});
    const span cols = span_under(given.col - far->first.col, given.cols, far->halvings, (span){0, own.cols});
    return (hw_region){rows.first, cols.first, rows.end - rows.first, cols.end - cols.first};
}

/* Lists places, and finds them by their cells. */
#include "export/gazetteer.h"

#include <stdlib.h>

#include "base/error.h"
#include "base/memory.h"
#include "base/numbers.h"
#include "places/lattice.h"
#include "places/lesser/listing.h"

static int64_t order_of(hw_offset at, hw_place_type type)
{
    return ((int64_t)at.col * (HW_MAX_SIDE + 1) + at.row) * HW_PLACE_TYPE_COUNT + type;
}

static int compare_entries(const void *first, const void *second)
{
    const gazetteer_entry *one = first;
    const gazetteer_entry *other = second;
    const int64_t ahead =
        order_of(one->place.cell, one->place.type) - order_of(other->place.cell, other->place.type);
    return ahead < 0 || (ahead == 0 && one->index < other->index) ? -1 : 1;
}

hw_status gazetteer_create(const export_job *job, bool hides, gazetteer *out, hw_error *error)
{
    const hw_region region = job->region;
    const int margin = GAZETTEER_REACH + 1;
    *out = (gazetteer){.world = job->world,
                       .known = {region.row - margin, region.col - margin, region.rows + 2 * margin,
                                 region.cols + 2 * margin}};
    TRY(listing_create(job->rt, job->world, (lesser_query){out->known, 0, LESSER_PLACES}, &out->listing,
                       error));
    out->known = out->listing != NULL ? out->known : region;

    const shown_world listed = {.world = out->listing != NULL ? out->listing : shown_listing(&job->shown),
                                .hidden = hides ? job->shown.hidden : 0};
    for (hw_place_type type = 0; type < HW_PLACE_REALM; type++) {
        for (gazetteer_entry entry = {0}; shown_place(&listed, type, entry.index, &entry.place);
             entry.index++) {
            if (!array_reserve(&out->entries, &out->capacity, out->count + 1, sizeof entry)) {
                return FAIL_MEMORY(error, "the key");
            }
            out->entries[out->count++] = entry;
        }
    }
    if (out->count > 0) {
        qsort(out->entries, out->count, sizeof *out->entries, compare_entries);
    }
    return HW_OK;
}

void gazetteer_free(gazetteer *all)
{
    listing_free(all->listing);
    free(all->entries);
}

static const hw_place *find(const gazetteer *all, hw_place_type type, hw_offset at)
{
    const int64_t wanted = order_of(at, type);
    for (size_t first = 0, end = all->count; first < end;) {
        const size_t middle = first + (end - first) / 2;
        const hw_place *place = &all->entries[middle].place;
        const int64_t order = order_of(place->cell, place->type);
        if (order == wanted) {
            return place;
        }
        first = order < wanted ? middle + 1 : first;
        end = order < wanted ? end : middle;
    }
    return NULL;
}

bool gazetteer_building(const gazetteer *all, hw_offset at, hw_place *out)
{
    const bool may_be_unlisted = !region_has(all->known, at) && world_has_lesser(all->world);
    for (hw_place_type type = HW_PLACE_TOWN; type <= HW_PLACE_SITE; type++) {
        const hw_place *place = find(all, type, at);
        size_t index = 0;
        if (place != NULL) {
            *out = *place;
            return true;
        }
        if (may_be_unlisted &&
            hw_world_places_in(all->world, type, (hw_region){at.row, at.col, 1, 1}, &index, 1) > 0) {
            return hw_world_place(all->world, type, index, out);
        }
    }
    return false;
}

bool cell_away_from(const grid *g, hw_offset at, int rows, int cols, hw_offset *out)
{
    *out = (hw_offset){at.row + rows, g->wrap ? floor_mod(at.col + cols, g->cols) : at.col + cols};
    return grid_contains(g, out->row, out->col);
}

const hw_place *gazetteer_nearest(const gazetteer *all, hw_place_type type, hw_offset at, int rings)
{
    const grid *g = &all->world->grid;
    const hw_place *nearest = NULL;
    int least = rings + 1;
    for (int rows = -rings; rows <= rings; rows++) {
        for (int cols = -rings; cols <= rings; cols++) {
            hw_offset near;
            const bool is_nearer =
                cell_away_from(g, at, rows, cols, &near) && grid_steps(g, at, near) < least;
            const hw_place *place = is_nearer ? find(all, type, near) : NULL;
            if (place != NULL) {
                nearest = place;
                least = grid_steps(g, at, near);
            }
        }
    }
    return nearest;
}

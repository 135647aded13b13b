/* Keeps a patch for each of the districts that were last drawn, and copies from them. */
#include "draw/sprites/lesser_marks.h"

#include <stdlib.h>

#include "base/error.h"
#include "base/memory.h"
#include "draw/sprites/place_sprites.h"
#include "os/thread.h"
#include "places/lesser/district.h"
#include "places/places.h"

/* A district's place among these is its own on the map, wrapped. Pictures are written row by row. */
enum {
    KEPT_ROWS = 4,
    KEPT_COLS = 256
};

typedef struct patch_spot {
    uint8_t row, col; /* In the district. */
    uint8_t layer;    /* From PLACES_RESOURCES. */
    uint16_t sprite;
} patch_spot;

typedef struct patch {
    os_lock lock;
    bool is_made;
    hw_offset place;
    patch_spot *spots;
    size_t count, capacity;
    track_list tracks;
} patch;

struct mark_cache {
    patch kept[KEPT_ROWS * KEPT_COLS];
};

typedef struct reading {
    const place_layers *places;
    const shown_world *shown;
    lesser_marks *marks;
} reading;

mark_cache *mark_cache_new(void)
{
    mark_cache *all = array_new(1, sizeof *all);
    for (size_t index = 0; all != NULL && index < COUNT_OF(all->kept); index++) {
        all->kept[index] = (patch){.lock = OS_LOCK_INIT};
    }
    return all;
}

void mark_cache_free(mark_cache *all)
{
    for (size_t index = 0; all != NULL && index < COUNT_OF(all->kept); index++) {
        free(all->kept[index].spots);
        free(all->kept[index].tracks.cells);
    }
    free(all);
}

static hw_status list_spots(const place_layers *places, const shown_world *near, hw_region own, patch *made,
                            hw_error *error)
{
    static const hw_place_type types[] = {HW_PLACE_RESOURCE, HW_PLACE_SITE, HW_PLACE_TOWN};
    for (const hw_place_type *type = types; type < types + COUNT_OF(types); type++) {
        hw_place place;
        for (size_t index = hw_world_place_count(near->world, *type); shown_place(near, *type, index, &place);
             index++) {
            if (!region_has(own, place.cell)) {
                continue;
            }
            if (!array_reserve(&made->spots, &made->capacity, made->count + 1, sizeof *made->spots)) {
                return FAIL_MEMORY(error, "the sprites of places");
            }
            made->spots[made->count++] = (patch_spot){.row = (uint8_t)(place.cell.row - own.row),
                                                      .col = (uint8_t)(place.cell.col - own.col),
                                                      .layer = *type != HW_PLACE_RESOURCE,
                                                      .sprite = place_sprite_of(places, near->world, &place)};
        }
    }
    return HW_OK;
}

static hw_region own_cells(const hw_world *world, hw_offset place)
{
    return region_overlap(district_region((district_key){0, place}), grid_region(&world->grid));
}

static hw_status make_patch(const reading *r, hw_offset place, patch *made, hw_error *error)
{
    const lesser_query wanted = {own_cells(r->shown->world, place), 0,
                                 LESSER_KINDS & ~(1U << FEATURE_landmark)};
    shown_world near;
    made->count = 0;
    hw_status status = shown_create(NULL, r->shown->world, r->shown->hidden, wanted, &near, error);
    status = status == HW_OK ? list_spots(r->places, &near, wanted.region, made, error) : status;

    const track_list earlier = made->tracks;
    made->tracks = near.tracks;
    near.tracks = earlier;
    shown_free(&near);
    made->place = place;
    made->is_made = status == HW_OK;
    return status;
}

static void copy_patch(const reading *r, const patch *from)
{
    const grid *g = &r->shown->world->grid;
    const hw_region own = own_cells(r->shown->world, from->place);
    const lesser_marks *to = r->marks;
    size_t cell = 0;
    for (size_t index = 0; to->sprites != NULL && index < from->count; index++) {
        const patch_spot spot = from->spots[index];
        if (lesser_marks_find(to, (hw_offset){own.row + spot.row, own.col + spot.col}, &cell)) {
            to->sprites[cell][spot.layer] = (uint16_t)max_int(to->sprites[cell][spot.layer], spot.sprite);
        }
    }
    for (size_t index = 0; to->tracks != NULL && index < from->tracks.count; index++) {
        const hw_offset at = grid_offset(g, from->tracks.cells[index].cell);
        if (region_has(own, at) && lesser_marks_find(to, at, &cell)) {
            to->tracks[cell] = from->tracks.cells[index].bits;
        }
    }
}

/* Unless it `waits`, it passes over a patch that another thread has. */
static hw_status read_patch(mark_cache *all, const reading *r, hw_offset place, bool waits, bool *is_read,
                            hw_error *error)
{
    patch *kept = &all->kept[place.row % KEPT_ROWS * KEPT_COLS + place.col % KEPT_COLS];
    if (waits) {
        os_lock_take(&kept->lock);
    } else if (!os_lock_try(&kept->lock)) {
        return HW_OK;
    }
    const hw_status status =
        kept->is_made && same_cell(kept->place, place) ? HW_OK : make_patch(r, place, kept, error);
    if (status == HW_OK) {
        copy_patch(r, kept);
    }
    os_lock_give(&kept->lock);
    *is_read = true;
    return status;
}

/* Threads that draw neighbouring strips need the same patches, so each first makes those that are free. */
static hw_status read_all(mark_cache *all, const reading *r, hw_error *error)
{
    const hw_region region = r->marks->region;
    const int cols = r->marks->lap;
    const int lap = ceil_div(cols, DISTRICT_SIDE);
    const int last_col = region.col + region.cols - 1;
    const hw_offset first = district_key_at(0, (hw_offset){region.row, region.col}).place;
    const hw_offset last =
        district_key_at(0, (hw_offset){region.row + region.rows - 1, last_col % cols}).place;
    const int across = min_int(last.col + (last_col >= cols ? lap : 0) - first.col + 1, lap);
    const int count = (last.row - first.row + 1) * across;

    bool *is_read = array_new((size_t)count, sizeof *is_read);
    hw_status status = is_read != NULL ? HW_OK : FAIL_MEMORY(error, "the sprites of places");
    for (int turn = 0; status == HW_OK && turn < 2 * count; turn++) {
        const int index = turn % count;
        const hw_offset place = {first.row + index / across, (first.col + index % across) % lap};
        status = is_read[index] ? HW_OK : read_patch(all, r, place, turn >= count, &is_read[index], error);
    }
    free(is_read);
    return status;
}

hw_status lesser_marks_read(mark_cache *all, const place_layers *places, const shown_world *shown,
                            hw_region region, bool with_sprites, lesser_marks *out, hw_error *error)
{
    const int cols = shown->world->grid.cols;
    const bool with_tracks = shown_tracked_types(shown) != 0;
    *out = (lesser_marks){
        .region = {region.row, floor_mod(region.col, cols), region.rows, min_int(region.cols, cols)},
        .lap = cols};
    const size_t count = (size_t)out->region.rows * (size_t)out->region.cols;
    if (all == NULL || count == 0 || !(with_sprites || with_tracks)) {
        return HW_OK;
    }
    out->sprites = with_sprites ? array_new(count, sizeof *out->sprites) : NULL;
    out->tracks = with_tracks ? array_new(count, sizeof *out->tracks) : NULL;
    if ((with_sprites && out->sprites == NULL) || (with_tracks && out->tracks == NULL)) {
        return FAIL_MEMORY(error, "the sprites of places");
    }
    return read_all(all, &(reading){places, shown, out}, error);
}

void lesser_marks_free(lesser_marks *marks)
{
    free(marks->sprites);
    free(marks->tracks);
}

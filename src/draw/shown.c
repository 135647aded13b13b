/* Leaves out of a world what is hidden, and what would give that away. */
#include "draw/shown.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "base/powers.h"
#include "places/lesser/district.h"
#include "places/lesser/listing.h"
#include "places/places.h"
#include "places/trace.h"
#include "places/tracks.h"

enum {
    LESSER_NAME_SPACING = 15 /* In cells, on land, at the usual density. Each halving doubles it. */
};

static bool hides(uint32_t hidden, hw_place_type type)
{
    static const uint32_t hidden_by[HW_PLACE_TYPE_COUNT] = {
        [HW_PLACE_TOWN] = HW_HIDE_TOWNS,         [HW_PLACE_SITE] = HW_HIDE_SITES,
        [HW_PLACE_LANDMARK] = HW_HIDE_LANDMARKS, [HW_PLACE_RESOURCE] = HW_HIDE_RESOURCES,
        [HW_PLACE_START] = HW_HIDE_STARTS,       [HW_PLACE_REALM] = HW_HIDE_REALMS};
    return (hidden & hidden_by[type]) != 0;
}

uint32_t shown_tracked_types(const shown_world *shown)
{
    uint32_t types = 0;
    for (hw_place_type type = 0; shown_has_roads(shown) && type < HW_PLACE_TYPE_COUNT; type++) {
        types |= hides(shown->hidden, type) ? 1U << type : 0;
    }
    return types & TRACKED_TYPES;
}

hw_status shown_create(runtime *rt, const hw_world *world, uint32_t hidden, lesser_query wanted,
                       shown_world *out, hw_error *error)
{
    *out = (shown_world){.world = world, .hidden = hidden};
    const uint32_t types = wanted.kinds & LESSER_WAYS ? shown_tracked_types(out) : 0;
    if (types == 0) {
        wanted.kinds &= world_has_lesser(world) ? LESSER_PLACES : 0;
        return wanted.kinds != 0 ? listing_create(rt, world, wanted, &out->listing, error) : HW_OK;
    }
    if (world->is_partial && ways_have_waypoints(world)) {
        return FAIL(error, HW_ERROR_ARGUMENT,
                    "only a region of this world was read; load it whole to hide the tracks to its places");
    }
    if (world_has_lesser(world) && !lesser_can_gather(world, wanted)) {
        return FAIL(
            error, HW_ERROR_LIMIT,
            "the tracks to hidden places can be found in at most 2^26 cells at once; choose a region, "
            "or hide roads too");
    }
    TRY(listing_with_tracks(rt, world, wanted.region, &out->listing, error));
    return tracks_find(shown_listing(out), types, wanted.region, &out->tracks, error);
}

int halvings_for_spacing(const hw_world *world, double cells)
{
    const double density = (double)world->config.place_density / SETTING_ONE;
    return (int)ceil(log_two(fmax(cells * sqrt(density) / LESSER_NAME_SPACING, 1)));
}

/* A level's greater places matter at one more halving than its own. */
lesser_query named_from_afar(hw_region region, int halvings)
{
    return (lesser_query){region, ceil_div(max_int(halvings - 1, 0), LEVEL_GAP) * LEVEL_GAP,
                          LESSER_PLACES & ~(1U << FEATURE_resource)};
}

int shown_halvings(const shown_world *shown, hw_place_type type, size_t index)
{
    const feature_kind kind = feature_of_place(type);
    const feature *place = &shown_listing(shown)->features[kind].list[index];
    const int64_t reach = reach_attribute(kind) >= 0 ? place->attributes[reach_attribute(kind)] : 0;
    return (int)clamp_int64(reach, 0, UINT8_MAX) - reach_of_halvings(0);
}

void shown_free(shown_world *shown)
{
    free(shown->tracks.cells);
    listing_free(shown->listing);
}

bool shown_has_type(const shown_world *shown, hw_place_type type)
{
    return !hides(shown->hidden, type);
}

bool shown_has_names(const shown_world *shown)
{
    return (shown->hidden & HW_HIDE_NAMES) == 0;
}

bool shown_has_roads(const shown_world *shown)
{
    return world_has_plane(shown->world, PLANE_road) && (shown->hidden & HW_HIDE_ROADS) == 0;
}

bool shown_has_realms(const shown_world *shown)
{
    return world_has_plane(shown->world, PLANE_realm) && !hides(shown->hidden, HW_PLACE_REALM);
}

size_t shown_place_count(const shown_world *shown, hw_place_type type)
{
    return hides(shown->hidden, type) ? 0 : hw_world_place_count(shown_listing(shown), type);
}

bool shown_place(const shown_world *shown, hw_place_type type, size_t index, hw_place *out)
{
    if (hides(shown->hidden, type) || !hw_world_place(shown_listing(shown), type, index, out)) {
        return false;
    }
    out->name = shown_has_names(shown) ? out->name : "";
    out->note = shown->hidden == 0 ? out->note : "";
    out->realm = hides(shown->hidden, HW_PLACE_REALM) ? -1 : out->realm;
    return true;
}

static void erase_tracks(const track_list *tracks, cell_id first, size_t count, uint8_t *roads)
{
    size_t low = 0;
    for (size_t high = tracks->count; low < high;) {
        const size_t middle = (low + high) / 2;
        low = tracks->cells[middle].cell < first ? middle + 1 : low;
        high = tracks->cells[middle].cell < first ? high : middle;
    }
    for (; low < tracks->count && tracks->cells[low].cell - first < count; low++) {
        roads[tracks->cells[low].cell - first] &= (uint8_t)~tracks->cells[low].bits;
    }
}

void shown_roads(const shown_world *shown, const cell_window *cells, hw_offset first, size_t count,
                 uint8_t *roads)
{
    if (shown_has_roads(shown)) {
        memcpy(roads, cells->road + window_index(cells, first.row, first.col), count);
        erase_tracks(&shown->tracks, grid_index(&shown->world->grid, first.row, first.col), count, roads);
    } else {
        memset(roads, 0, count);
    }
}

static void filter_row(const plane_reader *reader, cell_id first, size_t count, void *values)
{
    const shown_world *shown = reader->filter_context;
    if (reader->id == PLANE_road && shown_has_roads(shown)) {
        erase_tracks(&shown->tracks, first, count, values);
    } else if (reader->id == PLANE_road) {
        memset(values, 0, count);
    } else if (!shown_has_realms(shown)) {
        memset(values, -1, count * reader->cell_bytes);
    }
}

hw_status shown_open_planes(runtime *rt, const shown_world *shown, const char *names, plane_list *out,
                            hw_error *error)
{
    TRY(plane_list_open(rt, shown->world, names, out, error));
    for (size_t index = 0; shown->hidden != 0 && index < out->count; index++) {
        plane_reader *reader = &out->readers[index];
        if (reader->id == PLANE_road || reader->id == PLANE_realm) {
            reader->filter = filter_row;
            reader->filter_context = shown;
        }
    }
    return HW_OK;
}

bool place_is_in(hw_region region, const hw_place *place)
{
    const bool is_nowhere =
        place->type == HW_PLACE_REALM && place->width == 0 && place->cell.row == 0 && place->cell.col == 0;
    return !is_nowhere && region_has(region, place->cell);
}

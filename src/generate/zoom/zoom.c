/* The calls that zoom a world. Each makes a view of all of it, and then takes the part that is wanted. */
#include "generate/zoom/zoom.h"

#include <inttypes.h>
#include <math.h>

#include <hexworld/zoom.h>

#include "backend/engine.h"
#include "base/error.h"
#include "config/distance.h"
#include "generate/zoom/fog.h"
#include "generate/zoom/legs.h"
#include "generate/zoom/lesser.h"
#include "generate/zoom/places.h"
#include "generate/zoom/realms.h"
#include "generate/zoom/repaint.h"
#include "places/lesser/listing.h"
#include "places/lesser/plan.h"
#include "places/places.h"
#include "world/rules.h"
#include "world/work.h"

_Static_assert(HW_MOST_ZOOM == 1 << MOST_ZOOM_DOUBLINGS, "the public limit is that of the cells");

typedef struct request {
    hw_engine *engine;
    hw_region wanted; /* In the new cells. */
    bool is_crop, is_sparse, is_rough, lacks_ways;
} request;

static hw_status doublings_of(double zoom, int *out, hw_error *error)
{
    int exponent = 0;
    if (!(zoom >= HW_LEAST_ZOOM && zoom <= HW_MOST_ZOOM) || frexp(zoom, &exponent) != 0.5) {
        return FAIL(error, HW_ERROR_ARGUMENT,
                    "a zoom must be a power of two from 1/%d to %d, such as 4 or 1/8, not %g",
                    1 << MOST_ZOOM_HALVINGS, HW_MOST_ZOOM, zoom);
    }
    *out = exponent - 1;
    return HW_OK;
}

static hw_status region_zoomed(const grid *whole, hw_region region, int doublings, hw_region *out,
                               hw_error *error)
{
    const int factor = 1 << abs(doublings);
    if (doublings < 0) {
        *out = (hw_region){region.row / factor, region.col / factor, ceil_div(region.rows, factor),
                           ceil_div(region.cols, factor)};
        return HW_OK;
    }
    if (max_int(region.rows, region.cols) > HW_MAX_SIDE / factor) {
        return FAIL(error, HW_ERROR_LIMIT,
                    "a zoom of %d gives %" PRId64 " rows and %" PRId64
                    " cols, and the limit is %d of each; crop the world, or zoom less",
                    factor, (int64_t)region.rows * factor, (int64_t)region.cols * factor, HW_MAX_SIDE);
    }
    if (max_int(whole->rows, whole->cols) > HW_MAX_COORD / factor) {
        return FAIL(error, HW_ERROR_LIMIT,
                    "at a zoom of %d the world that this is a crop of would pass %d rows or cols; zoom less",
                    factor, HW_MAX_COORD);
    }
    *out = (hw_region){region.row * factor, region.col * factor, region.rows * factor, region.cols * factor};
    return HW_OK;
}

hw_status hw_zoom_region(double zoom, int32_t rows, int32_t cols, hw_region region, hw_region *out,
                         hw_error *error)
{
    const grid whole = {.rows = rows, .cols = cols};
    int doublings = 0;
    *out = (hw_region){0};
    TRY(doublings_of(zoom, &doublings, error));
    TRY(world_resolve_region(&whole, region, &region, error));
    return region_zoomed(&whole, region, doublings, out, error);
}

double hw_world_zoom_factor(const hw_world *world)
{
    return ldexp(1, world->zoom);
}

/* Those of the wanted cells that a view has. */
static hw_region wanted_in(const hw_world *world, hw_region wanted)
{
    const hw_region own = world_own_region(world);
    wanted.row = clamp_int(wanted.row, own.row, own.row + own.rows - 1);
    wanted.col = clamp_int(wanted.col, 0, own.cols - 1);
    return region_overlap(wanted, own);
}

static bool is_all_of(const hw_world *world, hw_region region)
{
    return region.rows == world_own_region(world).rows && region.cols == world->grid.cols;
}

static hw_status furnish(const request *asked, zoom_view *view, bool reads_cells, hw_error *error)
{
    const hw_region wanted = wanted_in(view->world, asked->wanted);
    view->world->recipes = &recipes_zoomed;
    TRY(reads_cells ? HW_OK : realms_take(view, error));
    TRY(fog_take(view, error));
    TRY(view->doublings < 0
            ? places_zoom_out(view, wanted, error)
            : places_zoom_in(view, wanted, !asked->is_sparse || !is_all_of(view->world, wanted), error));
    if (asked->lacks_ways) {
        return HW_OK;
    }
    TRY(lesser_plan(view, error));
    view->is_reread |= world_has_districts(view->world);
    return legs_paint(view, error);
}

/* After a failure the caller frees `*out`. */
static hw_status make_view(const request *asked, const hw_world *given, int doublings, hw_world **out,
                           hw_error *error)
{
    zoom_view like = {.given = given, .doublings = doublings, .cells = given, .is_rough = asked->is_rough};
    bool reads_cells = true;
    if (doublings != 0) {
        TRY(zoom_cells(asked->engine, given, doublings, &like.owned, &reads_cells, error));
        like.cells = *out = like.owned;
        TRY(asked->is_sparse ? HW_OK : zoom_cells_expect(asked->engine, like.owned, asked->wanted, error));
        TRY(reads_cells ? HW_OK : repaint_as_given(asked->engine, given, doublings, like.owned, error));
        *out = NULL;
    }
    zoom_view *view = NULL;
    TRY(view_create(like, (hw_region){0}, &view, error));
    *out = view->world;
    return furnish(asked, view, reads_cells, error);
}

/* Zooming out of a view would make all its cells, so that starts from the view's own given world. */
static hw_status make_shortest_view(request *asked, const hw_world *world, int doublings, hw_world **out,
                                    hw_error *error)
{
    for (const zoom_view *view = view_of(world);
         doublings < 0 && view != NULL && world->edits.count == 0 && !world_keeps_rule(world, PLANE_terrain);
         view = view_of(world)) {
        asked->wanted.row += view->corner.row >> -doublings;
        asked->wanted.col += view->corner.col >> -doublings;
        doublings += view->doublings;
        world = view->given;
    }

    hw_world *step = NULL;
    hw_status status = HW_OK;
    for (; status == HW_OK && doublings < -MOST_ZOOM_HALVINGS; doublings += MOST_ZOOM_HALVINGS) {
        const request all = {asked->engine,
                             {0, 0, HW_MAX_COORD, HW_MAX_COORD},
                             .is_sparse = true,
                             .lacks_ways = asked->lacks_ways};
        hw_world *next = NULL;
        status = make_view(&all, world, -MOST_ZOOM_HALVINGS, &next, error);
        if (status == HW_OK) {
            ((zoom_view *)view_of(next))->step = step;
            world = step = next;
        } else {
            hw_world_free(next);
        }
    }
    status = status == HW_OK ? make_view(asked, world, doublings, out, error) : status;
    if (status != HW_OK) {
        hw_world_free(*out);
        hw_world_free(step);
        *out = NULL;
        return status;
    }
    ((zoom_view *)view_of(*out))->step = step;
    return HW_OK;
}

/* A crop that makes its cells on demand. It owns `whole`, and after a failure the caller frees `*out`. */
static hw_status crop_view(hw_world *whole, hw_region region, hw_world **out, hw_error *error)
{
    zoom_view *view = NULL;
    TRY(view_create((zoom_view){.given = whole, .cells = whole, .owned = whole}, region, &view, error));
    *out = view->world;
    hw_world *listing = NULL;
    TRY(listing_with_tracks(NULL, whole, region, &listing, error));
    const hw_world *listed = listing != NULL ? listing : whole;
    hw_status status = world_crop_features(listed, region, view->corner, *out, error);
    status = status == HW_OK ? crop_repair_places(listed, view->corner, *out, error) : status;
    listing_free(listing);
    return status;
}

static hw_status hold_wanted(const request *asked, const hw_world *whole, hw_world **out, hw_error *error)
{
    TRY(crop_with_places(whole, (cell_makers){asked->engine, asked->engine->rt},
                         wanted_in(whole, asked->wanted), out, error));
    if (!asked->is_crop) {
        (*out)->is_crop = false;
        (*out)->origin = (crop_origin){0};
        (*out)->tracks.count = 0;
    }
    return HW_OK;
}

/* After a failure the caller frees `*out`. */
static hw_status make_wanted(request *asked, const hw_world *world, int doublings, hw_world **out,
                             hw_error *error)
{
    if (doublings == 0 && !asked->is_sparse) {
        return hold_wanted(asked, world, out, error);
    }
    hw_world *whole = NULL;
    TRY(make_shortest_view(asked, world, doublings, &whole, error));
    const hw_region wanted = wanted_in(whole, asked->wanted);
    if (asked->is_sparse && is_all_of(whole, wanted) && whole->is_crop == asked->is_crop) {
        *out = whole;
        return HW_OK;
    }
    if (asked->is_sparse) {
        return crop_view(whole, wanted, out, error);
    }
    const hw_status status = hold_wanted(asked, whole, out, error);
    hw_world_free(whole);
    return status;
}

static hw_status zoom_region(request asked, const hw_world *world, int doublings, hw_region region,
                             hw_world **out, hw_error *error)
{
    asked.is_crop = world->is_crop || (region.row | region.col | region.rows | region.cols);
    TRY(world_resolve_region(&world->grid, region, &region, error));
    region = region_overlap(region, world_own_region(world));
    if (world->is_partial) {
        return FAIL(error, HW_ERROR_ARGUMENT,
                    "only a region of this world was read; load it whole to zoom it");
    }
    if (region.rows == 0) {
        return FAIL(error, HW_ERROR_ARGUMENT, "the region has only this crop's empty first row");
    }
    TRY(region_zoomed(world_whole_grid(world), region, doublings, &asked.wanted, error));
    asked.is_sparse |= (int64_t)asked.wanted.rows * asked.wanted.cols > HW_MOST_HELD_CELLS;

    const hw_status status = make_wanted(&asked, world, doublings, out, error);
    if (status != HW_OK) {
        hw_world_free(*out);
        *out = NULL;
        return status;
    }
    (*out)->is_imported =
        world->is_imported || world_work(world) != 0; /* The edits come along, but no log. */
    (*out)->has_climate |= asked.is_sparse; /* A file that is read by blocks must have those planes. */
    config_copy_captions(&world->config, &(*out)->config);
    (*out)->config.hex_size = distance_zoomed(world->config.hex_size, doublings);
    (*out)->follows_settings = world_is_plain(world);
    const bool is_first = world->unzoomed.rows == 0 && doublings != 0;
    (*out)->unzoomed = is_first ? *world_whole_grid(world) : world->unzoomed;
    (*out)->unzoomed_lake_distance =
        is_first ? (int)world->config.lake_min_coast_dist : world->unzoomed_lake_distance;
    return HW_OK;
}

hw_status zoom_world(hw_engine *engine, const hw_world *world, int doublings, bool has_ways, hw_world **out,
                     hw_error *error)
{
    *out = NULL;
    return zoom_region((request){engine, .is_sparse = true, .is_rough = true, .lacks_ways = !has_ways}, world,
                       doublings, (hw_region){0}, out, error);
}

static hw_status zoom_for_user(hw_engine *engine, const hw_world *world, double zoom, hw_region region,
                               bool is_sparse, hw_world **out, hw_error *error)
{
    int doublings = 0;
    *out = NULL;
    TRY(doublings_of(zoom, &doublings, error));
    runtime_stage(engine->rt, "zoom");
    const request asked = {engine, .is_sparse = is_sparse};
    return engine_finish(engine, zoom_region(asked, world, doublings, region, out, error));
}

hw_status hw_world_zoom(hw_engine *engine, const hw_world *world, double zoom, hw_region region,
                        hw_world **out, hw_error *error)
{
    return zoom_for_user(engine, world, zoom, region, false, out, error);
}

hw_status hw_world_zoom_sparse(hw_engine *engine, const hw_world *world, double zoom, hw_region region,
                               hw_world **out, hw_error *error)
{
    return zoom_for_user(engine, world, zoom, region, true, out, error);
}

/* The source of a view. */
#include "generate/zoom/view.h"

#include "base/error.h"
#include "base/memory.h"
#include "generate/zoom/fog.h"
#include "generate/zoom/realms.h"
#include "hex/hextille.h"
#include "world/crop.h"
#include "world/order.h"

hw_offset cell_zoomed(hw_offset at, int doublings, const hw_world *to)
{
    const grid *g = &to->grid;
    at = offset_zoomed(at, doublings);
    return (hw_offset){clamp_int(at.row, world_own_region(to).row, g->rows - 1),
                       g->wrap && at.col == g->cols ? 0 : min_int(at.col, g->cols - 1)};
}

bool cell_is_near(const grid *g, cell_id cell, hw_region region, int margin)
{
    const hw_region near = region_grown(region, margin);
    const hw_offset at = grid_offset(g, cell);
    return region_has(
        near, (hw_offset){at.row, g->wrap ? near.col + floor_mod(at.col - near.col, g->cols) : at.col});
}

static hw_status copy_from_blocks(const hw_world *cells, const cell_window *window, hw_error *error)
{
    cell_window kept;
    const hw_status status = world_view(cells, NULL, window->region, window_planes(window), &kept, error);
    if (status == HW_OK) {
        window_copy(window, &kept);
    }
    window_free(&kept);
    return status;
}

static cell_window shifted_for(const zoom_view *view, const cell_window *window)
{
    cell_window shifted = *window;
    shifted.region.row += view->corner.row;
    shifted.region.col += view->corner.col;
    return shifted;
}

/* Makes the cells that were read into the view's own. */
static hw_status adapt(const zoom_view *view, const cell_window *window, hw_error *error)
{
    if (view->world->is_crop) {
        const hw_region empty = {0, 0, world_own_region(view->world).row, view->world->grid.cols};
        const cell_window first_row = window_part(window, region_overlap(window->region, empty));
        window_copy(&first_row, NULL);
        crop_cut_courses(view->world, window);
    }
    if (view->realm.realms != NULL && window->realm != NULL) {
        realms_paint(view, window);
    }
    return view->paints_fog && window->explored != NULL ? fog_paint(view, window, error) : HW_OK;
}

static hw_status fill(cell_source *self, hw_engine *engine, const cell_window *window, hw_error *error)
{
    const zoom_view *view = (const zoom_view *)self;
    const cell_window shifted = shifted_for(view, window);
    TRY(view->is_reread ? copy_from_blocks(view->cells, &shifted, error)
                        : world_read(view->cells, (cell_makers){.engine = engine}, &shifted, error));
    return adapt(view, window, error);
}

typedef struct view_order {
    cell_order base;
    const zoom_view *view;
    cell_window window;
    world_reading cells;
} view_order;

static hw_status adapt_block(void *context, task work)
{
    const view_order *order = context;
    const cell_window part = window_part(&order->window, source_block_part(order->window.region, work.index));
    return adapt(order->view, &part, work.error);
}

static void drop(cell_order *self)
{
    world_drop_order(&((view_order *)self)->cells);
    free(self);
}

static hw_status collect(cell_order *self, runtime *rt, hw_error *error)
{
    view_order *order = (view_order *)self;
    hw_status status = world_collect(&order->cells, rt, error);
    if (status == HW_OK) {
        status = runtime_parallel(rt, source_block_count(order->window.region), adapt_block, order, error);
    }
    drop(self);
    return status;
}

static bool takes_orders(const cell_source *self, const hw_engine *engine)
{
    const zoom_view *view = (const zoom_view *)self;
    return !view->is_reread && world_takes_orders(view->cells, engine);
}

static hw_status start_order(cell_source *self, hw_engine *engine, const cell_window *window,
                             cell_order **out, hw_error *error)
{
    view_order *order = array_new(1, sizeof *order);
    if (order == NULL) {
        return FAIL_MEMORY(error, "the zoomed world");
    }
    *order = (view_order){{collect, drop}, (const zoom_view *)self, .window = *window};
    const cell_window shifted = shifted_for(order->view, window);
    const hw_status status = world_order(order->view->cells, engine, &shifted, &order->cells, error);
    *out = status == HW_OK ? &order->base : NULL;
    if (status != HW_OK) {
        free(order);
    }
    return status;
}

static void destroy(cell_source *self)
{
    zoom_view *view = (zoom_view *)self;
    hw_world_free(view->owned);
    hw_world_free(view->step);
    free(view->realm.realms);
    free(view);
}

const zoom_view *view_of(const hw_world *world)
{
    const cell_source *source = world_source(world);
    return source != NULL && source->fill == fill ? (const zoom_view *)source : NULL;
}

static hw_status take_traits(zoom_view *view, hw_region region, bool is_part, hw_error *error)
{
    hw_world *world = view->world;
    TRY(crop_take_traits(world, view->cells, region, error));
    world->is_crop = is_part || view->cells->is_crop;
    world->origin = world->is_crop ? world->origin : (crop_origin){0};
    view->base.further_planes = world_planes(world) & ~SOURCE_PLANES;

    const shared_ground *given = &view->given->hextille->ground;
    shared_ground *own = &world->hextille->ground;
    own->road_cost = given->road_cost;
    for (int kind = 0; kind < min_int(given->kind_count, own->kind_count); kind++) {
        own->costs[kind] = given->costs[kind];
        own->opaque[kind] = given->opaque[kind];
    }
    return HW_OK;
}

hw_status view_create(zoom_view like, hw_region region, zoom_view **out, hw_error *error)
{
    zoom_view *view = array_new(1, sizeof *view);
    *out = NULL;
    if (view == NULL) {
        hw_world_free(like.owned);
        return FAIL_MEMORY(error, "the zoomed world");
    }
    const bool is_part = region.rows != 0;
    region = is_part ? region : world_own_region(like.cells);
    *view = like;
    view->base =
        (cell_source){.fill = fill, .takes_orders = takes_orders, .order = start_order, .destroy = destroy};
    view->corner = (hw_offset){region.row & ~1, region.col};

    const cell_source *source = world_source(like.cells);
    if (source != NULL && source->has_robber && region_has(region, source->robber)) {
        view->base.has_robber = true;
        view->base.robber =
            (hw_offset){source->robber.row - view->corner.row, source->robber.col - view->corner.col};
        view->base.robber_desert_cells = source->robber_desert_cells;
    }

    const hw_config config = crop_config(like.cells, region);
    hw_world *world = NULL;
    TRY(world_create_from(&config, &view->base, &world, error));
    view->world = world;
    const hw_status status = take_traits(view, region, is_part, error);
    if (status != HW_OK) {
        hw_world_free(world);
        return status;
    }
    *out = view;
    return HW_OK;
}

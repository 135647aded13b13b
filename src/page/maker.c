/* Sorts a world's listed places once, so that those of a part are found without a look at the rest. */
#include "page/maker.h"

#include <math.h>
#include <stdlib.h>

#include "base/error.h"
#include "base/memory.h"
#include "base/numbers.h"

static int by_row(const void *first, const void *second)
{
    const listed_place *a = first;
    const listed_place *b = second;
    return a->cell.row != b->cell.row ? a->cell.row - b->cell.row
           : a->type != b->type       ? (int)a->type - (int)b->type
                                      : (a->index > b->index) - (a->index < b->index);
}

/* It counts the names in `spacing_cells`. */
static hw_status list_type(page_maker *maker, hw_place_type type, hw_error *error)
{
    const shown_world *shown = &maker->view->shown;
    const hw_region whole = grid_region(&maker->world->grid);
    const size_t count = shown_has_type(shown, type) ? hw_world_place_count(maker->world, type) : 0;
    hw_place place;
    for (uint32_t index = 0; index < count && shown_place(shown, type, index, &place); index++) {
        if (!place_is_in(whole, &place)) {
            continue;
        }
        if (!array_reserve(&maker->listed, &maker->listed_capacity, maker->listed_count + 1,
                           sizeof *maker->listed)) {
            return FAIL_MEMORY(error, "the places");
        }
        maker->listed[maker->listed_count++] = (listed_place){place.cell, type, index};
        maker->has_names |= place.name[0] != '\0';
        const bool goes_by_rank = place.name[0] != '\0' && shown_halvings(shown, type, index) < 0;
        for (int rank = clamp_int(place.rank, 0, PLACE_RANKS - 1); rank < PLACE_RANKS; rank++) {
            maker->spacing_cells[rank] += goes_by_rank;
        }
    }
    return HW_OK;
}

static hw_status list_places(page_maker *maker, hw_error *error)
{
    for (hw_place_type type = 0; type < HW_PLACE_TYPE_COUNT; type++) {
        TRY(list_type(maker, type, error));
    }
    if (maker->listed_count > 0) {
        qsort(maker->listed, maker->listed_count, sizeof *maker->listed, by_row);
    }
    for (int rank = 0; rank < PLACE_RANKS; rank++) {
        maker->spacing_cells[rank] =
            sqrt((double)grid_cell_count(&maker->world->grid) / fmax(maker->spacing_cells[rank], 1));
    }
    maker->has_names |= world_has_lesser(maker->world) && shown_has_names(&maker->view->shown);
    return HW_OK;
}

hw_status page_maker_create(const hw_painter *painter, page_maker **out, hw_error *error)
{
    *out = NULL;
    if (painter->scene.endless) {
        return FAIL(error, HW_ERROR_ARGUMENT, "the page cannot show an endless picture");
    }
    page_maker *maker = array_new(1, sizeof *maker);
    if (maker == NULL) {
        return FAIL_MEMORY(error, "the page");
    }
    *maker = (page_maker){.painter = painter, .view = &painter->scene, .world = painter->scene.world};
    const hw_status status = list_places(maker, error);
    if (status != HW_OK) {
        page_maker_free(maker);
        return status;
    }
    *out = maker;
    return HW_OK;
}

void page_maker_free(page_maker *maker)
{
    if (maker != NULL) {
        free(maker->listed);
        free(maker);
    }
}

int page_top_level(const page_maker *maker)
{
    const hw_picture_info picture = hw_painter_describe(maker->painter);
    int level = 0;
    while (INT64_C(1) << level < max_int(picture.width, picture.height)) {
        level++;
    }
    return level;
}

hw_region page_cells(const page_maker *maker)
{
    return scene_cells_near(maker->view, maker->painter->crop);
}

bool page_has_names(const page_maker *maker)
{
    return maker->has_names;
}

static size_t first_in_row(const page_maker *maker, int row)
{
    size_t low = 0;
    for (size_t high = maker->listed_count; low < high;) {
        const size_t middle = low + (high - low) / 2;
        low = maker->listed[middle].cell.row < row ? middle + 1 : low;
        high = maker->listed[middle].cell.row < row ? high : middle;
    }
    return low;
}

static hw_status visit_listed(const page_maker *maker, hw_region region, place_visitor *visit, void *context,
                              hw_error *error)
{
    const shown_world *shown = &maker->view->shown;
    const size_t end = first_in_row(maker, region.row + region.rows);
    for (size_t next = first_in_row(maker, region.row); next < end; next++) {
        const listed_place each = maker->listed[next];
        hw_place place;
        if (region_has(region, each.cell) && shown_place(shown, each.type, each.index, &place)) {
            TRY(visit(context, &place, shown_halvings(shown, each.type, each.index), error));
        }
    }
    return HW_OK;
}

static hw_status visit_lesser(const shown_world *near, hw_region region, place_visitor *visit, void *context,
                              hw_error *error)
{
    for (hw_place_type type = 0; type < HW_PLACE_TYPE_COUNT; type++) {
        hw_place place;
        for (size_t index = hw_world_place_count(near->world, type);
             index < shown_place_count(near, type) && shown_place(near, type, index, &place); index++) {
            TRY(region_has(region, place.cell)
                    ? visit(context, &place, shown_halvings(near, type, index), error)
                    : HW_OK);
        }
    }
    return HW_OK;
}

hw_status visit_places(runtime *rt, const page_maker *maker, lesser_query wanted, place_visitor *visit,
                       void *context, hw_error *error)
{
    TRY(visit_listed(maker, wanted.region, visit, context, error));
    shown_world near;
    hw_status status = shown_create(rt, maker->world, maker->view->shown.hidden, wanted, &near, error);
    status = status == HW_OK ? visit_lesser(&near, wanted.region, visit, context, error) : status;
    shown_free(&near);
    return status;
}

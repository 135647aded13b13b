/* Chooses the names that a square of one level may show. The page finds room for them. */
#include <math.h>

#include "base/error.h"
#include "base/numbers.h"
#include "page/maker.h"
#include "page/text.h"
#include "world/cells.h"

enum {
    MOST_SIDE_PX = 4096,
    ALL_NAMES_CELL_PX = 16, /* With cells this wide, every name is offered. */
    LIFT_CELL_PX = 4,       /* With narrower ones, places are too far apart to make the block of each. */
    LESSER_SPACING_PX = 150,
    LEAST_SPACING_PX = 80,
    LEAST_FIRST_RANK_SPACING_PX = 24,
    MOST_HALVINGS = 31
};

typedef struct square {
    const page_maker *maker;
    json_text text;
    int64_t left, top, side; /* In the full picture. */
    double cell_px;
    int halvings; /* The lesser places that matter at so many have their names. */
} square;

static bool matters(const square *part, const hw_place *place, int halvings)
{
    if (halvings >= 0) {
        return halvings >= part->halvings;
    }
    const int rank = clamp_int(place->rank, 0, PLACE_RANKS - 1);
    return place->type == HW_PLACE_REALM || part->cell_px >= ALL_NAMES_CELL_PX ||
           part->maker->spacing_cells[rank] * part->cell_px >=
               (rank == 0 ? LEAST_FIRST_RANK_SPACING_PX : LEAST_SPACING_PX);
}

/* Realms come first. A town's name has few places to go, so it comes before an area's of its rank. */
static int order_of(const hw_place *place, int halvings)
{
    const int tier = place->type == HW_PLACE_REALM ? 0
                     : halvings < 0                ? 1
                                                   : 2 + MOST_HALVINGS - min_int(halvings, MOST_HALVINGS);
    const int rank = place->type == HW_PLACE_REALM ? 0 : clamp_int(place->rank, 0, PLACE_RANKS - 1);
    return (tier * PLACE_RANKS + rank) * HW_PLACE_TYPE_COUNT + (int)place->type;
}

static bool needs_lift(const square *part)
{
    const page_maker *maker = part->maker;
    return !maker->painter->is_relief && part->cell_px >= (maker->view->lesser != NULL ? LIFT_CELL_PX : 1);
}

/* A name belongs to the square that its cell would be in without its lift. */
static hw_status put_name(void *context, const hw_place *place, int halvings, hw_error *error)
{
    square *part = context;
    const hw_painter *painter = part->maker->painter;
    const scene *view = part->maker->view;
    const canvas face = canvas_for(view->art, view->layout, NULL);
    const int x =
        (scene_x(view, place->cell.row, place->cell.col) + face.centre_x - painter->crop.x) * painter->scale;
    const int y = (scene_y(view, place->cell.row) + face.centre_y - painter->crop.y) * painter->scale;
    if (place->name[0] == '\0' || x < part->left || x >= part->left + part->side || y < part->top ||
        y >= part->top + part->side || !matters(part, place, halvings)) {
        return HW_OK;
    }

    cell_values cell = {0};
    TRY(needs_lift(part) ? world_read_cell(view->world, place->cell, &cell, error) : HW_OK);
    text_open_place(&part->text, place);
    text_number(&part->text, "x", x);
    text_number(&part->text, "y", y - (int)cell.of[PLANE_lift] * painter->scale);
    text_number(&part->text, "order", order_of(place, halvings));
    text_print(&part->text, "}");
    return HW_OK;
}

static hw_region cells_under(const square *part)
{
    const hw_painter *painter = part->maker->painter;
    const hw_rect crop = painter->crop;
    const int left = (int)clamp_int64(part->left / painter->scale, 0, crop.width);
    const int top = (int)clamp_int64(part->top / painter->scale, 0, crop.height);
    const int64_t side = part->side / painter->scale + 2;
    const hw_rect rect = {crop.x + left, crop.y + top, (int)clamp_int64(side, 0, crop.width - left),
                          (int)clamp_int64(side, 0, crop.height - top)};
    return region_overlap(scene_cells_near(part->maker->view, rect), painter->cells);
}

/* Names may lie closer where the same districts have them; those of the level below are 64 times as many. */
static int halvings_at(const hw_world *world, double cell_px)
{
    if (cell_px >= ALL_NAMES_CELL_PX) {
        return 0;
    }
    const int usual = halvings_for_spacing(world, LESSER_SPACING_PX / cell_px);
    const int closer = halvings_for_spacing(world, LEAST_SPACING_PX / cell_px);
    const hw_region none = {0};
    return named_from_afar(none, closer).level == named_from_afar(none, usual).level ? closer : usual;
}

hw_status page_names(const page_maker *maker, int side, int level, int x, int y, page_text *out,
                     hw_error *error)
{
    *out = (page_text){0};
    const int top_level = page_top_level(maker);
    if (side < 1 || side > MOST_SIDE_PX || level < 0 || level > top_level || x < 0 || y < 0 ||
        (int64_t)max_int(x, y) * side >= INT64_C(1) << level) {
        return FAIL(error, HW_ERROR_ARGUMENT, "level %d has no square %d,%d of %d pixels", level, x, y, side);
    }

    const int shrink = top_level - level;
    square part = {.maker = maker,
                   .left = (int64_t)x * side << shrink,
                   .top = (int64_t)y * side << shrink,
                   .side = (int64_t)side << shrink,
                   .cell_px = ldexp(maker->view->layout.step_x * maker->painter->scale, -shrink)};
    part.halvings = halvings_at(maker->world, part.cell_px);
    text_open(&part.text, NULL, '[');
    const hw_status status =
        maker->has_names ? visit_places(NULL, maker, named_from_afar(cells_under(&part), part.halvings),
                                        put_name, &part, error)
                         : HW_OK;
    text_print(&part.text, "]");
    return text_finish(&part.text, status, out, error);
}

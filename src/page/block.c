/* A block of cells, with all that the page needs to pick a hex and to say what it is. */
#include "base/error.h"
#include "base/numbers.h"
#include "page/areas.h"
#include "world/cells.h"

enum {
    MOST_SIDE = 256,
    DIGITS_PER_CELL = 9,
    FLAG_RIVER = 1,
    FLAG_ROAD = 2,
    FLAG_MAIN_ROAD = 4,
    FLAG_WATER = 8,
    FLAG_LAKE = FLAG_WATER | FLAG_RIVER
};

static unsigned flags_of(const scene_part *part, hw_offset at, size_t cell)
{
    const cell_window *cells = &part->cells;
    uint8_t road = 0;
    size_t marked = 0;
    shown_roads(&part->view->shown, cells, at, 1, &road);
    if (part->marks.tracks != NULL && lesser_marks_find(&part->marks, at, &marked)) {
        road &= (uint8_t)~part->marks.tracks[marked];
    }
    const unsigned way = (road & HW_ROAD_EDGES) == 0 ? 0
                         : road & HW_MAIN_ROAD       ? FLAG_ROAD | FLAG_MAIN_ROAD
                                                     : FLAG_ROAD;
    if (hw_tile_is_land(cells->tile[cell])) {
        return way | (cells->river[cell] != 0 ? FLAG_RIVER : 0);
    }
    return way | (is_above_sea(part->view->world, cells, cell) ? FLAG_LAKE : FLAG_WATER);
}

/* Where the picture has no tiles, a cell has the outline of the art's water, on which nothing stands. */
static uint64_t value_of(const page_maker *maker, const scene_part *part, hw_offset at, stamp ground)
{
    const scene *view = maker->view;
    const size_t cell = window_index(&part->cells, at.row, at.col);
    if (part->cells.tile[cell] == HW_TILE_NONE) {
        return 0;
    }
    const bool has_tiles = view->layers[0].kind == LAYER_TILES && !maker->painter->is_relief;
    const uint64_t terrain = (uint64_t)window_terrain(maker->world, &part->cells, cell);
    const uint64_t lift = maker->painter->is_relief ? 0 : ground.lift;
    const uint64_t mask = (uint64_t)(has_tiles ? ground.sprite - 1 : view->art->first_sprite[HW_TILE_WATER]);
    return terrain << 28 | lift << 20 | mask << 4 | flags_of(part, at, cell);
}

static void put_cells(json_text *text, const page_maker *maker, const scene_part *part, hw_region block)
{
    text_print(text, ",\"cells\":\"");
    for (int row = block.row; row < block.row + block.rows; row++) {
        stamp stamps[MOST_SIDE];
        char digits[MOST_SIDE * DIGITS_PER_CELL];
        size_t size = 0;
        scene_stamps(part, 0, row, block.col, block.cols, stamps);
        for (int index = 0; index < block.cols; index++) {
            const uint64_t value = value_of(maker, part, (hw_offset){row, block.col + index}, stamps[index]);
            for (int place = DIGITS_PER_CELL - 1; place >= 0; place--) {
                digits[size++] = "0123456789abcdef"[value >> 4 * place & 0xf];
            }
        }
        text_add(text, digits, size);
    }
    text_print(text, "\"");
}

static void put_marks_of_layer(json_text *text, const scene_part *part, int layer, hw_region block)
{
    const scene *view = part->view;
    for (int row = 0; row < block.rows; row++) {
        stamp stamps[MOST_SIDE];
        scene_stamps(part, layer, block.row + row, block.col, block.cols, stamps);
        for (int col = 0; col < block.cols; col++) {
            if (stamps[col].sprite != 0) {
                text_number(text, NULL, row * block.cols + col);
                text_number(text, NULL,
                            view->art->sprite_count + stamps[col].sprite - view->places_from -
                                first_mark_sprite(view));
            }
        }
    }
}

static void put_marks(json_text *text, const page_maker *maker, const scene_part *part, hw_region block)
{
    const scene *view = maker->view;
    text_open(text, "marks", '[');
    for (int layer = 0; layer < view->layer_count && !maker->painter->is_relief; layer++) {
        if (view->layers[layer].kind == LAYER_PLACES && view->layers[layer].places >= PLACES_RESOURCES) {
            put_marks_of_layer(text, part, layer, block);
        }
    }
    text_print(text, "]");
}

/* A landmark is nothing but its name. */
static hw_status put_place(void *text, const hw_place *place, int halvings, hw_error *error)
{
    (void)halvings;
    (void)error;
    if (place->type != HW_PLACE_REALM && (place->type != HW_PLACE_LANDMARK || place->name[0] != '\0')) {
        text_open_place(text, place);
        text_print(text, "}");
    }
    return HW_OK;
}

static hw_status put_block(json_text *text, const page_maker *maker, const scene_part *part, hw_region block,
                           hw_error *error)
{
    text_open(text, NULL, '{');
    text_number(text, "rows", block.rows);
    text_number(text, "cols", block.cols);
    put_cells(text, maker, part, block);
    put_marks(text, maker, part, block);
    TRY(put_realms(text, maker, &part->cells, block, error));
    TRY(put_waters(text, maker, block, error));
    text_open(text, "places", '[');
    const lesser_query wanted = {region_overlap(block, maker->painter->cells), 0, LESSER_PLACES};
    TRY(visit_places(NULL, maker, wanted, put_place, text, error));
    text_print(text, "]}");
    return HW_OK;
}

hw_status page_block(const page_maker *maker, int side, hw_offset block, page_text *out, hw_error *error)
{
    *out = (page_text){0};
    const hw_region all = page_cells(maker);
    if (side < 1 || side > MOST_SIDE || block.row < 0 || block.col < 0 ||
        block.row >= ceil_div(all.rows, side) || block.col >= ceil_div(all.cols, side)) {
        return FAIL(error, HW_ERROR_ARGUMENT, "there is no block %d,%d of %d cells a side", block.row,
                    block.col, side);
    }

    const hw_region region =
        region_overlap((hw_region){all.row + block.row * side, all.col + block.col * side, side, side}, all);
    json_text text = {0};
    scene_part part;
    hw_status status = scene_part_open(maker->view, region, DETAIL_ALL, &part, error);
    if (status == HW_OK) {
        window_free(&part.cells); /* A scene's part may lack the heights, which tell a lake. */
        status = world_view(maker->world, NULL, region, ALL_PLANES, &part.cells, error);
    }
    status = status == HW_OK ? put_block(&text, maker, &part, region, error) : status;
    scene_part_close(&part);
    return text_finish(&text, status, out, error);
}

/* Says which sprite each cell has in each layer. */
#include "draw/sprites/scene.h"

#include <string.h>

#include "base/error.h"
#include "base/numbers.h"
#include "world/fog.h"

/* The first SHADE_COUNT shades are a view's ramp, and the next as many are that ramp under water. */
static int shade_of(const scene *view, const cell_window *cells, size_t cell)
{
    const hw_world *world = view->world;
    const int wet = hw_tile_is_water(cells->tile[cell]) ? SHADE_COUNT : 0;
    if (view->view == HW_VIEW_TEMPERATURE || view->view == HW_VIEW_HUMIDITY) {
        const uint8_t *plane = view->view == HW_VIEW_TEMPERATURE ? cells->temperature : cells->humidity;
        return wet + plane[cell] * SHADE_COUNT / (UINT8_MAX + 1);
    }

    const int above_sea = cells->elevation[cell] - world->sea_elevation;
    const int shade = wet ? cells->elevation[cell] * SHADE_COUNT / max_int(world->sea_elevation, 1)
                          : above_sea * SHADE_COUNT / (UINT16_MAX + 1 - world->sea_elevation);
    return wet + clamp_int(shade, 0, SHADE_COUNT - 1);
}

static uint8_t route_at(const scene *view, int row, int col)
{
    const uint32_t number = block_find(&view->route, grid_index(&view->world->grid, row, col));
    return number != NO_BLOCK ? *(const uint8_t *)block_at(&view->route, number) : 0;
}

static bool is_under_fog(const scene *view, const cell_window *cells, size_t cell, hw_offset at)
{
    return view->fog_from != 0 && window_get(cells, PLANE_explored, cell) == 0 &&
           fog_may_cover(view->world, at);
}

static inline int sprite_of(const scene *view, const cell_window *cells, size_t cell,
                            const scene_layer *layer, layer_kind kind, int row, int col)
{
    const hw_world *world = view->world;
    const hw_tile tile = cells->tile[cell];
    if (tile == HW_TILE_NONE && !is_under_fog(view, cells, cell, (hw_offset){row, col})) {
        return 0;
    }
    if (tile == HW_TILE_NONE && (kind == LAYER_TILES || kind == LAYER_SHADES)) {
        return view->fog_from +
               (int)hash_below(hash_at(view->variant_salt, world_whole_index(world, row, col)), FOG_VARIANTS);
    }

    switch (kind) {
    case LAYER_TILES:
        return 1 + art_choose_sprite(view->art, view->variant_salt, world_whole_index(world, row, col),
                                     art_code_at(view->art, world, cells, cell));
    case LAYER_SHADES:
        return layer->sprites[shade_of(view, cells, cell)];
    case LAYER_RIVERS:
        return hw_tile_is_land(tile) ? layer->sprites[cells->river[cell]] : 0;
    case LAYER_ROUTE:
        return layer->sprites[route_at(view, row, col)];
    case LAYER_PLACES:
        break;
    case LAYER_TOKENS:
        return layer->sprites[cells->number[cell]];
    case LAYER_COL_DIGIT:
        return layer
            ->sprites[(world_whole_offset(world, (hw_offset){row, col}).col + 1) / layer->digit_value % 10];
    case LAYER_ROW_DIGIT:
        return layer
            ->sprites[(world_whole_offset(world, (hw_offset){row, col}).row + 1) / layer->digit_value % 10];
    }
    return 0;
}

/* Inlined for each constant `kind`, so that the loop has no switch. */
static inline __attribute__((always_inline)) void stamp_cells(const scene_part *part,
                                                              const scene_layer *layer, layer_kind kind,
                                                              int row, span cols, stamp *restrict stamps)
{
    const cell_window *cells = &part->cells;
    size_t cell = window_index(cells, row, cols.first);
    for (int col = cols.first; col < cols.end; col++, cell++) {
        *stamps++ = (stamp){.sprite = (uint16_t)sprite_of(part->view, cells, cell, layer, kind, row, col),
                            .lift = cells->lift[cell]};
    }
}

static void stamp_places(const scene_part *from, place_layer layer, int row, span cols, stamp *stamps)
{
    enum {
        CELLS_AT_ONCE = 256
    };
    const scene *view = from->view;
    const cell_window *cells = &from->cells;
    const uint8_t *lifts = cells->lift + window_index(cells, row, cols.first);
    for (int first = cols.first; first < cols.end; first += CELLS_AT_ONCE) {
        const span part = {first, min_int(first + CELLS_AT_ONCE, cols.end)};
        uint16_t sprites[CELLS_AT_ONCE];
        place_layers_row(&view->places, &view->shown, cells, &from->marks, layer, row, part, sprites);
        for (int col = part.first; col < part.end; col++) {
            const int sprite = sprites[col - first];
            *stamps++ =
                (stamp){.sprite = (uint16_t)(sprite == 0 ? 0 : view->places_from + sprite), .lift = *lifts++};
        }
    }
}

static void stamp_span(const scene_part *part, const scene_layer *layer, int row, span cols, stamp *stamps)
{
    if (layer->kind == LAYER_TILES) {
        stamp_cells(part, layer, LAYER_TILES, row, cols, stamps);
    } else if (layer->kind == LAYER_RIVERS) {
        stamp_cells(part, layer, LAYER_RIVERS, row, cols, stamps);
    } else if (layer->kind == LAYER_PLACES) {
        stamp_places(part, layer->places, row, cols, stamps);
    } else {
        stamp_cells(part, layer, layer->kind, row, cols, stamps);
    }
}

static plane_set planes_drawn(const scene *view)
{
    const plane_set shaded = PLANE_BIT(elevation) | PLANE_BIT(temperature) | PLANE_BIT(humidity);
    return ALL_PLANES & ~PLANE_BIT(course) & ~(view->view == HW_VIEW_TILES ? shaded : 0);
}

hw_status scene_part_open(const scene *view, hw_region region, scene_detail detail, scene_part *out,
                          hw_error *error)
{
    *out = (scene_part){.view = view, .detail = detail};
    if (detail == DETAIL_GROUND && view->lesser != NULL) {
        /* A block that is kept has its roads, for which its district would be made. */
        return world_view_once(view->world, NULL, region, planes_drawn(view) & ~PLANE_BIT(road), &out->cells,
                               error);
    }
    const bool with_sprites = detail == DETAIL_ALL;
    const bool reads_neighbours = with_sprites && view->places.layers[PLACES_LOWER_BORDERS].is_shown;
    TRY(world_view(view->world, NULL, region_grown(region, reads_neighbours), planes_drawn(view), &out->cells,
                   error));
    return lesser_marks_read(view->lesser, &view->places, &view->shown, region, with_sprites, &out->marks,
                             error);
}

void scene_part_close(scene_part *part)
{
    window_free(&part->cells);
    lesser_marks_free(&part->marks);
}

void scene_stamps(const scene_part *part, int layer, int row, int first_col, int count, stamp *stamps)
{
    const scene *view = part->view;
    const grid *g = &view->world->grid;
    memset(stamps, 0, (size_t)count * sizeof *stamps);
    if (row < 0 || row >= g->rows) {
        return;
    }

    const int first_lap = view->endless ? floor_div(first_col, g->cols) : 0;
    const int last_lap = view->endless ? floor_div(first_col + count - 1, g->cols) : 0;
    for (int lap = first_lap; lap <= last_lap; lap++) {
        const int from = first_col - lap * g->cols;
        const span cols = {max_int(from, 0), min_int(from + count, g->cols)};
        if (cols.first < cols.end) {
            stamp_span(part, &view->layers[layer], row, cols, stamps + (cols.first - from));
        }
    }
}

hw_region scene_cells_near(const scene *view, hw_rect rect)
{
    const layout *at = &view->layout;
    const grid *g = &view->world->grid;
    const int most_lift = view->top_px - SCENE_HEADROOM_PX;

    const int first_row = max_int(floor_div(rect.y - view->top_px - at->tile_h, at->row_step_y) + 1, 0);
    const int end_row =
        min_int(ceil_div(rect.y + rect.height + most_lift - view->top_px, at->row_step_y), g->rows);
    int first_col = floor_div(rect.x - at->row_off_x - at->tile_w, at->step_x) + 1;
    int end_col = ceil_div(rect.x + rect.width, at->step_x);
    if (!view->endless) {
        first_col = max_int(first_col, 0);
        end_col = min_int(end_col, g->cols);
    }
    return (hw_region){first_row, first_col, max_int(end_row - first_row, 0),
                       max_int(end_col - first_col, 0)};
}

static hw_region cells_near(const void *part, hw_rect rect)
{
    return scene_cells_near(((const scene_part *)part)->view, rect);
}

static void list_stamps(const void *part, int layer, int row, int first_col, int count, stamp *stamps)
{
    scene_stamps(part, layer, row, first_col, count, stamps);
}

sprite_grid scene_sprite_grid(const scene_part *part)
{
    const scene *view = part->view;
    return (sprite_grid){.sprites = &view->sprites,
                         .layout = view->layout,
                         .top_px = view->top_px,
                         .layer_count = view->layer_count,
                         .owner = part,
                         .cells_near = cells_near,
                         .list_stamps = list_stamps};
}

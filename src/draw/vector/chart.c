/* Makes a chart from a world, and draws its parts in order. */
#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "base/memory.h"
#include "base/numbers.h"
#include "draw/vector/chart_fog.h"
#include "draw/vector/place_symbols.h"
#include "draw/vector/wall/wall.h"
#include "world/cells.h"
#include "world/dice.h"
#include "world/label.h"
#include "world/terrain.h"

#define LABEL_SIZE 0.145
#define LARGEST_LABEL_SIZE 0.19
#define LEGIBLE_LABEL_PT 3.8
#define DIGIT_HEIGHT 0.73 /* In ems. */
#define WIDEST_LABEL 0.95 /* Its size times its digits. */
#define TOKEN_RADIUS 0.155
#define TOKEN_PLACE ((hw_point){-0.27, 0.17})

enum {
    CELLS_A_PATH = 2048, /* Some readers of SVG refuse a very long path. */
    HASH_STEPS = 12      /* Corners and centres lie on a lattice of this many steps to a column and a row. */
};

hw_status chart_check_size(int64_t rows, int64_t cols, hw_error *error)
{
    if (rows * cols > HW_MAX_TABLE_CELLS) {
        return FAIL(error, HW_ERROR_LIMIT,
                    "pdf, svg and vtt draw up to %d cells, and this map has %" PRId64
                    "; choose a part with --crop R,C,ROWS,COLS",
                    HW_MAX_TABLE_CELLS, rows * cols);
    }
    return HW_OK;
}

static chart_cell read_cell(const shown_world *shown, const cell_window *cells, hw_offset at)
{
    const size_t cell = window_index(cells, at.row, at.col);
    const hw_world *world = shown->world;
    uint8_t road = 0;
    shown_roads(shown, cells, at, 1, &road);
    const hw_tile tile = cells->tile[cell];
    const ground_level level = hw_tile_is_land(tile)           ? LEVEL_LAND
                               : tile == HW_TILE_SHALLOW_WATER ? LEVEL_SHALLOWS
                               : tile == HW_TILE_WATER         ? LEVEL_SEA
                                                               : LEVEL_DEEPS;
    if (tile == HW_TILE_NONE) {
        return (chart_cell){.is_blank = grid_contains(&world->grid, at.row, at.col)};
    }
    return (chart_cell){.level = (uint8_t)level,
                        .tile = (uint8_t)tile,
                        .terrain = (uint8_t)window_terrain(world, cells, cell),
                        .river = level == LEVEL_LAND ? cells->river[cell] : 0,
                        .road = road,
                        .number = cells->number[cell],
                        .realm = shown_has_realms(shown) && level == LEVEL_LAND ? cells->realm[cell] : 0,
                        .elevation = cells->elevation[cell]};
}

static hw_status read_cells(chart *map, hw_error *error)
{
    const hw_world *world = map->world;
    const hw_region region = map->options.region;
    map->cells = array_new((size_t)map->rows * (size_t)map->cols, sizeof *map->cells);
    if (map->cells == NULL) {
        return FAIL_MEMORY(error, "the map's cells");
    }

    cell_window cells;
    const hw_status status = world_view(world, NULL, region, ALL_PLANES, &cells, error);
    for (int row = region.row; status == HW_OK && row < region.row + region.rows; row++) {
        for (int col = 0; col < map->cols; col++) {
            chart_cell cell = read_cell(map->shown, &cells, (hw_offset){row, region.col + col});
            cell.is_blank &= row - map->first.row >= map->empty_rows;
            map->cells[(row - map->first.row) * map->cols + col] = cell;
            map->has_terrain[cell.terrain] = cell.terrain != HW_TILE_NONE;
        }
    }
    window_free(&cells);
    TRY(status);

    for (int code = HW_TILE_NONE + 1; code < world_terrain_count(world); code++) {
        map->looks[code] = terrain_look_of(world_terrain(world, code), code);
    }
    map->looks[HW_TILE_NONE].ground = FOG_COLOUR;
    return chart_list_marks(map, error);
}

hw_status chart_create(const shown_world *shown, const chart_options *options, chart **out, hw_error *error)
{
    const hw_world *world = shown->world;
    const hw_region region = options->region;
    *out = NULL;
    TRY(chart_check_size(region.rows, region.cols, error));
    chart *map = array_new(1, sizeof *map);
    if (map == NULL) {
        return FAIL_MEMORY(error, "the map");
    }

    const hw_region cells = chart_cells(region);
    const hw_offset first = {cells.row, cells.col};
    *map = (chart){.world = world,
                   .shown = shown,
                   .options = *options,
                   .rows = cells.rows,
                   .cols = cells.cols,
                   .first = first,
                   .origin = world_whole_offset(world, first),
                   .empty_rows = chart_has_empty_row(world, region),
                   .salt = hash_salt(world->config.seed, HASH_VARIANT)};
    const hw_status status = read_cells(map, error);
    if (status != HW_OK) {
        chart_free(map);
        return status;
    }
    *out = map;
    return HW_OK;
}

void chart_free(chart *map)
{
    if (map != NULL) {
        wall_free(map->wall);
        free(map->cells);
        free(map->marks);
        free(map);
    }
}

uint32_t chart_hash(const chart *map, hw_point at)
{
    const int64_t x = llround(at.x * HASH_STEPS) + (int64_t)map->origin.col * HASH_STEPS;
    const int64_t y = llround(at.y / HEX_ROW_PITCH * HASH_STEPS) + (int64_t)map->origin.row * HASH_STEPS;
    return hash_at(map->salt, ((uint64_t)y << 32) + (uint64_t)x);
}

hw_point chart_wander(const chart *map, hw_point at, double reach)
{
    const uint32_t hash = chart_hash(map, at);
    return (hw_point){at.x + reach * (2.0 * (hash & UINT16_MAX) / UINT16_MAX - 1),
                      at.y + reach * (2.0 * (hash >> 16) / UINT16_MAX - 1)};
}

void chart_paint(const chart_view *view, cell_tracer *trace, int which, paint how)
{
    if (how.fill.a == 0 && how.stroke.a == 0) {
        return;
    }
    int traced = 0;
    for (int row = view->cells.row; row < view->cells.row + view->cells.rows; row++) {
        for (int col = view->cells.col; col < view->cells.col + view->cells.cols; col++) {
            traced += trace(view, (hw_offset){row, col}, which);
            if (traced == CELLS_A_PATH) {
                sheet_paint(view->page, how);
                traced = 0;
            }
        }
    }
    if (traced > 0) {
        sheet_paint(view->page, how);
    }
}

static void draw_label(const chart_view *view, hw_offset at)
{
    const chart *map = view->map;
    const hw_point centre = hex_centre(at);
    const bool is_dark = colour_to_grey(map->looks[chart_at(map, at)->terrain].ground).r < INT8_MAX;
    text_style style = {.face = FACE_SANS,
                        .size =
                            fmin(chart_width(view->hex_pt, LABEL_SIZE, LEGIBLE_LABEL_PT), LARGEST_LABEL_SIZE),
                        .anchor = 0.5,
                        .ink = BLACK};
    if (map->options.is_for_wall) {
        style.ink = (colour){0x2e, 0x26, 0x20, 0xb8};
    } else if (map->options.art != NULL || chart_at(map, at)->has_building) {
        style.halo = WHITE;
    } else if (!map->options.in_ink) {
        style.ink =
            is_dark ? WHITE : colour_between(map->looks[chart_at(map, at)->terrain].ground, BLACK, 0.66);
    }
    char text[HW_LABEL_SIZE];
    label_write(world_whole_grid(map->world), (hw_offset){map->origin.row + at.row, map->origin.col + at.col},
                text);
    style.size = fmin(style.size, WIDEST_LABEL / (double)strlen(text));
    sheet_text(view->page, (hw_point){centre.x, centre.y - LABEL_MIDDLE + style.size * DIGIT_HEIGHT / 2},
               text, &style);
}

static void draw_token(const chart_view *view, hw_offset at, int number)
{
    const bool is_red = pips_of(number) == pips_of(ROBBER - 1) && !view->map->options.in_ink;
    char text[HW_LABEL_SIZE];
    (void)snprintf(text, sizeof text, "%d", number);
    badge_draw(view->page, point_plus(hex_centre(at), TOKEN_PLACE), TOKEN_RADIUS, text, WHITE,
               is_red ? RGB(0xc81e1e) : BLACK);
}

void chart_draw_cell_text(const chart_view *view)
{
    if (view->hex_pt < SMALLEST_FOR_LABELS) {
        return;
    }
    for (int row = view->cells.row; row < view->cells.row + view->cells.rows; row++) {
        for (int col = view->cells.col; col < view->cells.col + view->cells.cols; col++) {
            const hw_offset at = {row, col};
            const chart_cell *cell = chart_at(view->map, at);
            if ((cell->level == LEVEL_OUTSIDE && !chart_has_fog(view->map, at)) ||
                !areas_meet(view->visible, area_around(hex_centre(at), HEX_SIDE))) {
                continue;
            }
            if (!cell->label_is_covered && !view->map->options.hides_grid) {
                draw_label(view, at);
            }
            if (view->map->options.with_numbers && cell->number != 0) {
                draw_token(view, at, cell->number);
            }
        }
    }
}

static int clamp_line(double line, int count)
{
    return (int)fmin(fmax(line, -1), count + 1);
}

chart_view chart_view_of(const chart *map, sheet *page, bool as_sketch)
{
    const area seen = sheet_visible(page);
    const hw_offset first = {clamp_line(floor(seen.top / HEX_ROW_PITCH) - 1, map->rows),
                             clamp_line(floor(seen.left) - 2, map->cols)};
    const hw_offset end = {clamp_line(ceil(seen.bottom / HEX_ROW_PITCH) + 1, map->rows),
                           clamp_line(ceil(seen.right) + 1, map->cols)};
    return (chart_view){.map = map,
                        .page = page,
                        .visible = seen,
                        .cells = {first.row, first.col, end.row - first.row, end.col - first.col},
                        .hex_pt = map->hex_pt,
                        .is_sketch = as_sketch};
}

void chart_draw(const chart *map, sheet *page, bool as_sketch)
{
    if (map->wall != NULL) {
        wall_draw(map->wall, page, as_sketch);
        return;
    }
    const chart_view view = chart_view_of(map, page, as_sketch);
    chart_draw_ground(&view);
    if (!as_sketch) {
        chart_draw_rivers(&view);
        chart_draw_borders(&view);
        chart_draw_roads(&view);
    }
    chart_draw_outline(&view);
    if (!as_sketch) {
        chart_draw_symbols(&view);
        chart_draw_cell_text(&view);
        chart_draw_names(&view);
    }
}

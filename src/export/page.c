/* Writes the zoomable page. A page on the disk may not fetch data, so it holds the facts of the world itself,
 * and each block of cells is a script. */
#include "export/pyramid.h"

#include <limits.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

#include <hexworld/places.h>

#include <hexworld/scale.h>

#include "base/embedded.h"
#include "base/error.h"
#include "codec/json_out.h"
#include "draw/sprites/overlay.h"
#include "draw/sprites/painter.h"
#include "world/cells.h"
#include "world/label.h"
#include "world/terrain.h"

#define PAGE_FOLDER "map_page"
#define PAGE_FILE "index.html"
#define PAGE_PLACEHOLDER "WORLD_DESCRIPTION"

enum {
    BLOCK_SIDE = 128,
    RIVER_BIT = 0x80,
    DIGITS_PER_CELL = 4,
    NAME_BYTES = 64,
    MOST_LESSER_NAMES = 20000 /* If all were land. */
};

_Static_assert(TERRAIN_MAX_TYPES <= (int)RIVER_BIT, "a terrain code must leave room for the river's bit");

extern const embedded_file pyramid_page[], leaflet_files[];

typedef struct cell_files {
    const export_job *job;
    hw_region cells; /* Those that show in the picture. */
    int across;
    size_t first;
} cell_files;

static void write_cell_row(const hw_world *world, const cell_window *cells, int row, hw_region block,
                           out_file *file)
{
    static const char digits[] = "0123456789abcdef";
    char text[BLOCK_SIDE * DIGITS_PER_CELL];
    char *next = text;
    for (int col = block.col; col < block.col + block.cols; col++) {
        const size_t cell = window_index(cells, row, col);
        const bool has_river = hw_tile_is_land(cells->tile[cell]) && cells->river[cell] != 0;
        const int value =
            (window_terrain(world, cells, cell) | (has_river ? RIVER_BIT : 0)) << 8 | cells->lift[cell];
        for (int place = DIGITS_PER_CELL - 1; place >= 0; place--) {
            *next++ = digits[value >> 4 * place & 0xf];
        }
    }
    out_text(file, "\"");
    out_write(file, text, (size_t)(next - text));
    out_text(file, "\",\n");
}

static hw_status write_block(const hw_world *world, hw_region block, hw_offset key, file_batch *batch,
                             hw_error *error)
{
    char name[NAME_BYTES];
    out_file *file = NULL;
    (void)snprintf(name, sizeof name, PAGE_FOLDER "/cells/%d_%d.js", key.row, key.col);
    TRY(file_batch_add(batch, name, &file, error));
    cell_window cells;
    const hw_status status = world_view(world, NULL, block, ALL_PLANES, &cells, error);

    out_printf(file, "cellsLoaded(\"%d_%d\", [\n", key.row, key.col);
    for (int row = block.row; status == HW_OK && row < block.row + block.rows; row++) {
        write_cell_row(world, &cells, row, block, file);
    }
    out_text(file, "]);\n");
    window_free(&cells);
    return status == HW_OK ? out_status(file, error) : status;
}

static hw_status write_cell_file(void *context, task work)
{
    const cell_files *files = context;
    const int number = (int)(files->first + work.index);
    const hw_offset key = {number / files->across, number % files->across};
    const hw_region block = {files->cells.row + key.row * BLOCK_SIDE, files->cells.col + key.col * BLOCK_SIDE,
                             BLOCK_SIDE, BLOCK_SIDE};
    file_batch batch = {.folder = files->job->files->folder};
    const hw_status status =
        write_block(files->job->world, region_overlap(block, files->cells), key, &batch, work.error);
    return file_batch_finish(&batch, status, work.error);
}

/* For each row of a sprite, the pixels that are ground, as hw_painter_cell_at takes them. */
static void put_ground(json_out *json, const hw_art *art)
{
    const int width = art->layout.tile_w;
    const colour *row = art_sprite(art, art->first_sprite[HW_TILE_WATER]);
    json_open_list(json, "ground", JSON_INLINE);
    for (int y = 0; y < art->layout.tile_h; y++, row += width) {
        span inside = {width, 0};
        for (int x = 0; x < width; x++) {
            inside = row[x].a > 0 ? (span){min_int(inside.first, x), x + 1} : inside;
        }
        json_put_cell(json, NULL, (hw_offset){inside.first, inside.end});
    }
    json_close(json);
}

static void put_geometry(json_out *json, const hw_painter *painter, int top_level)
{
    const scene *view = &painter->scene;
    const hw_picture_info picture = hw_painter_describe(painter);
    const canvas face = canvas_for(view->art, view->layout, NULL);
    const struct {
        const char *key;
        int value;
    } numbers[] = {{"width", picture.width},
                   {"height", picture.height},
                   {"scale", painter->scale},
                   {"top_level", top_level},
                   {"tile_px", PYRAMID_TILE_PX},
                   {"block_side", BLOCK_SIDE},
                   {"left", -painter->crop.x},
                   {"top", scene_y(view, 0) - painter->crop.y},
                   {"step_x", view->layout.step_x},
                   {"step_y", view->layout.row_step_y},
                   {"row_off_x", view->layout.row_off_x},
                   {"tile_w", view->art->layout.tile_w},
                   {"centre_x", face.centre_x},
                   {"centre_y", face.centre_y},
                   {"face_h", view->art->face_h},
                   {"most_lift", (int)view->world->config.height_px}};
    for (size_t index = 0; index < COUNT_OF(numbers); index++) {
        json_put_integer(json, numbers[index].key, numbers[index].value);
    }
    put_ground(json, view->art);
}

/* Notes stay out: the page is for players. */
static void put_places(json_out *json, const shown_world *shown, hw_region region, int halvings)
{
    json_open_list(json, "places", JSON_LINES);
    for (hw_place_type type = 0; type < HW_PLACE_TYPE_COUNT; type++) {
        hw_place place;
        for (size_t index = 0; shown_place(shown, type, index, &place); index++) {
            const int own = shown_halvings(shown, type, index);
            const bool matters = own < 0 || own >= halvings || place.is_users;
            if (!matters || place.name[0] == '\0' || !place_is_in(region, &place)) {
                continue;
            }
            json_open_object(json, NULL, JSON_INLINE);
            json_put_string(json, "name", place.name);
            json_put_string(json, "kind", place.kind);
            json_put_integer(json, "rank", place.rank);
            json_put_integer(json, "row", place.cell.row);
            json_put_integer(json, "col", place.cell.col);
            json_close(json);
        }
    }
    json_close(json);
}

/* The larger the map, the greater a place must be to be searched for. */
static hw_status put_greatest_places(json_out *json, const export_job *job, hw_error *error)
{
    const hw_region region = job->region;
    const int halvings =
        halvings_for_spacing(job->world, sqrt((double)region.rows * region.cols / MOST_LESSER_NAMES));
    shown_world shown;
    const hw_status status = shown_create(job->rt, job->world, job->options->draw.hidden,
                                          named_from_afar(region, halvings), &shown, error);
    if (status == HW_OK) {
        put_places(json, &shown, region, halvings);
    }
    shown_free(&shown);
    return status;
}

static hw_status write_description(const cell_files *files, int top_level, out_file *file, hw_error *error)
{
    const hw_world *world = files->job->world;
    json_out json;
    json_start(&json, file);
    json.is_in_page = true;
    json_open_object(&json, NULL, JSON_LINES);
    put_geometry(&json, files->job->painter, top_level);
    json_put_cell(&json, "origin", world_whole_offset(world, (hw_offset){0, 0}));
    json_put_integer(&json, "label_digits", label_digits(world_whole_grid(world)));
    json_put_string(&json, "title", hw_config_title(&world->config));

    json_open_object(&json, "cells", JSON_INLINE);
    json_put_integer(&json, "row", files->cells.row);
    json_put_integer(&json, "col", files->cells.col);
    json_put_integer(&json, "rows", files->cells.rows);
    json_put_integer(&json, "cols", files->cells.cols);
    json_close(&json);

    json_open_list(&json, "terrain", JSON_INLINE);
    for (int code = 0; code < world_terrain_count(world); code++) {
        json_put_string(&json, NULL, world_terrain(world, code)->name);
    }
    json_close(&json);
    const hw_status status = put_greatest_places(&json, files->job, error);
    json_close(&json);
    TRY(json_finish(&json, error));
    return status;
}

static hw_status write_embedded(const cell_files *files, int top_level, const embedded_file *each,
                                hw_error *error)
{
    const bool is_page = strcmp(each->name, PAGE_FILE) == 0;
    char name[NAME_BYTES];
    out_file *file = NULL;
    (void)snprintf(name, sizeof name, "%s%s", is_page ? "" : PAGE_FOLDER "/", each->name);
    TRY(file_batch_add(files->job->files, name, &file, error));

    const char *text = (const char *)each->bytes;
    if (is_page) {
        const char *placeholder = strstr(text, PAGE_PLACEHOLDER);
        out_write(file, text, (size_t)(placeholder - text));
        TRY(write_description(files, top_level, file, error));
        text = placeholder + strlen(PAGE_PLACEHOLDER);
    }
    out_text(file, text);
    return out_status(file, error);
}

hw_status page_write(const export_job *job, int top_level, hw_error *error)
{
    char path[PATH_MAX + 1]; /* One that is cut short is still too long for folder_create. */
    (void)snprintf(path, sizeof path, "%s/" PAGE_FOLDER "/cells", job->files->folder);
    TRY(folder_create(path, error));

    cell_files files = {.job = job, .cells = scene_cells_near(&job->painter->scene, job->painter->crop)};
    files.across = ceil_div(files.cells.cols, BLOCK_SIDE);
    const share own =
        share_of(job->options, (size_t)files.across * (size_t)ceil_div(files.cells.rows, BLOCK_SIDE));
    files.first = own.first;
    TRY(runtime_parallel(job->rt, own.end - own.first, write_cell_file, &files, error));

    const embedded_file *const lists[] = {leaflet_files, pyramid_page};
    for (size_t list = 0; job->options->shard == 1 && list < COUNT_OF(lists); list++) {
        for (const embedded_file *each = lists[list]; each->name != NULL; each++) {
            TRY(write_embedded(&files, top_level, each, error));
        }
    }
    return HW_OK;
}

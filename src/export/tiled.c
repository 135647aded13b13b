/* Writes a map in Tiled's JSON format, with one embedded tileset and uncompressed layers. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "base/memory.h"
#include "export/tiled_places.h"
#include "store/json/plane_text.h"
#include "world/cells.h"
#include "world/dice.h"

typedef enum layer {
    LAYER_TERRAIN,
    LAYER_RIVERS,
    LAYER_NUMBERS,
    LAYER_FIRST_PLACES, /* Then each place_layer that the world has. */
    LAYER_COUNT = LAYER_FIRST_PLACES + PLACE_LAYER_COUNT
} layer;

enum {
    NO_TILE = -1,
    FIRST_GID = 1, /* A layer holds a tile's id plus this, and 0 where it is empty. */
    GID_TEXT_BYTES = 15
};

/* A layer's entry, with the comma after it. */
typedef struct gid_text {
    char text[GID_TEXT_BYTES];
    uint8_t length;
} gid_text;

typedef struct tiled_writer {
    const export_job *job;
    tileset set;
    out_file *file;
    json_out json;
    int layer_count; /* Written so far. */
    uint64_t variant_salt;
    gid_text *gids;
    char *line;
    uint16_t *place_sprites; /* Of a row. */
} tiled_writer;

static int tile_in_layer(const tiled_writer *writer, const cell_window *cells, layer which, int row, int col)
{
    const hw_world *world = writer->job->world;
    const size_t cell = window_index(cells, row, col);
    const hw_tile tile = cells->tile[cell];
    if (tile == HW_TILE_NONE) {
        return NO_TILE;
    }
    if (which == LAYER_TERRAIN) {
        return art_choose_sprite(writer->set.art, writer->variant_salt, world_whole_index(world, row, col),
                                 art_code_at(writer->set.art, world, cells, cell));
    }
    if (which >= LAYER_FIRST_PLACES) {
        const int sprite = writer->place_sprites[col - writer->job->region.col];
        return sprite != 0 ? writer->set.first_place + sprite - 1 : NO_TILE;
    }
    if (which == LAYER_RIVERS) {
        const int mark = cells->river[cell];
        const bool flows = hw_tile_is_land(tile) && (mark & RIVER_EDGE_MASK) != 0 && mark < RIVER_TILE_COUNT;
        return flows ? writer->set.first_river + mark : NO_TILE;
    }
    const int number = cells->number[cell];
    return number >= LOWEST_ROLL && number <= HIGHEST_ROLL ? writer->set.first_token + number - LOWEST_ROLL
                                                           : NO_TILE;
}

static void write_layer_row(const tiled_writer *writer, const cell_window *cells, layer which, int row)
{
    const hw_region region = writer->job->region;
    if (which >= LAYER_FIRST_PLACES) {
        place_layers_row(&writer->set.places, &writer->job->shown, cells, NULL,
                         (place_layer)(which - LAYER_FIRST_PLACES), region.row + row,
                         (span){region.col, region.col + region.cols}, writer->place_sprites);
    }
    size_t length = 0;
    for (int col = region.col; col < region.col + region.cols; col++) {
        const gid_text *gid =
            &writer->gids[tile_in_layer(writer, cells, which, region.row + row, col) + FIRST_GID];
        memcpy(writer->line + length, gid->text, sizeof gid->text);
        length += gid->length;
    }
    const bool is_last = row == region.rows - 1;
    out_write(writer->file, writer->line, is_last ? length - strlen(",") : length);
    out_text(writer->file, "\n");
}

static hw_status write_layer(tiled_writer *writer, layer which, hw_error *error)
{
    static const char *const names[LAYER_COUNT] = {"terrain",       "rivers", "numbers", "lower_borders",
                                                   "upper_borders", "roads",  "bridges", "resources",
                                                   "buildings",     "starts"};
    const export_job *job = writer->job;
    json_out *json = &writer->json;
    json_open_object(json, NULL, JSON_INLINE);
    json_put_integer(json, "id", ++writer->layer_count);
    json_put_string(json, "name", names[which]);
    json_put_string(json, "type", "tilelayer");
    json_put_integer(json, "x", 0);
    json_put_integer(json, "y", 0);
    json_put_integer(json, "width", job->region.cols);
    json_put_integer(json, "height", job->region.rows);
    json_put_integer(json, "offsetx", writer->set.offset_x);
    json_put_integer(json, "offsety", writer->set.offset_y);
    json_put_integer(json, "opacity", 1);
    json_put_boolean(json, "visible", which != LAYER_NUMBERS || job->options->draw.numbers);

    json_put_raw(json, "data", "[\n");
    for (int row = 0; row < job->region.rows; row++) {
        const hw_region near =
            region_grown((hw_region){job->region.row + row, job->region.col, 1, job->region.cols},
                         which >= LAYER_FIRST_PLACES);
        cell_window cells;
        const hw_status status = world_view(job->world, job->rt, near, ALL_PLANES, &cells, error);
        if (status == HW_OK) {
            write_layer_row(writer, &cells, which, row);
        }
        window_free(&cells);
        TRY(status);
        TRY(out_status(writer->file, error));
        TRY(runtime_progress(job->rt, ((int)which + (double)row / job->region.rows) / LAYER_COUNT, error));
    }
    out_text(writer->file, "]");
    json_close(json);
    return HW_OK;
}

static const terrain_type *type_of_sprite(const hw_world *world, const hw_art *art, int sprite)
{
    int code = HW_TILE_NONE;
    while (sprite >= art->first_sprite[code] + art->variant_count[code]) {
        code++;
    }
    return world_terrain(world, code);
}

static void write_tile(json_out *json, const hw_world *world, const tileset *set, int id)
{
    const place_meaning *place =
        id >= set->first_place ? &set->places.meanings[id - set->first_place + 1] : NULL;
    const terrain_type *ground = id < set->first_river ? type_of_sprite(world, set->art, id) : NULL;
    const char *type = ground != NULL          ? ground->name
                       : id < set->first_token ? "river"
                       : place == NULL         ? "number"
                                               : place->type;
    json_open_object(json, NULL, JSON_INLINE);
    json_put_integer(json, "id", id);
    json_put_string(json, "type", type);
    json_open_list(json, "properties", JSON_INLINE);
    tiled_put_text_property(json, "type", type);
    if (ground != NULL && strcmp(ground->name, hw_tile_name(ground->base)) != 0) {
        tiled_put_text_property(json, "base", hw_tile_name(ground->base));
    } else if (id >= set->first_river && id < set->first_token) {
        tiled_put_int_property(json, "edges", (id - set->first_river) & RIVER_EDGE_MASK);
        tiled_put_int_property(json, "width", ((id - set->first_river) >> RIVER_WIDTH_SHIFT) + 1);
    } else if (id >= set->first_token && place == NULL) {
        tiled_put_int_property(json, "number", id - set->first_token + LOWEST_ROLL);
    } else if (place != NULL && place->edges != 0) {
        tiled_put_int_property(json, "edges", place->edges);
    }
    json_close(json);
    json_close(json);
}

/* It has no `tileoffset`, which Phaser's canvas renderer misreads; the layers have offsets instead. */
static void write_tileset(json_out *json, const hw_world *world, const tileset *set)
{
    json_open_list(json, "tilesets", JSON_LINES);
    json_open_object(json, NULL, JSON_LINES);
    json_put_integer(json, "firstgid", FIRST_GID);
    json_put_string(json, "name", "hexworld");
    json_put_string(json, "image", TILESET_FILE);
    json_put_integer(json, "imagewidth", set->width);
    json_put_integer(json, "imageheight", set->height);
    json_put_integer(json, "tilewidth", set->spacing.tile_w);
    json_put_integer(json, "tileheight", set->spacing.tile_h);
    json_put_integer(json, "margin", 0);
    json_put_integer(json, "spacing", 0);
    json_put_integer(json, "columns", TILESET_COLUMNS);
    json_put_integer(json, "tilecount", set->tile_count);

    json_open_list(json, "tiles", JSON_LINES);
    for (int id = 0; id < set->tile_count; id++) {
        write_tile(json, world, set, id);
    }
    json_close(json);
    json_close(json);
    json_close(json);
}

/* A region that starts on an odd row has its shifted rows first, which Tiled calls even. */
static void write_header(json_out *json, const export_job *job, const tileset *set)
{
    json_put_string(json, "type", "map");
    json_put_string(json, "version", "1.8");
    json_put_string(json, "tiledversion", "1.8.2");
    json_put_string(json, "orientation", "hexagonal");
    json_put_string(json, "renderorder", "right-down");
    json_put_boolean(json, "infinite", false);
    json_put_string(json, "staggeraxis", "y");
    json_put_string(json, "staggerindex", job->region.row % 2 == 0 ? "odd" : "even");
    json_put_integer(json, "width", job->region.cols);
    json_put_integer(json, "height", job->region.rows);
    json_put_integer(json, "tilewidth", set->spacing.step_x);
    json_put_integer(json, "tileheight", set->cell_h);
    json_put_integer(json, "hexsidelength", set->side_length);
}

/* Tiled has no layer of numbers, so a plane is a property whose text is JSON. */
static hw_status write_plane(json_out *json, const export_job *job, const plane_reader *plane,
                             hw_error *error)
{
    char name[sizeof "plane_" + HW_PLANE_NAME_SIZE];
    (void)snprintf(name, sizeof name, "plane_%s", plane->info.name);
    json_open_object(json, NULL, JSON_INLINE);
    json_put_string(json, "name", name);
    json_put_string(json, "type", "string");
    json_put_raw(json, "value", "\"");
    TRY(plane_write_text(job->rt, plane, job->region, (plane_text_style){.before_row = ""}, json->file,
                         error));
    out_text(json->file, "\"");
    json_close(json);
    return HW_OK;
}

static hw_status write_properties(json_out *json, const export_job *job, hw_error *error)
{
    char seed[HW_VALUE_SIZE];
    config_value_text(&job->world->config, PARAMETER_seed, seed);
    json_open_list(json, "properties", JSON_INLINE);
    if (shown_has_seed(&job->shown)) {
        tiled_put_text_property(json, "seed", seed);
    }

    const char *names = job->options->planes;
    plane_list planes = {0};
    hw_status status = names != NULL ? shown_open_planes(job->rt, &job->shown, names, &planes, error) : HW_OK;
    for (size_t index = 0; index < planes.count && status == HW_OK; index++) {
        status = write_plane(json, job, &planes.readers[index], error);
    }
    plane_list_free(&planes);
    json_close(json);
    return status;
}

static hw_status write_map(tiled_writer *writer, hw_error *error)
{
    for (int gid = 0; gid < writer->set.tile_count + FIRST_GID; gid++) {
        writer->gids[gid].length = (uint8_t)snprintf(writer->gids[gid].text, GID_TEXT_BYTES, "%d,", gid);
    }

    TRY(file_batch_add(writer->job->files, "map.tmj", &writer->file, error));
    json_out *json = &writer->json;
    json_start(json, writer->file);
    json_open_object(json, NULL, JSON_LINES);
    write_header(json, writer->job, &writer->set);
    TRY(write_properties(json, writer->job, error));
    write_tileset(json, writer->job->world, &writer->set);

    json_open_list(json, "layers", JSON_LINES);
    for (layer which = LAYER_TERRAIN; which < LAYER_COUNT; which++) {
        if (which < LAYER_FIRST_PLACES || writer->set.places.layers[which - LAYER_FIRST_PLACES].is_shown) {
            TRY(write_layer(writer, which, error));
        }
    }
    const int objects = tiled_put_places(json, writer->job, &writer->set, writer->layer_count + 1);
    json_close(json);
    json_put_integer(json, "nextlayerid", writer->layer_count + 1 + (objects > 0));
    json_put_integer(json, "nextobjectid", objects + 1);
    json_close(json);
    return json_finish(json, error);
}

static hw_status write_files(tiled_writer *writer, hw_error *error)
{
    const export_job *job = writer->job;
    TRY(tileset_plan(job, &writer->set, error));
    TRY(tileset_write(job, &writer->set, error));

    writer->gids = array_new((size_t)writer->set.tile_count + FIRST_GID, sizeof *writer->gids);
    writer->line = array_new((size_t)job->region.cols, GID_TEXT_BYTES);
    writer->place_sprites = array_new((size_t)job->region.cols, sizeof *writer->place_sprites);
    if (writer->gids == NULL || writer->line == NULL || writer->place_sprites == NULL) {
        return FAIL_MEMORY(error, "the Tiled map");
    }
    return write_map(writer, error);
}

hw_status export_tiled(const export_job *job, hw_error *error)
{
    tiled_writer writer = {.job = job, .variant_salt = hash_salt(job->world->config.seed, HASH_VARIANT)};
    const hw_status status = write_files(&writer, error);
    place_layers_free(&writer.set.places);
    free(writer.place_sprites);
    free(writer.gids);
    free(writer.line);
    return status;
}

/* Writes a board's pictures, and its map.json: hexmap's fields, the harbours and any gold. */
#include <stdlib.h>

#include "backend/engine.h"
#include "base/error.h"
#include "base/numbers.h"
#include "board/picture.h"
#include "os/file_guard.h"
#include "store/json/map_json.h"
#include "world/terrain.h"

enum {
    BOARD_OUTPUTS = HW_OUTPUT_MAP | HW_OUTPUT_JSON | HW_OUTPUT_PDF | HW_OUTPUT_SVG
};

static hw_status add_harbors(const hw_board *board, hw_world *world, hw_error *error)
{
    for (const hw_harbor *harbor = board->harbors; harbor < END_OF(board->harbors, board->harbor_count);
         harbor++) {
        const cell_id cell = grid_index(&world->grid, harbor->cell.row, harbor->cell.col);
        const feature added = {
            .cells = &cell,
            .cell_count = 1,
            .subtype = harbor_goods(harbor),
            .attributes = {
                [HARBOR_FACING] = harbor->facing, [HARBOR_RATE] = harbor->resource == HW_TILE_NONE ? 3 : 2}};
        TRY(world_add_feature(world, FEATURE_harbor, &added, error));
    }
    return HW_OK;
}

static hw_status copy_board(const hw_board *board, hw_world *world, hw_error *error)
{
    for (int index = 0; index < board->own_terrain.count; index++) {
        TRY(world_add_terrain_type(world, &board->own_terrain.list[index], error));
    }
    /* hexmap's readers know no tile for "outside", so beyond the ring there is open sea. */
    for (size_t cell = 0; cell < grid_cell_count(&world->grid); cell++) {
        world->cells.tile[cell] = board->tile[cell] == HW_TILE_NONE ? HW_TILE_DEEP_WATER : board->tile[cell];
        world->cells.number[cell] = board->number[cell];
        if (board->own_type[cell] != 0) {
            world->cells.terrain[cell] = (uint8_t)(HW_TILE_COUNT + board->own_type[cell] - 1);
        }
    }
    world->is_board = true;
    return add_harbors(board, world, error);
}

static hw_status write_json(runtime *rt, const hw_board *board, layout spacing, out_file *file,
                            hw_error *error)
{
    hw_config config;
    config_set_defaults(&config);
    config.seed = board->options.seed;
    config.rows = board->grid.rows;
    config.cols = board->grid.cols;
    hw_world *world = NULL;
    TRY(world_create(&config, &world, error));
    hw_status status = copy_board(board, world, error);
    if (status == HW_OK) {
        status = map_json_write((cell_makers){.rt = rt}, world, spacing, NULL, file, error);
    }
    hw_world_free(world);
    return status;
}

static hw_status write_files(runtime *rt, board_picture *picture, const hw_board_write_options *options,
                             file_batch *files, hw_error *error)
{
    out_file *file = NULL;
    if (options->folder != NULL) {
        TRY(folder_create(options->folder, error));
    }
    if ((options->outputs & HW_OUTPUT_JSON) != 0) {
        TRY(file_batch_add(files, "map.json", &file, error));
        out_holds_world(file, !picture->board->is_loaded && !picture->board->is_from_world);
        TRY(write_json(rt, picture->board, picture->art->layout, file, error));
    }
    if ((options->outputs & HW_OUTPUT_PDF) != 0) {
        TRY(file_batch_add(files, "map.pdf", &file, error));
        TRY(printout_write_pdf(rt, &picture->print, file, error));
    }
    if ((options->outputs & HW_OUTPUT_SVG) != 0) {
        TRY(file_batch_add(files, "map.svg", &file, error));
        TRY(printout_write_svg(&picture->print, file, error));
    }
    if ((options->outputs & HW_OUTPUT_MAP) != 0) {
        png_source source;
        TRY(board_picture_as_png(picture, &source, error));
        TRY(png_stream_write(rt, &source, options->compression, files, "map.png", error));
    }
    return runtime_check_cancel(rt, error);
}

hw_status hw_board_write(hw_engine *engine, const hw_board *board, const hw_art *art,
                         const hw_board_write_options *options, hw_error *error)
{
    hw_board_write_options chosen = options != NULL ? *options : (hw_board_write_options){0};
    chosen.outputs = chosen.outputs != 0 ? chosen.outputs : HW_OUTPUT_MAP | HW_OUTPUT_JSON;
    if ((chosen.outputs & ~(uint64_t)BOARD_OUTPUTS) != 0) {
        return FAIL(error, HW_ERROR_ARGUMENT, "a board's outputs are map, json, pdf and svg");
    }
    if (chosen.outputs != HW_OUTPUT_JSON) {
        TRY(sheet_check_libraries(error));
    }
    board_picture *picture = NULL;
    TRY(board_picture_create(board, art, &chosen, &picture, error));

    runtime *rt = engine->rt;
    file_guard guard = {.rt = rt, .maker = MAKER_OF_BOARDS, .generator = HW_GENERATOR_VERSION};
    file_batch files = {.folder = chosen.folder != NULL ? chosen.folder : ".", .guard = &guard};
    runtime_stage(rt, "board");
    const hw_status status = write_files(rt, picture, &chosen, &files, error);
    runtime_stage(rt, NULL);
    free(picture);
    return file_batch_finish(&files, status, error);
}

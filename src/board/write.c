/* Writes a board's picture, and its map.json: hexmap's fields and the harbours. */
#include <inttypes.h>

#include "base/error.h"
#include "board/picture.h"
#include "pipeline/engine.h"

typedef void cell_writer(out_file *file, hw_cell cell);

/* hexmap's readers know no tile for "outside", so beyond the ring there is open sea. */
static void write_tile(out_file *file, hw_cell cell)
{
    out_printf(file, "\"%s\"", hw_tile_name(cell.tile == HW_TILE_NONE ? HW_TILE_DEEP_WATER : cell.tile));
}

static void write_dy(out_file *file, hw_cell cell)
{
    out_printf(file, "%d", cell.dy);
}

static void write_number(out_file *file, hw_cell cell)
{
    out_printf(file, "%d", cell.number);
}

static void write_plane(out_file *file, const hw_board *board, const char *name, cell_writer *write_cell)
{
    const grid *g = &board->box->grid;
    out_printf(file, "  \"%s\": [\n", name);
    for (int row = 0; row < g->rows; row++) {
        for (int col = 0; col < g->cols; col++) {
            out_text(file, col == 0 ? "    [" : ",");
            write_cell(file, hw_board_cell(board, (hw_offset){row, col}));
        }
        out_text(file, row + 1 < g->rows ? "],\n" : "]\n");
    }
    out_text(file, "  ],\n");
}

static void write_harbors(out_file *file, const hw_board *board)
{
    static const char *const facings[HW_DIRECTION_COUNT] = {"east", "south_east", "south_west",
                                                            "west", "north_west", "north_east"};
    out_text(file, "  \"harbors\": [\n");
    for (size_t index = 0; index < board->harbor_count; index++) {
        const hw_harbor *harbor = &board->harbors[index];
        out_printf(
            file, "    {\"cell\": [%d, %d], \"facing\": \"%s\", \"trade\": \"%s\", \"resource\": \"%s\"}%s\n",
            harbor->cell.row, harbor->cell.col, facings[harbor->facing], harbor_trade(harbor),
            harbor_goods(harbor), index + 1 < board->harbor_count ? "," : "");
    }
    out_text(file, "  ]\n");
}

static void write_json(out_file *file, const hw_board *board, layout spacing)
{
    out_printf(file,
               "{\n  \"seed\": %" PRId64 ",\n  \"rows\": %d,\n  \"cols\": %d,\n  \"tile_width\": %d,\n"
               "  \"tile_height\": %d,\n  \"step_x\": %d,\n  \"row_off_x\": %d,\n  \"row_step_y\": %d,\n",
               board->options.seed, board->box->grid.rows, board->box->grid.cols, spacing.tile_w,
               spacing.tile_h, spacing.step_x, spacing.row_off_x, spacing.row_step_y);
    write_plane(file, board, "tiles", write_tile);
    write_plane(file, board, "dy", write_dy);
    write_plane(file, board, "numbers", write_number);
    write_harbors(file, board);
    out_text(file, "}\n");
}

static hw_status write_files(runtime *rt, const board_picture *picture, const png_source *source,
                             hw_compression compression, file_batch *files, hw_error *error)
{
    out_file *file = NULL;
    TRY(file_batch_add(files, "map.json", &file, error));
    write_json(file, picture->board, picture->art->layout);

    TRY(file_batch_add(files, "map.png", &file, error));
    return png_stream_write(rt, source, compression, file, error);
}

hw_status hw_board_write(hw_engine *engine, const hw_board *board, const hw_art *art,
                         const hw_board_write_options *options, hw_error *error)
{
    const hw_board_write_options chosen = options != NULL ? *options : (hw_board_write_options){0};
    board_picture picture;
    png_source source;
    TRY(board_picture_plan(board, art, &chosen, &picture, &source, error));
    if (chosen.folder != NULL) {
        TRY(folder_create(chosen.folder, error));
    }

    runtime *rt = engine_runtime(engine);
    file_batch files = {.folder = chosen.folder};
    runtime_stage(rt, "board");
    const hw_status status = write_files(rt, &picture, &source, chosen.compression, &files, error);
    runtime_stage(rt, NULL);
    return file_batch_finish(&files, status, error);
}

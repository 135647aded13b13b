/* Uses a sparse world as a game would, through the public calls alone, and prints the times as JSON. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include <hexworld/hexworld.h>

#include "base/error.h"
#include "os/machine.h"

enum {
    VIEW_SIDE = 128,
    VIEWS = 16,
    ROUNDS = 9,
    WALKED_CELLS = 20000,
    AHEAD_CELLS = 256, /* Beyond the view, on each side. */
    FRAME_NANOSECONDS = 1000000
};

#define SLOW_FRAME_SECONDS 0.016

typedef struct game {
    hw_engine *engine;
    hw_world *world;
    hw_error *error;
} game;

typedef hw_status view_reader(const game *g, hw_region view);

static hw_status read_cells(const game *g, hw_region view)
{
    static volatile hw_tile tile;
    for (int row = view.row; row < view.row + view.rows; row++) {
        for (int col = view.col; col < view.col + view.cols; col++) {
            tile = hw_world_cell(g->world, (hw_offset){row, col}).tile;
        }
    }
    return tile != HW_TILE_NONE ? HW_OK : FAIL(g->error, HW_ERROR_NOT_FOUND, "a held cell is missing");
}

static hw_status read_plane(const game *g, hw_region view)
{
    static uint8_t tiles[VIEW_SIDE][VIEW_SIDE];
    return hw_world_read_plane(g->world, "tile", view, tiles, sizeof tiles, g->error);
}

static hw_status read_crop(const game *g, hw_region view)
{
    hw_world *crop = NULL;
    TRY(hw_world_crop(g->engine, g->world, view, &crop, g->error));
    hw_world_free(crop);
    return HW_OK;
}

/* Round a town, where the roads are, or else along the diagonal. */
static hw_region view_at(const game *g, size_t index)
{
    const hw_world_info size = hw_world_describe(g->world);
    hw_place town = {
        .cell = {size.rows / (VIEWS + 1) * (int)(index + 1), size.cols / (VIEWS + 1) * (int)(index + 1)}};
    (void)hw_world_place(g->world, HW_PLACE_TOWN, index, &town);
    return (hw_region){town.cell.row - VIEW_SIDE / 2, town.cell.col - VIEW_SIDE / 2, VIEW_SIDE, VIEW_SIDE};
}

static hw_status time_held_reads(const game *g)
{
    static view_reader *const readers[] = {read_cells, read_plane, read_crop};
    double seconds[3] = {0};
    for (size_t index = 0; index < VIEWS; index++) {
        const hw_region view = view_at(g, index);
        TRY(hw_world_fetch(g->engine, g->world, view, g->error));
        for (int turn = 0; turn < 3 * ROUNDS; turn++) {
            const double start = machine_seconds();
            TRY(readers[turn % 3](g, view));
            seconds[turn % 3] += (machine_seconds() - start) / (VIEWS * ROUNDS);
        }
        hw_world_release(g->world, view);
    }
    printf("{\"cells\": %.9f, \"plane\": %.9f, \"crop\": %.9f, ", seconds[0], seconds[1], seconds[2]);
    return HW_OK;
}

/* A cell a frame, to the east and a little south. Each frame holds its view before it lets go of the last. */
static hw_status time_walk(const game *g, bool fetches_ahead)
{
    hw_world_set_cache_size(g->world, 1);
    hw_world_set_cache_size(g->world, 0);
    const hw_world_info size = hw_world_describe(g->world);
    hw_region held = {size.rows / 2, size.cols / 4, VIEW_SIDE, VIEW_SIDE};
    TRY(hw_world_fetch(g->engine, g->world, held, g->error));

    int slow_frames = 0;
    double slowest = 0;
    for (int step = 0; step < WALKED_CELLS; step++) {
        const hw_region view = {held.row + (step % 4 == 0), held.col + 1, VIEW_SIDE, VIEW_SIDE};
        const hw_region ahead = {view.row - AHEAD_CELLS, view.col - AHEAD_CELLS, VIEW_SIDE + 2 * AHEAD_CELLS,
                                 VIEW_SIDE + 2 * AHEAD_CELLS};
        const double start = machine_seconds();
        TRY(fetches_ahead ? hw_world_fetch_ahead(g->world, ahead, g->error) : HW_OK);
        TRY(hw_world_fetch(g->engine, g->world, view, g->error));
        hw_world_release(g->world, held);
        TRY(read_plane(g, view));
        const double seconds = machine_seconds() - start;
        held = view;
        slow_frames += seconds > SLOW_FRAME_SECONDS;
        slowest = seconds > slowest ? seconds : slowest;
        if (fetches_ahead) {
            (void)nanosleep(&(struct timespec){.tv_nsec = FRAME_NANOSECONDS}, NULL);
        }
    }
    hw_world_release(g->world, held);
    printf("\"%s\": {\"slow_frames\": %d, \"slowest\": %.9f}%s", fetches_ahead ? "ahead" : "plain",
           slow_frames, slowest, fetches_ahead ? "}\n" : ", ");
    return HW_OK;
}

static hw_status play(game *g, const char *path)
{
    TRY(hw_engine_create(&(hw_engine_options){.backend = HW_BACKEND_CPU}, &g->engine, g->error));
    TRY(hw_world_load(g->engine, path, &g->world, g->error));
    TRY(time_held_reads(g));
    TRY(time_walk(g, false));
    return time_walk(g, true);
}

int main(int count, char **arguments)
{
    hw_error error = {.message = "usage: hexworld-game WORLD"};
    game g = {.error = &error};
    const bool is_done = count == 2 && play(&g, arguments[1]) == HW_OK;
    hw_world_free(g.world);
    hw_engine_free(g.engine);
    if (!is_done) {
        (void)fprintf(stderr, "%s\n", error.message);
    }
    return is_done ? EXIT_SUCCESS : EXIT_FAILURE;
}

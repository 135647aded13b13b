/* Sets up a fuzz target, and puts what it has loaded to use. */
#include "fuzzing.h"

#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "world/source.h"

enum {
    VIEW_PX = 48,
    MOST_CELLS = 4096, /* A larger world is only loaded: the rest would be slow, and no different. */
    MOST_NODES = 32,
    EXPORT_EVERY = 8
};

hw_engine *fuzz_engine;
hw_error fuzz_error;
static hw_art *built_in_art;

_Noreturn void fuzz_fail(const char *condition)
{
    (void)fprintf(stderr, "failed: %s\nlast error: %s\n", condition, fuzz_error.message);
    abort();
}

/* The scratch folder outlives a crash, so it is for the `run` script to remove. */
int LLVMFuzzerInitialize(int *argc, char ***argv)
{
    (void)argc;
    (void)argv;
    char scratch[PATH_MAX];
    const char *parent = getenv("TMPDIR");
    (void)snprintf(scratch, sizeof scratch, "%s/hexworld-fuzz-XXXXXX", parent != NULL ? parent : "/tmp");
    REQUIRE(mkdtemp(scratch) != NULL && chdir(scratch) == 0);

    const hw_engine_options options = {.backend = HW_BACKEND_CPU, .threads = 1};
    REQUIRE(hw_engine_create(&options, &fuzz_engine, &fuzz_error) == HW_OK);
    REQUIRE(hw_art_load(NULL, NULL, &built_in_art, &fuzz_error) == HW_OK);
    return 0;
}

bool is_accepted(hw_status status)
{
    if (status != HW_OK) {
        REQUIRE(status == HW_ERROR_INPUT || status == HW_ERROR_ARGUMENT || status == HW_ERROR_LIMIT);
        REQUIRE(fuzz_error.status == status && fuzz_error.message[0] != '\0');
        REQUIRE(strchr(fuzz_error.message, '\n') == NULL);
    }
    return status == HW_OK;
}

void write_input(const char *name, const void *bytes, size_t size)
{
    const int file = open(name, O_WRONLY | O_CREAT | O_TRUNC, S_IRUSR | S_IWUSR);
    REQUIRE(file >= 0 && write(file, bytes, size) == (ssize_t)size && close(file) == 0);
}

void draw_world(const hw_world *world, const hw_art *art, unsigned choice)
{
    static uint8_t rgba[VIEW_PX][VIEW_PX][4];
    const hw_draw_options options = {.numbers = choice % 3 == 0, .coords = choice % 5 == 0};
    hw_painter *painter = NULL;
    if (!is_accepted(hw_painter_create(fuzz_engine, world, art != NULL ? art : built_in_art, &options,
                                       &painter, &fuzz_error))) {
        return;
    }

    const hw_picture_info picture = hw_painter_describe(painter);
    const hw_rect rect = {picture.width - VIEW_PX, picture.height - VIEW_PX, VIEW_PX, VIEW_PX};
    hw_offset cell;
    REQUIRE(hw_painter_draw(painter, rect, 0, &rgba[0][0][0], sizeof rgba[0], &fuzz_error) == HW_OK);
    (void)hw_painter_cell_at(painter, picture.width / 2, picture.height / 2, &cell);
    hw_painter_free(painter);
}

void search_hextille(const hw_hextille *map)
{
    hw_search *search = NULL;
    hw_walk walk = hw_hextille_rows(map);
    REQUIRE(hw_search_create(NULL, &search, &fuzz_error) == HW_OK && hw_walk_next(&walk));

    const hw_node start = walk.node;
    for (int count = 0; count < MOST_NODES && hw_walk_next(&walk); count++) {
        (void)hw_hextille_get_int(map, (hw_field_id)hw_hextille_describe(map).field_count - 1, walk.node);
    }
    hw_area area;
    hw_path path;
    (void)hw_search_view(search, map, start, 2, &area, &fuzz_error);
    if (hw_hextille_describe(map).node_count <= MOST_CELLS) {
        (void)hw_search_path(search, map, start, hw_hextille_describe(map).middle, &path, &fuzz_error);
    }
    hw_search_free(search);
}

/* Whatever was loaded or edited must load again as the same cells. */
static void save_and_compare(const hw_world *world, hw_file_format format)
{
    hw_world *again = NULL;
    REQUIRE(hw_world_save(fuzz_engine, world, "saved", format, &fuzz_error) == HW_OK);
    REQUIRE(hw_world_load(fuzz_engine, "saved", &again, &fuzz_error) == HW_OK);
    const bool keeps_heights = format != HW_FORMAT_JSON || hw_world_describe(world).has_elevation;
    /* A .hexw may store a river plane that its rivers do not give, and a map.json has only the rivers. */
    if (format == HW_FORMAT_JSON && (world->is_crop || world_has_plane(world, PLANE_course))) {
        for (hw_offset at = {0, 0}; at.row < world->grid.rows; at.row++) {
            for (at.col = 0; at.col < world->grid.cols; at.col++) {
                cell_values cell;
                REQUIRE(world_read_cell(world, at, &cell, &fuzz_error) == HW_OK);
                again->cells.river[grid_index(&again->grid, at.row, at.col)] = (uint8_t)cell.of[PLANE_river];
            }
        }
    }
    REQUIRE(!keeps_heights || hw_world_digest(again) == hw_world_digest(world));
    hw_world_free(again);
}

static void use_world(hw_world *world, unsigned choice)
{
    const hw_world_info info = hw_world_describe(world);
    draw_world(world, NULL, choice);
    search_hextille(hw_world_hextille(world));
    if (choice % EXPORT_EVERY == 0) {
        const hw_output_options options = {
            .outputs = HW_OUTPUT_TOPOGRAPHY | HW_OUTPUT_HEIGHTMAP | HW_OUTPUT_TILED, .folder = "outputs"};
        (void)is_accepted(hw_world_write(fuzz_engine, world, built_in_art, &options, &fuzz_error));
    }

    (void)hw_world_undo(world);
    const hw_tile_edit edit = {.at = {(int32_t)(choice % (unsigned)info.rows), info.cols / 2},
                               .tile = (hw_tile)(1 + choice % (HW_TILE_COUNT - 1))};
    (void)is_accepted(hw_world_edit(world, &edit, 1, &fuzz_error));
    const hw_file_format own = hw_world_format(world) == HW_FORMAT_SPARSE ? HW_FORMAT_SPARSE : HW_FORMAT_HEXW;
    save_and_compare(world, choice % 2 == 0 ? own : HW_FORMAT_JSON);
}

static void crop_corner(const hw_world *world)
{
    const hw_world_info info = hw_world_describe(world);
    const hw_region corner = {(info.rows - 1) & ~1, info.cols - 1, 1, 1};
    hw_world *crop = NULL;
    if (is_accepted(hw_world_crop(fuzz_engine, world, corner, &crop, &fuzz_error))) {
        REQUIRE(hw_world_cell(crop, (hw_offset){0, 0}).tile ==
                hw_world_cell(world, (hw_offset){corner.row, corner.col}).tile);
    }
    hw_world_free(crop);
}

/* Makes the districts under a town, which follow the file's ways and spell names from its sounds. */
static void visit_a_town(const hw_world *world, unsigned choice)
{
    hw_place place;
    size_t index = choice % (hw_world_place_count(world, HW_PLACE_TOWN) + 1);
    if (hw_world_has_lesser_places(world) && hw_world_place(world, HW_PLACE_TOWN, index, &place)) {
        const hw_region near = {place.cell.row, place.cell.col, MOST_NODES, MOST_NODES};
        REQUIRE(hw_world_places_in(world, HW_PLACE_SITE, near, &index, 1) == 0 ||
                hw_world_place(world, HW_PLACE_SITE, index, &place));
        (void)hw_world_ways_in(world, HW_WAY_ROAD, near, NULL, 0);
    }
}

/* It has too many cells to compare, but what it stores must load again. */
static void use_large_sparse_world(hw_world *world)
{
    hw_world *again = NULL;
    (void)hw_world_undo(world);
    REQUIRE(hw_world_save(fuzz_engine, world, "saved", HW_FORMAT_SPARSE, &fuzz_error) == HW_OK);
    REQUIRE(hw_world_load(fuzz_engine, "saved", &again, &fuzz_error) == HW_OK);
    hw_world_free(again);
}

void load_and_use_world(unsigned choice)
{
    hw_world *world = NULL;
    if (is_accepted(hw_world_load(fuzz_engine, INPUT_FILE, &world, &fuzz_error))) {
        const hw_world_info info = hw_world_describe(world);
        crop_corner(world);
        visit_a_town(world, choice);
        if ((int64_t)info.rows * info.cols <= MOST_CELLS) {
            use_world(world, choice);
        } else if (hw_world_format(world) == HW_FORMAT_SPARSE) {
            use_large_sparse_world(world);
        }
    }
    hw_world_free(world);
}

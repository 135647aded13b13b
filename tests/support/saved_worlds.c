/* Builds and compares worlds for the tests of stored formats. */
#include "support/saved_worlds.h"

#include <string.h>

#include "base/hash.h"
#include "base/memory.h"

static void fill_cell(hw_world *world, uint32_t cell)
{
    const uint64_t bits = hash_mix(cell + (uint64_t)world->config.seed);
    const int number = (int)(bits >> 8 & 0xff) % 13;
    world->cells.tile[cell] = (uint8_t)(1 + (bits & 0xff) % (HW_TILE_COUNT - 1));
    world->cells.number[cell] = (uint8_t)(number == 1 ? 0 : number);
    world->cells.lift[cell] = (uint8_t)((int64_t)(bits >> 16 & 0xff) % (world->config.height_px + 1));
    world->cells.temperature[cell] = (uint8_t)(bits >> 24);
    world->cells.humidity[cell] = (uint8_t)(bits >> 32);
    world->cells.elevation[cell] = (uint16_t)((bits >> 48) >> (bits >> 40 & 0xf));
}

/* One river down the middle column, and one along the middle row. */
static void add_rivers(hw_world *world)
{
    const grid *g = &world->grid;
    const uint32_t rows = (uint32_t)g->rows;
    const uint32_t cols = (uint32_t)g->cols;
    river_set *rivers = &world->rivers;
    assert_true(array_reserve(&rivers->list, &rivers->capacity, 2, sizeof *rivers->list));
    assert_true(array_reserve(&rivers->cells, &rivers->cell_capacity, rows + cols, sizeof *rivers->cells));

    rivers->list[rivers->count++] = (river){.first = 0, .length = rows, .medium_from = 1, .wide_from = 3};
    rivers->list[rivers->count++] =
        (river){.first = rows, .length = cols, .medium_from = 2, .wide_from = cols};
    for (int row = 0; row < g->rows; row++) {
        rivers->cells[rivers->cell_count++] = grid_index(g, row, g->cols / 2);
    }
    for (int col = g->cols - 1; col >= 0; col--) {
        rivers->cells[rivers->cell_count++] = grid_index(g, g->rows / 2, col);
    }
    world_mark_rivers(world);
}

static void add_edits(hw_world *world)
{
    for (int index = 0; index < 3; index++) {
        const edit_change added = {.place = grid_index(&world->grid, world->grid.rows / 2, 1 + index),
                                   .value = 40000 + index,
                                   .table = PLANE_elevation,
                                   .flags = index != 1 ? CHANGE_STARTS_STEP : 0};
        assert_true(edit_log_append(&world->edits, added));
    }
}

hw_world *sample_world(const char *settings)
{
    hw_config config;
    hw_world *world = NULL;
    config_set_defaults(&config);
    assert_ok(
        config_parse_text(&config, "sample", (const unsigned char *)settings, strlen(settings), &test_error));
    assert_ok(config_resolve(&config, &config, &test_error));
    assert_ok(world_create(&config, &world, &test_error));

    world->has_elevation = true;
    world->has_climate = true;
    world->config.generator = world->generator_version = 7;
    world->sea_elevation = 12345;
    world->layout = (layout){.tile_w = 40, .tile_h = 50, .step_x = 37, .row_off_x = 18, .row_step_y = 29};
    for (int row = 0; row < world->grid.rows; row++) {
        const span inside = grid_span(&world->grid, row);
        for (int col = inside.first; col < inside.end; col++) {
            fill_cell(world, grid_index(&world->grid, row, col));
        }
    }
    add_rivers(world);
    add_edits(world);
    return world;
}

hw_world *load_scratch(runtime *rt, const char *name)
{
    hw_world *world = NULL;
    assert_ok(stored_world_load(rt, scratch_path(name), (hw_region){0}, &world, &test_error));
    return world;
}

hw_status try_scratch(const char *name)
{
    hw_world *world = NULL;
    const hw_status status = stored_world_load(NULL, scratch_path(name), (hw_region){0}, &world, &test_error);
    assert_int_equal(world != NULL, status == HW_OK);
    hw_world_free(world);
    return status;
}

void assert_same_world(const hw_world *a, const hw_world *b)
{
    assert_int_equal(a->zoom, b->zoom);
    assert_int_equal(hw_world_digest(a), hw_world_digest(b));
    assert_memory_equal(a->config.values, b->config.values, sizeof a->config.values);
    assert_memory_equal(&a->layout, &b->layout, sizeof a->layout);
    assert_int_equal(a->generator_version, b->generator_version);
    assert_int_equal(a->sea_elevation, b->sea_elevation);
    assert_int_equal(a->has_elevation, b->has_elevation);

    assert_int_equal(a->rivers.count, b->rivers.count);
    for (size_t index = 0; index < a->rivers.count; index++) {
        const river *left = &a->rivers.list[index];
        const river *right = &b->rivers.list[index];
        assert_int_equal(left->length, right->length);
        assert_int_equal(left->medium_from, right->medium_from);
        assert_int_equal(left->wide_from, right->wide_from);
        assert_memory_equal(a->rivers.cells + left->first, b->rivers.cells + right->first,
                            left->length * sizeof *a->rivers.cells);
    }
}

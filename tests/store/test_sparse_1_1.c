/* The decoder of release 1.1's sparse files. test_released_files.py has the pins of its cells and places. */
#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "base/numbers.h"
#include "store/sparse_1_1/sparse_1_1.h"
#include "support/worlds.h"

#define FIXTURE(name) SOURCE_DIR "/tests/fixtures/1.1/" name

static hw_world *load(hw_engine *engine, const char *path)
{
    hw_world *world = NULL;
    assert_ok(hw_world_load(engine, path, &world, &test_error));
    return world;
}

static void an_outline_is_the_one_that_its_release_gave(void **state)
{
    static const struct {
        const char *path;
        int32_t step;
        uint64_t digest;
    } pins[] = {{FIXTURE("sparse-16-wrap.hexw"), 16, UINT64_C(0x0a6966f362b42b05)},
                {FIXTURE("sparse-hexagon.hexw"), 32, UINT64_C(0xca3990442f4be305)}};
    for (size_t index = 0; index < COUNT_OF(pins); index++) {
        hw_world *world = load(*state, pins[index].path);
        hw_world *outline = NULL;
        int32_t step = 0;
        assert_ok(hw_world_outline(*state, world, &outline, &step, &test_error));
        assert_int_equal(step, pins[index].step);
        assert_int_equal(hw_world_digest(outline), pins[index].digest);
        hw_world_free(outline);
        hw_world_free(world);
    }
}

static void a_world_is_saved_again_as_what_it_was(void **state)
{
    hw_world *world = load(*state, FIXTURE("sparse-shores.hexw"));
    assert_ok(hw_world_edit(world, &(hw_tile_edit){{70, 50}, HW_TILE_SWAMP}, 1, &test_error));
    assert_ok(hw_world_save(*state, world, scratch_path("again.hexw"), HW_FORMAT_SPARSE, &test_error));

    hw_world *again = load(*state, scratch_path("again.hexw"));
    assert_int_equal(again->generator_version, SPARSE_1_1_GENERATOR);
    assert_int_equal(hw_world_cell(again, (hw_offset){70, 50}).tile, HW_TILE_SWAMP);
    assert_int_equal(hw_world_digest(again), hw_world_digest(world));
    hw_world_free(again);
    hw_world_free(world);
}

enum {
    ROWS = 40,
    COLS = 47,
    CELLS = ROWS * COLS
};

/* A plan of random nodes for a map of ROWS by COLS. */
typedef struct nonsense {
    uint64_t levels, robber_row;
    size_t missing_nodes;
    int way_count;
    bool wraps;
} nonsense;

static hw_status read_nonsense(nonsense plan, cell_source **out)
{
    const int step = 1 << plan.levels;
    const size_t count =
        (size_t)ceil_div(ROWS, step) * (size_t)(plan.wraps ? COLS / step : ceil_div(COLS, step));
    static uint16_t words[CELLS + 2];
    static uint8_t ways[CELLS];
    for (size_t node = 0; node < CELLS; node++) {
        words[node] = (uint16_t)hash_at(plan.levels, node);
        ways[node] = (uint8_t)((words[node] & ~7) | hash_below(hash_at(0, node), (uint32_t)plan.way_count));
    }
    const struct {
        array_kind kind;
        const void *items;
    } arrays[] = {{{"PLHT", .item_bytes = 2}, words},
                  {{"PLLD", .item_bytes = 2}, words + 1},
                  {{"PLCL", .item_bytes = 2}, words + 2},
                  {{"PLWY", .item_bytes = 1}, ways},
                  {{"PLSZ", .item_bytes = 1}, words}};
    const uint64_t facts[] = {plan.levels, true, true, plan.robber_row, 0, 1};

    container_writer writer = {0};
    assert_ok(out_memory_open(&writer.file, &test_error));
    container_begin(&writer);
    assert_ok(
        container_write(&writer, (array_kind){"PLAN", .item_bytes = 8}, facts, COUNT_OF(facts), &test_error));
    for (size_t index = 0; index < COUNT_OF(arrays); index++) {
        assert_ok(container_write(&writer, arrays[index].kind, arrays[index].items,
                                  count - plan.missing_nodes, &test_error));
    }
    void *bytes = NULL;
    size_t size = 0;
    assert_ok(out_memory_close(writer.file, container_end(&writer, &test_error), &bytes, &size, &test_error));

    container *file = NULL;
    hw_config *config = make_config("height_px=255");
    config->rows = ROWS;
    config->cols = COLS;
    config->wrap = plan.wraps;
    assert_ok(container_open_memory(NULL, bytes, size, &file, &test_error));
    const hw_status status = sparse_1_1_read(file, config, out, &test_error);
    hw_config_free(config);
    container_close(file);
    free(bytes);
    return status;
}

static void a_plan_of_nonsense_gives_possible_cells(void **state)
{
    (void)state;
    for (uint64_t round = 0; round < 11; round++) {
        cell_source *source = NULL;
        assert_ok(
            read_nonsense((nonsense){.wraps = round >= 7, .levels = round % 7, .way_count = 7}, &source));
        uint8_t tiles[CELLS] = {0};
        uint8_t numbers[CELLS] = {0};
        uint8_t courses[CELLS] = {0};
        const cell_window window = {.region = {0, 0, ROWS, COLS},
                                    .stride = COLS,
                                    .tile = tiles,
                                    .number = numbers,
                                    .course = courses};
        assert_ok(source->fill(source, NULL, &window, &test_error));
        for (int cell = 0; cell < CELLS; cell++) {
            assert_in_range(tiles[cell], HW_TILE_DEEP_WATER, HW_TILE_COUNT - 1);
            assert_in_range(numbers[cell], 0, 12);
            assert_in_range(courses[cell] & 7, 0, HW_DIRECTION_COUNT);
        }
        source->destroy(source);
    }
}

static void an_impossible_plan_is_refused(void **state)
{
    (void)state;
    cell_source *source = NULL;
    assert_fails(read_nonsense((nonsense){.way_count = 8}, &source), HW_ERROR_INPUT, "impossible river");
    const nonsense misfits[] = {
        {.levels = 7}, {.levels = 4, .wraps = true}, {.robber_row = ROWS}, {.missing_nodes = 1}};
    for (size_t index = 0; index < COUNT_OF(misfits); index++) {
        assert_fails(read_nonsense(misfits[index], &source), HW_ERROR_INPUT, "does not fit its map");
        assert_null(source);
    }
}

typedef struct cropping {
    hw_engine *engine;
    const char *path;
    hw_region region;
} cropping;

static hw_status load_and_crop(void *context)
{
    const cropping *job = context;
    hw_world *world = NULL;
    hw_world *crop = NULL;
    hw_status status = hw_world_load(job->engine, job->path, &world, &test_error);
    status = status == HW_OK ? hw_world_crop(job->engine, world, job->region, &crop, &test_error) : status;
    hw_world_free(crop);
    hw_world_free(world);
    return status;
}

static void any_allocation_may_fail(void **state)
{
    fail_each_allocation(load_and_crop, &(cropping){*state, FIXTURE("sparse-shores.hexw"), {60, 40, 8, 8}});
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_outline_is_the_one_that_its_release_gave),
        cmocka_unit_test(a_world_is_saved_again_as_what_it_was),
        cmocka_unit_test(a_plan_of_nonsense_gives_possible_cells),
        cmocka_unit_test(an_impossible_plan_is_refused),
        cmocka_unit_test(any_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, open_cpu_engine, close_engine);
}
